"""`webviz serve`: runs uvicorn on a socket of our own, so that we can print its address first."""

import asyncio
import gc
import ipaddress
import os
import signal
import socket
import sys
import threading
import webbrowser
from functools import partial
from typing import Any

import uvicorn
from flask import Flask

from webviz import features
from webviz.classroom.store import ClassStore
from webviz.web.addresses import network_addresses
from webviz.web.app import build_app
from webviz.web.bridge import as_asgi
from webviz.web.class_routes.transactions import classes_of
from webviz.web.guards import ANY_ADDRESS, configured_hosts
from webviz.web.listening import accept_forever
from webviz.words.bundled import DEFAULT_LIST, bundled_list

# Each browser keeps up to six connections open. This is the most files that macOS allows.
_OPEN_FILES = 10_240
# With fewer than this, a hall of browsers would use them all up.
_ENOUGH_OPEN_FILES = 2_048
# An address may hold a whole word list.
_LONGEST_HEADER_BYTES = 256 * 1024
# A shell reports a process that a signal has ended by this status plus the signal's number.
_ENDED_BY_SIGNAL = 128


def serve(
    listener: socket.socket,
    host: str,
    data_dir: str | None,
    path_to_open: str | None,
    status: int = 0,
) -> None:
    """Serves until Ctrl+C, and then exits with `status`. A browser is opened at `path_to_open`."""
    # Without this, a reply's body waits 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    is_on_network = not _address_of(listener).is_loopback
    hosts = [*configured_hosts(), host]
    if is_on_network:
        hosts += _names_on_the_network()
    app = build_app(data_dir, hosts)

    own_origin = _own_origin(listener)
    print(f"Word ladders is at {own_origin}/", flush=True)
    if is_on_network:
        # They are looked up anew each time, since a laptop may join the room's network later.
        app.config["NETWORK_ORIGINS"] = partial(_network_origins, listener)
        print(_advice_for_students(_network_origins(listener)))
    print("Press Ctrl+C to stop.", flush=True)
    if path_to_open:
        url = own_origin + path_to_open
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    # Load these now, so that the first request need not.
    features.import_all()
    bundled_list(DEFAULT_LIST)
    _tune_interpreter()
    _Server(_uvicorn_config(app), status, classes_of(app)).run([listener])


def _names_on_the_network() -> list[str]:
    """Students may call this computer by an address, by its name, or by `name.local`."""
    name = socket.gethostname()
    short_name = name.partition(".")[0]
    return [ANY_ADDRESS, name, f"{short_name}.local"]


def _tune_interpreter() -> None:
    # What is loaded by now lives for good, and the collector need not walk it in every request.
    gc.freeze()
    # A light request needs the interpreter lock hundreds of times while a heavy one holds it.
    # Windows waits in whole milliseconds, so less than one would be no wait at all.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)


def _uvicorn_config(app: Flask) -> uvicorn.Config:
    headers = []
    if not _raise_limit_on_open_files():
        headers.append(("Connection", "close"))  # Then an idle browser holds no file.
    return uvicorn.Config(
        as_asgi(app),
        interface="asgi3",
        http="h11",
        h11_max_incomplete_event_size=_LONGEST_HEADER_BYTES,
        ws="none",
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        headers=headers,
    )


class _Server(uvicorn.Server):
    """uvicorn's server, with our own way to accept connections and our own way to stop."""

    def __init__(self, config: uvicorn.Config, status: int, classes: ClassStore) -> None:
        super().__init__(config)
        self._status_after_ctrl_c = status
        self._classes = classes

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        # Closing the terminal is a clean stop too, unless the server was started with nohup.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, self.handle_exit)
        super().run(sockets)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn is given no socket, because `accept_forever` does the accepting.
        await super().startup([])
        asyncio.get_running_loop().set_exception_handler(_report_unless_dropped)
        protocol_class: Any = self.config.http_protocol_class
        make_protocol = partial(protocol_class, self.config, self.server_state, self.lifespan.state)
        self._accepting = [
            asyncio.create_task(accept_forever(listener, make_protocol))
            for listener in sockets or []
        ]

    def handle_exit(self, sig: int, frame: object) -> None:
        """Exits at once, since a large job cannot be interrupted.

        That loses nothing, because every write is one transaction.
        """
        self._classes.close_for_good()
        os._exit(self._status_after_ctrl_c if sig == signal.SIGINT else _ENDED_BY_SIGNAL + sig)


def _report_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Reports an error of the event loop, unless it is only a lost connection.

    On Windows, each phone that drops would print a traceback.
    """
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)


def _raise_limit_on_open_files() -> bool:
    """Lets this process open more files, and says whether it may now open enough.

    Each connection is a file, and macOS starts with 256.
    """
    if sys.platform == "win32":
        return True
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    if soft != resource.RLIM_INFINITY and soft < most:
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    return most >= _ENOUGH_OPEN_FILES


def _address_of(listener: socket.socket) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    return ipaddress.ip_address(listener.getsockname()[0])


def _origin(address: str, listener: socket.socket) -> str:
    port = listener.getsockname()[1]
    is_ipv6 = ":" in address
    return f"http://[{address}]:{port}" if is_ipv6 else f"http://{address}:{port}"


def _own_origin(listener: socket.socket) -> str:
    """Where a browser on this computer finds the server."""
    address = _address_of(listener)
    if not address.is_unspecified:
        return _origin(str(address), listener)
    # It listens on every address, which includes loopback.
    return _origin("::1" if address.version == 6 else "127.0.0.1", listener)


def _network_origins(listener: socket.socket) -> dict[str, str]:
    """Maps each origin at which other computers find the server to the name of its adapter."""
    address = _address_of(listener)
    if not address.is_unspecified:
        return {_origin(str(address), listener): ""}
    adapters = network_addresses(_ip_versions(listener))
    return {_origin(each, listener): adapter for each, adapter in adapters.items()}


def _ip_versions(listener: socket.socket) -> tuple[int, ...]:
    if listener.family != socket.AF_INET6:
        return (4,)
    if listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY):
        return (6,)
    return (4, 6)


def _advice_for_students(origins: dict[str, str]) -> str:
    if not origins:
        return "This computer is on no network, so students cannot reach it yet."
    first, *others = [
        f"{origin}/ ({adapter})" if adapter else f"{origin}/" for origin, adapter in origins.items()
    ]
    advice = f"Students on this network open {first}"
    if others:
        advice += f". If that fails, try {' or '.join(others)}"
    return advice
