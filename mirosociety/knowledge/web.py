"""The one page or feed item that a user names. No link in it is followed."""

import socket
import time
from io import BytesIO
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
FEEDS = ("application/rss+xml", "application/atom+xml", "application/xml", "text/xml")


class Feed(BadInput):
    """One of its items has yet to be chosen."""

    def __init__(self, titles: list[str]) -> None:
        listed = "; ".join(f"{n}. {title}" for n, title in enumerate(titles, 1))
        super().__init__(f"That is a feed; choose an item by its number: {listed}.")
        self.titles = titles


def fetch(url: str, item: int | None, public_only: bool) -> Document:
    """`item` counts from 1 in an RSS or Atom feed; without it, a feed's items are listed."""
    kind, data = _download(url, public_only)
    if kind not in FEEDS:
        return document(one_line(url)[:80], SUFFIXES.get(kind, "?"), data)

    import feedparser

    entries = feedparser.parse(BytesIO(data)).entries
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


def _download(address: str, public_only: bool) -> tuple[str, bytes]:
    import httpx

    deadline = time.monotonic() + SECONDS
    try:
        url = httpx.URL(address.strip())
        for _ in range(MOST_REDIRECTS + 1):
            if url.scheme not in ("http", "https") or not url.host:
                raise BadInput("An address must begin with http:// or https://.")
            with (
                httpx.Client(transport=_pinned(url.host) if public_only else None) as client,
                # Left packed, so that a small reply cannot swell past the limit.
                client.stream("GET", url, headers={"Accept-Encoding": "identity"}) as reply,
            ):
                if reply.has_redirect_location:
                    url = url.join(reply.headers["location"])
                    continue
                if not reply.is_success:
                    raise BadInput(f"That address answered with the error {reply.status_code}.")
                data = bytearray()
                for piece in reply.iter_raw():
                    data += piece
                    if time.monotonic() > deadline:
                        raise BadInput(f"That address took more than {SECONDS} seconds.")
                    if len(data) > MOST_BYTES:
                        raise BadInput(f"That address holds more than {MOST_BYTES // 10**6} MB.")
                kind = reply.headers.get("content-type", "").partition(";")[0]
                return kind.strip().lower(), bytes(data)
    except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError):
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
