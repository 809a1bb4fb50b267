"""A link as others would open it, with its QR code."""

from webviz.library.parameters import Json


def link_to(origin: str, path: str) -> Json:
    """The whole address of a path on this server, with its QR code."""
    url = f"{origin}/{path.lstrip('/')}"
    return {"url": url, "origin": origin, "code": _qr_code(url)}


def _qr_code(url: str) -> list[str]:
    """The rows of a QR code, with "1" for a dark square. Too long a link has none."""
    # It is slow to load, and only sharing a link needs it.
    import segno

    try:
        # The least error correction gives the largest squares, which matters more on a projector.
        code = segno.make_qr(url, error="l")
    except segno.DataOverflowError:
        return []
    return ["".join(map(str, row)) for row in code.matrix]
