"""The one page or feed item that a user names. No link in it is followed."""

import socket
import time
from io import BytesIO
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from mirosociety.errors import BadInput
from mirosociety.knowledge.files import MOST_BYTES, Document, document
from mirosociety.llm.text import one_line

if TYPE_CHECKING:
    import httpx

SECONDS = 30
MOST_REDIRECTS = 5
MOST_LISTED = 20
SUFFIXES = {
    "application/pdf": ".pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
    "application/xhtml+xml": ".html",
    "text/html": ".html",
    "text/markdown": ".md",
    "text/plain": ".txt",
}
UNTYPED = ("", "application/octet-stream", "binary/octet-stream")
FEEDS = ("application/rss+xml", "application/atom+xml", "application/xml", "text/xml")
# Some sites, Wikipedia among them, refuse a library's own name.
HEADERS = {"User-Agent": "MiroSociety", "Accept-Encoding": "gzip"}


class Feed(BadInput):
    """One of its items has yet to be chosen."""

    def __init__(self, titles: list[str]) -> None:
        listed = "; ".join(f"{n}. {title}" for n, title in enumerate(titles, 1))
        super().__init__(f"That is a feed; choose an item by its number: {listed}.")
        self.titles = titles


def fetch(url: str, item: int | None, public_only: bool) -> Document:
    """`item` counts from 1 in an RSS or Atom feed; without it, a feed's items are listed."""
    kind, path, data = _download(url, public_only)
    if kind not in FEEDS:
        by_name = PurePosixPath(path).suffix.lower() if kind in UNTYPED else "?"
        return document(one_line(url)[:80], SUFFIXES.get(kind, by_name), data)

    import feedparser

    try:
        entries = feedparser.parse(BytesIO(data)).entries
    except (ValueError, OverflowError):  # a reference to a character that does not exist
        entries = []
    titles = [one_line(entry.get("title", ""))[:80] or "Untitled" for entry in entries]
    if not entries:
        raise BadInput("That address is not a feed with any items.")
    if item is None or not 1 <= item <= len(entries):
        raise Feed(titles[:MOST_LISTED])
    entry = entries[item - 1]
    body = entry.content[0].value if entry.get("content") else entry.get("summary", "")
    page = f"<html><body><article><p>{body}</p></article></body></html>"
    text = document(titles[item - 1], ".html", page.encode()).text
    return Document(name=titles[item - 1], text=f"{titles[item - 1]}\n\n{text}")


def _download(address: str, public_only: bool) -> tuple[str, str, bytes]:
    """Its media type, its path after any redirects, and its content."""
    import httpx

    deadline = time.monotonic() + SECONDS

    def left() -> float:
        if (seconds := deadline - time.monotonic()) <= 0:
            raise httpx.TimeoutException("")
        return seconds

    try:
        url = httpx.URL(address.strip())
        for _ in range(MOST_REDIRECTS + 1):
            if url.scheme not in ("http", "https") or not url.host:
                raise BadInput("An address must begin with http:// or https://.")
            with (
                httpx.Client(transport=_pinned(url.host) if public_only else None) as client,
                client.stream("GET", url, headers=HEADERS, timeout=left()) as reply,
            ):
                if reply.has_redirect_location:
                    url = url.join(reply.headers["location"])
                    continue
                if not reply.is_success:
                    raise BadInput(f"That address answered with the error {reply.status_code}.")
                data = bytearray()
                # One piece swells a thousandfold at most in gzip, and without bound in others.
                packed = reply.headers.get("content-encoding") == "gzip"
                for piece in reply.iter_bytes() if packed else reply.iter_raw():
                    data += piece
                    left()
                    if len(data) > MOST_BYTES:
                        raise BadInput(f"That address holds more than {MOST_BYTES // 10**6} MB.")
                kind = reply.headers.get("content-type", "").partition(";")[0]
                return kind.strip().lower(), url.path, bytes(data)
    except httpx.TimeoutException:
        raise BadInput(f"That address took more than {SECONDS} seconds.") from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError, OverflowError, UnicodeError):
        raise BadInput("That address cannot be reached; check it, or save it as a file.") from None
    raise BadInput("That address redirects too many times.")


def _pinned(host: str) -> "httpx.BaseTransport":
    """It connects to the addresses that were checked, whatever the name comes to mean later."""
    from safehttpx import SecureTransport, is_public_ip

    found = [str(info[4][0]) for info in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    if not all(map(is_public_ip, found)):
        raise BadInput("This site fetches only public addresses.")
    transport: httpx.BaseTransport = SecureTransport(found)
    return transport
