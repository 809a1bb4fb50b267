"""Who may call the server, and what a browser may do with its pages."""

import ipaddress
import os
from collections.abc import Iterable
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

# Among the allowed hosts, this stands for every IP address.
ANY_ADDRESS = "any-address"
_SENT_BY_PROXIES = ("Forwarded", "X-Forwarded-For", "X-Real-IP")
_READING_METHODS = ("GET", "HEAD", "OPTIONS")
_USUAL_PORTS = {"http": ":80", "https": ":443"}
# A page may load only what comes from this server.
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'"
)
_POLICY_WITHOUT_FRAMING = f"{CONTENT_POLICY}; frame-ancestors 'none'"


def configured_hosts() -> list[str]:
    return os.environ.get("WEBVIZ_HOSTS", "").replace(",", " ").split()


def install(app: Flask, hosts: Iterable[str] | None) -> None:
    """Makes the application refuse unknown hosts, and writes from other sites.

    `hosts` are the names that the server answers to, besides those of this computer.
    """
    if hosts is None:
        hosts = configured_hosts()
    elif isinstance(hosts, str):
        hosts = [hosts]
    allowed = {_host_name(host) or host for host in hosts}

    @app.before_request
    def refuse_other_hosts_and_sites() -> None:
        # A hostile site can point its own name at this machine, but the name gives it away.
        if not _is_allowed(_host_name(request.host), allowed):
            abort(
                400,
                "This server does not answer to that host name. Whoever runs it can add the "
                "name to WEBVIZ_HOSTS.",
            )
        if request.method not in _READING_METHODS and _is_cross_site():
            abort(403, "A page on another site may not change anything here.")

    @app.after_request
    def restrict_browser(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", _POLICY_WITHOUT_FRAMING)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        return response


def allow_framing(response: Response) -> Response:
    """Lets other sites show this page in a frame."""
    response.headers["Content-Security-Policy"] = CONTENT_POLICY
    return response


def allow_own_frames(response: Response) -> Response:
    """Lets this page show another of ours in a frame."""
    response.headers["Content-Security-Policy"] = f"{_POLICY_WITHOUT_FRAMING}; frame-src 'self'"
    return response


def is_loopback(name: str) -> bool:
    address = _as_ip_address(name)
    return name == "localhost" or (address is not None and address.is_loopback)


def is_from_own_computer() -> bool:
    """Whether the request was made on the computer that runs the server."""
    # A proxy runs on this computer too, but its requests are those of others.
    if any(header in request.headers for header in _SENT_BY_PROXIES):
        return False
    client = request.remote_addr or ""
    if is_loopback(client):
        return is_loopback(_host_name(request.host))
    # A browser on this computer may also call it by its address on the network.
    return client == request.environ.get("SERVER_NAME")


def is_https() -> bool:
    """Whether the browser sees HTTPS, which a proxy may have taken off before we see it."""
    return (
        request.is_secure
        or request.headers.get("Origin", "").startswith("https://")
        or request.headers.get("Referer", "").startswith("https://")
        or request.headers.get("X-Forwarded-Proto", "").lower().startswith("https")
        or "proto=https" in request.headers.get("Forwarded", "").lower()
    )


def _as_ip_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return None
    # A server on `::` sees an IPv4 client as `::ffff:127.0.0.1`.
    return getattr(address, "ipv4_mapped", None) or address


def _host_name(host: str) -> str:
    """The host in small letters and without its port, or "" if it is malformed."""
    try:
        return (urlsplit(f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_allowed(name: str, allowed: set[str]) -> bool:
    if name in allowed or is_loopback(name):
        return True
    return ANY_ADDRESS in allowed and _as_ip_address(name) is not None


def host_as_browsers_write_it(scheme: str) -> str:
    """The request's host without the scheme's usual port, which a proxy may have added."""
    return request.host.removesuffix(_USUAL_PORTS.get(scheme, ""))


def _is_cross_site() -> bool:
    """Whether a page on another site sent this request.

    Browsers send Origin with every write, even over plain HTTP; scripts send none.
    """
    origin = request.headers.get("Origin")
    if origin is None:
        return request.headers.get("Sec-Fetch-Site") == "cross-site"
    # The schemes are not compared, since a proxy may have taken HTTPS off.
    scheme, _, host = origin.lower().partition("://")
    return host != host_as_browsers_write_it(scheme).lower()
