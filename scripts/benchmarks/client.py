"""A bare HTTP client, so that hundreds of them leave the two cores to the server."""

import asyncio
import gzip
import os
import re
from urllib.parse import urlsplit


class Connection:
    """It keeps the cookie that it is given, as a browser would."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer, self.cookie, self.head = reader, writer, "", ""

    async def ask(self, path: str, body: str | None = None, **headers: str) -> bytes:
        """A POST if there is a body."""
        headers |= {"Host": "localhost", "Accept-Encoding": "gzip", "Cookie": self.cookie}
        headers["Content-Length"] = str(len((body or "").encode()))
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value)
        method = "GET" if body is None else "POST"
        self._writer.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n{body or ''}".encode())
        head = self.head = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        size = re.search(r"(?i)content-length: (\d+)", head)
        if not (head.startswith("HTTP/1.1 200") and size):
            raise SystemExit(f"{path} was answered with {head[:40]!r}")
        if cookie := re.search(r"(?i)set-cookie: ([^;]+)", head):
            self.cookie = cookie[1]
        return await self._reader.readexactly(int(size[1]))

    def close(self) -> None:
        self._writer.close()


def unpacked(body: bytes) -> bytes:
    return gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body


async def connect(url: str) -> Connection:
    return Connection(*await asyncio.open_connection(urlsplit(url).hostname, urlsplit(url).port))


def allow_connections(count: int) -> None:
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * count), hard))
