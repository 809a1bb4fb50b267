"""Who may call the server, and what a browser may do with its pages."""

import ipaddress
import os
from collections.abc import Iterable
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from webviz import limits

ANY_ADDRESS = "any-address"
_FORM_OVERHEAD_BYTES = 64 * 1024
_SENT_BY_PROXIES = ("Forwarded", "X-Forwarded-For", "X-Real-IP")
_USUAL_PORTS = {"http": ":80", "https": ":443"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def configured_hosts() -> list[str]:
    return os.environ.get("WEBVIZ_HOSTS", "").replace(",", " ").split()


def install(app: Flask, hosts: Iterable[str] | None) -> None:
    names = configured_hosts() if hosts is None else [hosts] if isinstance(hosts, str) else hosts
    allowed = {_host_name(name) or name for name in names}
    body_limit = limits.MAX_UPLOAD_BYTES + _FORM_OVERHEAD_BYTES
    app.config.update(MAX_CONTENT_LENGTH=body_limit, MAX_FORM_MEMORY_SIZE=body_limit)

    @app.before_request
    def refuse_strangers() -> None:
        # A hostile site can point its own name at this machine, but the name gives it away.
        if not _is_allowed(_host_name(request.host), allowed):
            abort(
                400,
                "This server does not answer to that host name. Whoever runs it can add the "
                "name to WEBVIZ_HOSTS.",
            )
        if request.method not in ("GET", "HEAD", "OPTIONS") and _is_cross_site():
            abort(403, "A page on another site may not change anything here.")

    @app.after_request
    def restrict_browser(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        return response


def allow_framing(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY.removesuffix("; frame-ancestors 'none'")
    return response


def is_loopback(name: str) -> bool:
    address = _address(name)
    return name == "localhost" or (address is not None and address.is_loopback)


def is_from_own_computer() -> bool:
    """Whether the request was made on the computer that runs the server."""
    # A proxy runs on this computer too, but its requests are those of others.
    if any(header in request.headers for header in _SENT_BY_PROXIES):
        return False
    client = request.remote_addr or ""
    if is_loopback(client):
        return is_loopback(_host_name(request.host))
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


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return None
    # A server on `::` sees an IPv4 client as `::ffff:127.0.0.1`.
    return getattr(address, "ipv4_mapped", None) or address


def _host_name(host: str) -> str:
    try:
        return (urlsplit(f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_allowed(name: str, allowed: set[str]) -> bool:
    any_address = ANY_ADDRESS in allowed and _address(name) is not None
    return name in allowed or is_loopback(name) or any_address


def host_under(scheme: str) -> str:
    """The request's host as a browser writes it: without the scheme's usual port.

    A proxy may add that port, as in `name:443`.
    """
    return request.host.removesuffix(_USUAL_PORTS.get(scheme, ""))


def _is_cross_site() -> bool:
    """Browsers send Origin with every write, even over plain HTTP; scripts send none."""
    origin = request.headers.get("Origin")
    if origin is None:
        return request.headers.get("Sec-Fetch-Site") == "cross-site"
    # The schemes are not compared, since a proxy may have taken HTTPS off.
    scheme, _, host = origin.lower().partition("://")
    return host != host_under(scheme).lower()
