"""Who may call the server, and what a browser may do with its pages."""

import ipaddress
import os
from collections.abc import Iterable
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from webviz import limits

ANY_ADDRESS = "any-address"
_FORM_OVERHEAD_BYTES = 64 * 1024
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


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _host_name(host: str) -> str:
    try:
        return (urlsplit(f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_allowed(name: str, allowed: set[str]) -> bool:
    any_address = ANY_ADDRESS in allowed and _address(name) is not None
    return name in allowed or is_loopback(name) or any_address


def _is_cross_site() -> bool:
    """Browsers send Origin with every write, even over plain HTTP; scripts send none."""
    origin = request.headers.get("Origin")
    if origin is None:
        return request.headers.get("Sec-Fetch-Site") == "cross-site"
    # The scheme is ignored, since a proxy may have taken HTTPS off.
    return origin.partition("://")[2].lower() != request.host.lower()
