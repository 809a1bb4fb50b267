"""`webviz serve`: uvicorn on a socket of our own, so that we know the address first."""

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

from webviz.classroom.store import ClassStore
from webviz.web.addresses import network_addresses
from webviz.web.app import build_app
from webviz.web.bridge import as_asgi
from webviz.web.context import shared_of
from webviz.web.guards import ANY_ADDRESS, configured_hosts
from webviz.web.listening import accept_for_good
from webviz.words.bundled import DEFAULT_LIST, bundled_list

# Each browser keeps up to six connections open. This is the most files that macOS allows.
_OPEN_FILES = 10_240
_ENOUGH_OPEN_FILES = 2_048
_LONGEST_HEADER_BYTES = 256 * 1024


def serve(
    listener: socket.socket, host: str, data_dir: str | None, opened: str | None, status: int = 0
) -> None:
    """Until Ctrl+C, which exits with `status`. `opened` is a path for the browser to show."""
    # Or a reply's body waits 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    hosts = [*configured_hosts(), host]
    if not address.is_loopback:
        name = socket.gethostname()
        hosts += [ANY_ADDRESS, name, f"{name.partition('.')[0]}.local"]
    app = build_app(data_dir, hosts)

    own = ("::1" if address.version == 6 else "127.0.0.1") if address.is_unspecified else bound
    print(f"Word ladders is at {_origin(own, port)}/", flush=True)
    if not address.is_loopback:
        # Asked anew each time, since a laptop may join the room's network after the start.
        app.config["NETWORK_ORIGINS"] = partial(_network_origins, listener)
        print(_for_students(_network_origins(listener)))
    print("Press Ctrl+C to stop.", flush=True)
    if opened:
        address_shown = _origin(own, port) + opened
        threading.Thread(target=webbrowser.open, args=(address_shown,), daemon=True).start()
    bundled_list(DEFAULT_LIST)
    # What is loaded by now lives for good, and the collector need not walk it in every request.
    gc.freeze()
    # A light request needs the interpreter lock hundreds of times while a heavy one holds it.
    # Windows waits in whole milliseconds, so less than one would be no wait at all.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)
    config = uvicorn.Config(
        as_asgi(app),
        interface="asgi3",
        http="h11",
        h11_max_incomplete_event_size=_LONGEST_HEADER_BYTES,
        ws="none",
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        headers=[] if _allow_many_connections() else [("Connection", "close")],
    )
    _Server(config, status, shared_of(app).classes).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, status: int, classes: ClassStore) -> None:
        super().__init__(config)
        self.status, self.classes = status, classes

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        # Closing the terminal is a clean stop too, unless the server was started with nohup.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, self.handle_exit)
        super().run(sockets)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        asyncio.get_running_loop().set_exception_handler(_report_unless_dropped)
        protocol: Any = self.config.http_protocol_class
        made = partial(protocol, self.config, self.server_state, self.lifespan.state)
        self.accepting = [
            asyncio.create_task(accept_for_good(each, made)) for each in sockets or ()
        ]

    def handle_exit(self, sig: int, frame: object) -> None:
        """At once: a large job cannot be interrupted, and every write is one transaction."""
        self.classes.close_for_good()
        os._exit(self.status if sig == signal.SIGINT else 128 + sig)


def _report_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, each phone that drops would print a traceback."""
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)


def _allow_many_connections() -> bool:
    """Raise the limit on open files, which on macOS starts at 256. False if it stays low."""
    if sys.platform == "win32":
        return True
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    if 0 <= soft < most:
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    return most >= _ENOUGH_OPEN_FILES


def _origin(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _network_origins(listener: socket.socket) -> dict[str, str]:
    """Those that the socket serves, each with the name of its adapter."""
    bound, port = listener.getsockname()[:2]
    if not ipaddress.ip_address(bound).is_unspecified:
        return {_origin(bound, port): ""}
    versions: tuple[int, ...] = (4,)
    if listener.family == socket.AF_INET6:
        versions = (6,) if listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) else (4, 6)
    return {_origin(each, port): name for each, name in network_addresses(versions).items()}


def _for_students(origins: dict[str, str]) -> str:
    if not origins:
        return "This computer is on no network, so students cannot reach it yet."
    first, *others = (f"{origin}/" + f" ({name})" * bool(name) for origin, name in origins.items())
    rest = f". If that fails, try {' or '.join(others)}" if others else ""
    return f"Students on this network open {first}{rest}"
