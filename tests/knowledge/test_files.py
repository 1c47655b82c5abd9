"""Files, addresses and feeds become text, or get a message that names the cause."""

import gzip
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from mirosociety.errors import BadInput
from mirosociety.knowledge import files, web
from mirosociety.knowledge.files import Document, read_document
from mirosociety.knowledge.passages import PASSAGE_BYTES, cut
from tests.knowledge.samples import docx, pdf

TEXT = "The café on the quay must close at ten, by order of the Harbour Board."
PLAIN = TEXT.replace("é", "e")
PAGE = f"<html><body><script>steal()</script><article><p>{TEXT}</p></article></body></html>"
FEED = f"""<rss version="2.0"><channel><item><title>Tides</title><description>High.</description></item>
<item><title>Curfew</title><description>&lt;b&gt;{TEXT}&lt;/b&gt;</description></item></channel></rss>"""
GOOD = {
    "a.txt": TEXT.encode(), "bom.TXT": TEXT.encode("utf-8-sig"), "wide.md": TEXT.encode("utf-16"),
    "a.html": PAGE.encode(), "a.docx": docx(TEXT),
    "a.pdf": pdf(PLAIN), "no-copying.pdf": pdf(PLAIN, password=""),
}  # fmt: skip
BAD = {
    "scan.pdf": (pdf("1", "2", scan=True), "is a scan"),
    "locked.pdf": (pdf(PLAIN, password="secret"), "is encrypted"),
    "locked.docx": (files.OLD_OFFICE + bytes(600), "is encrypted"),
    "windows.txt": (TEXT.encode("cp1252"), "not in UTF-8"),
    "nothing.txt": (b"", "is empty"),
    "blank.pdf": (pdf(""), "has no text"),
    "blank.md": (b" \n\n", "has no text"),
    "huge.pdf": (bytes(files.MOST_BYTES + 1), "larger than 20 MB"),
    "long.txt": (b"word " * 500_000, "more than 2,000,000 characters"),
    "torn.pdf": (pdf(PLAIN)[:200], "is damaged"),
    "torn.docx": (b"PK", "is damaged"),
    "photo.png": (b"\x89PNG", "not a PDF, DOCX"),
}


@pytest.mark.parametrize("name", GOOD)
def test_every_format_gives_the_same_text(name):
    assert read_document(name, GOOD[name]).text == (PLAIN if name.endswith("pdf") else TEXT)


@pytest.mark.parametrize("name", BAD)
def test_a_file_that_cannot_be_read_says_why(name):
    with pytest.raises(BadInput, match=f"“{name}” .*{BAD[name][1]}"):
        read_document(name, BAD[name][0])


@pytest.mark.parametrize("text", [f"{TEXT} " * 90, "港务局下令十点关门。" * 200, "x" * 3000])
def test_passages_are_short_and_lose_nothing(text):
    passages = cut(Document(name="a", text=f"# Curfew\n\n{text}"))
    assert max(len(passage.text.encode()) for passage in passages) <= PASSAGE_BYTES
    assert "".join("".join(p.text for p in passages).split()) == "#Curfew" + "".join(text.split())
    assert {passage.heading for passage in passages} == {"Curfew"}


@pytest.fixture
def site():
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def do_GET(self):
            asked.append(self.path)
            if self.path == "/silent":
                self.rfile.read()  # until the client hangs up
                return
            if "python" in self.headers["User-Agent"]:  # as Wikipedia does
                self.path = "/gone"
            trap = f'<img src="{address}/trap"><iframe src="{address}/trap"></iframe>'
            status, header, body = {
                "/page": (200, ("Content-Type", "text/html; charset=utf-8"), PAGE + trap),
                "/feed": (200, ("Content-Type", "application/rss+xml"), FEED),
                "/packed": (200, ("Content-Encoding", "gzip"), gzip.compress(TEXT.encode() * 99)),
                "/a.pdf": (200, ("Content-Type", "application/octet-stream"), pdf(PLAIN)),
                "/torn": (200, ("Content-Type", "text/xml"), FEED.replace("High.", "&#xD800;")),
                "/moved": (302, ("Location", "/page"), ""),
                "/ring": (302, ("Location", "/ring"), ""),
            }.get(self.path, (404, ("Content-Type", "text/plain"), "No."))
            self.send_response(status)
            self.send_header(*header)
            self.end_headers()
            self.wfile.write(body.encode() if isinstance(body, str) else body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield address, asked
        server.shutdown()


def test_only_the_address_that_is_named_is_fetched(site, open_game, monkeypatch):
    (address, asked), fetch = site, open_game().fetch_document
    assert fetch(f"{address}/moved").text == TEXT
    assert fetch(f"{address}/feed", 2) == Document(name="Curfew", text=f"Curfew\n\n{TEXT}")
    assert asked == ["/moved", "/page", "/feed"]
    for path, why in {"feed": "1. Tides; 2. Curfew", "gone": "404", "ring": "redirects"}.items():
        with pytest.raises(BadInput, match=why):
            fetch(f"{address}/{path}")
    with pytest.raises(BadInput, match="must begin with http"):
        fetch(address.replace("http", "ftp"))
    monkeypatch.setattr(web, "MOST_BYTES", 50)
    with pytest.raises(BadInput, match="holds more than"):
        fetch(f"{address}/page")


def test_an_address_is_read_as_real_servers_send_it(site, monkeypatch):
    def fetch(path):
        return web.fetch(f"{site[0]}/{path}", None, public_only=False).text

    assert (fetch("a.pdf"), fetch("packed")) == (PLAIN, TEXT * 99)
    monkeypatch.setattr(web, "MOST_BYTES", 1000)
    for path, why in {"torn": "not a feed", "packed": "holds more than"}.items():
        with pytest.raises(BadInput, match=why):
            fetch(path)
    with pytest.raises(BadInput, match="cannot be reached"):
        web.fetch(f"{site[0]}{'0' * 20}", None, public_only=False)
    monkeypatch.setattr(web, "SECONDS", 0.05)
    with pytest.raises(BadInput, match="took more than"):
        fetch("silent")


def test_a_public_site_fetches_no_private_address(site, open_game):
    (address, asked), game = site, open_game()
    game.serving("localhost", share=True)
    with pytest.raises(BadInput, match="only public addresses"):
        game.visitor("guest").fetch_document(f"{address}/page")
    assert not asked
