"""`webviz serve`: waitress on a socket of our own, so that we know the address first."""

import errno
import gc
import ipaddress
import logging
import os
import socket
import threading
import webbrowser
from contextlib import suppress

import waitress

from webviz.errors import InputError
from webviz.web.addresses import network_addresses
from webviz.web.app import build_app
from webviz.web.guards import ANY_ADDRESS, configured_hosts

# Not 5000, which macOS holds.
DEFAULT_PORT = 8765
_THREADS = 8
# Each browser in a class keeps up to six connections open.
_CONNECTIONS = 500


def serve(host: str, port: int | None, data_dir: str | None, *, open_browser: bool) -> None:
    listener = _listen(host, port)
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    hosts = [*configured_hosts(), host]
    if not address.is_loopback:
        name = socket.gethostname()
        hosts += [ANY_ADDRESS, name, f"{name.partition('.')[0]}.local"]
    app = build_app(data_dir, hosts)

    own = ("::1" if address.version == 6 else "127.0.0.1") if address.is_unspecified else bound
    print(f"Word ladders is at {_url(own, port)}", flush=True)
    if not address.is_loopback:
        reachable = network_addresses() if address.is_unspecified else [bound]
        print(_for_students(reachable, port))
        # So that a link shared from the teacher's own browser works on a student's phone.
        app.config["NETWORK_ORIGIN"] = _url(reachable[0], port).rstrip("/") if reachable else None
    print("Press Ctrl+C to stop.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(_url(own, port),), daemon=True).start()
    # A class clicking at once makes a queue. That is normal, and not worth a warning each.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # What is loaded by now lives for good, and the collector need not walk it in every request.
    gc.freeze()
    waitress.serve(app, sockets=[listener], threads=_THREADS, connection_limit=_CONNECTIONS)


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if port is None:
            with suppress(OSError):
                return socket.create_server((host, DEFAULT_PORT), family=family)
        return socket.create_server((host, port or 0), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address"
        cure = (
            "Choose another --port." if number == errno.EADDRINUSE else "Check --host and --port."
        )
        message = f"Cannot listen on {host}, port {port or DEFAULT_PORT}: {cause}. {cure}"
        raise InputError("cannot-listen", message) from error


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def _for_students(addresses: list[str], port: int) -> str:
    if not addresses:
        return "This computer is on no network, so students cannot reach it yet."
    return "Students on this network open " + " or ".join(_url(each, port) for each in addresses)
