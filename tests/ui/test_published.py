"""What crawlers, feed readers and other sites get from the real server."""

import io
import threading
from contextlib import closing
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from xml.etree import ElementTree

import feedparser
import httpx
import pytest
from lxml import html
from PIL import Image
from playwright.sync_api import expect

from mirosociety import ui
from mirosociety.api import published_picture
from mirosociety.api.published_picture import picture
from mirosociety.game import Game
from mirosociety.game.sharing import CARDS_A_PAGE
from mirosociety.settings import Limits, Settings
from mirosociety.ui.page import STATIC
from tests.hosting.conftest import played

pytestmark = pytest.mark.xdist_group("published")  # one server for all
HOSTILE = '青石 "><script>ran=1</script>\x00\x1b&amp; {{7*7}}'
SHOWN = '青石 "><script>ran=1</script> &amp; {{7*7}}'
UNKNOWN = "0123456789ab"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    limits = Limits(runs_per_visitor=99, starts_per_hour=99)
    folder = tmp_path_factory.mktemp("published")
    with closing(Game(Settings(database_dir=folder, public_mode="on", limits=limits))) as game:
        ann = game.visitor("ann")
        ids = [played(ann, population=2, held=True) for _ in range(CARDS_A_PAGE)]
        hidden = private, linked, withdrawn, removed, deleted = [played(ann) for _ in range(5)]
        ids.append(id := ann.fork(private, 1, days=2))
        ann.wait(id)
        game._run(id).update(title=HOSTILE)
        for it in (withdrawn, removed, deleted, *ids):
            ann.publish(it)
        blocks = ui.launch(game, prevent_thread_lock=True, quiet=True, server_name="127.0.0.1")
        with httpx.Client(base_url=blocks.local_url) as client:
            for it in (withdrawn, removed, deleted):  # so that any cache has them
                client.get(f"/published/{it}.png").raise_for_status()
            ann.share(linked), ann.unpublish(withdrawn), game.remove(removed), ann.delete(deleted)
            yield SimpleNamespace(
                game=game, blocks=blocks, get=client.get, head=client.head, url=blocks.local_url,
                id=id, ids=ids[::-1], hidden=hidden, page=f"{blocks.local_url}?run={id}",
            )  # fmt: skip
        blocks.close(verbose=False)


def tags(response):
    metas = html.fromstring(response.text).xpath("//meta[@content]")
    found = [(it.get("property") or it.get("name"), it.get("content")) for it in metas]
    assert len(dict(found)) == len(found)
    return dict(found)


def test_the_feed_and_the_sitemap_list_every_published_run(site):
    entries, address = [], f"{site.url}feed.atom"
    while address:
        parsed = feedparser.parse(io.BytesIO(site.get(address).content))
        assert not parsed.bozo and parsed.version == "atom10"
        entries += parsed.entries
        address = next((it.href for it in parsed.feed.links if it.rel == "next"), None)
    pages = [f"{site.url}?run={id}" for id in site.ids]
    assert [it.link for it in entries] == pages and entries[0].title == SHOWN
    assert "Nobody can lie" in entries[0].summary
    assert [site.get(f"/feed.atom?page={it}").status_code for it in (3, 0, "x")] == [404, 400, 400]
    sitemap = site.get("/robots.txt").text.partition("Sitemap: ")[2].strip()
    listed = ElementTree.fromstring(site.get(sitemap).content).iterfind(".//{*}loc")
    assert [it.text for it in listed] == [site.url, *pages]


def test_a_crawler_gets_the_runs_tags_and_picture_and_is_no_view(site):
    page = site.get(site.page)
    found = tags(page)
    assert found["og:title"] == found["twitter:title"] == SHOWN and found["og:url"] == site.page
    assert "forked on day 1" in found["og:description"] and "robots" not in found
    assert "gradio" not in str(found).lower() and "<script>ran" not in page.text
    assert site.head(site.page).status_code == 200
    png = site.get(found["og:image"])
    image = Image.open(io.BytesIO(png.content))
    assert (image.format, image.size) == ("PNG", (1200, 630))
    drawn = picture.cache_info().misses
    again = site.get(found["og:image"], headers={"if-none-match": png.headers["etag"]})
    assert again.status_code == 304 and picture.cache_info().misses == drawn
    assert site.get(f"/published/{site.ids[1]}.png").content != png.content
    site.get(f"/published/{site.id}").raise_for_status()
    assert site.game.gallery()[0].views == 0


def test_a_run_that_is_not_published_is_like_none(site):
    def answers(id):
        paths = (f"/published/{id}", f"/published/{id}.png", f"/oembed?url={site.url}?run={id}")
        page = site.get(f"/?run={id}")
        return [(it.status_code, it.text) for it in map(site.get, paths)], page.text

    of_none = answers(UNKNOWN)
    assert [status for status, _ in of_none[0]] == [404] * 3
    everything = "".join(
        site.get(it).text for it in ("/feed.atom", "/sitemap.xml", site.page, f"/published/{site.id}")
    )  # fmt: skip
    for id in site.hidden:
        assert answers(id) == of_none and id not in everything


def test_oembed_keeps_to_what_is_asked(site):
    def ask(**parameters):
        return site.get("/oembed", params={"url": site.page} | parameters)

    small = ask(maxwidth=300, maxheight=5000).json()
    frame = html.fromstring(small["html"])
    assert (small["width"], small["height"]) == (300, 360) and "thumbnail_url" not in small
    assert (frame.get("width"), frame.get("title"), small["title"]) == ("300", SHOWN, SHOWN)
    assert site.get(ask().json()["thumbnail_url"]).headers["content-type"] == "image/png"
    assert (ask(format="xml").status_code, ask(maxwidth="-1").status_code) == (501, 400)
    for url in ("", "http://[", site.url, f"https://elsewhere.example/?run={site.id}"):
        assert ask(url=url).status_code == 404


def test_another_site_can_show_the_run_even_in_a_sandbox(site, browser, tmp_path):
    (link,) = html.fromstring(site.get(site.page).text).xpath("//link[contains(@type,'oembed')]")
    frame = site.get(link.get("href")).json()["html"].replace("<iframe", "<iframe sandbox")
    (tmp_path / "index.html").write_text(frame)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as blog, browser.new_context() as context:
        threading.Thread(target=blog.serve_forever, args=(0.01,), daemon=True).start()
        page = context.new_page()
        page.goto(f"http://localhost:{blog.server_port}/")
        shown = page.frame_locator("iframe")
        expect(shown.get_by_role("heading")).to_have_text(SHOWN)
        expect(shown.get_by_role("img", name="Trust")).to_be_in_viewport()
        expect(shown.get_by_role("link")).to_have_attribute("href", site.page)
        blog.shutdown()


def test_addresses_follow_the_setting_then_a_share_link_then_the_request(site, monkeypatch):
    def root(headers):
        page, *others = (
            site.get(it, headers=headers) for it in (site.page, "/feed.atom", "/robots.txt")
        )
        found = tags(page)["og:url"].removesuffix(f"/?run={site.id}")
        assert all(it.headers["cache-control"] == "no-store" for it in (page, *others))
        assert all(f"{found}/" in it.text for it in others)
        return found

    proxied = {"x-forwarded-host": "proxy.example", "x-forwarded-proto": "https"}
    forged = {"host": "forged.example"}
    assert (root(proxied), root(forged)) == ("https://proxy.example", "http://forged.example")
    assert root({}) == site.url.rstrip("/")
    monkeypatch.setattr(site.blocks, "share_url", "https://abc.share.example")
    assert root(forged) == "https://abc.share.example"
    assert tags(site.get(site.page))["robots"] == "noindex"
    monkeypatch.setenv("SPACE_HOST", "ann-town.hf.space,towns.example")
    on_space = replace(site.game.settings, site_url=Settings.of({}).site_url)
    monkeypatch.setattr(site.game, "settings", on_space)
    assert root(forged | proxied) == "https://ann-town.hf.space"


def test_words_that_no_font_can_write_are_left_out_of_the_picture(monkeypatch):
    monkeypatch.setattr(published_picture, "OTHER_FACES", ())

    def drawn(title, rules):
        return picture.__wrapped__(STATIC / "fonts", title, rules, "", (("trust", (0.5,)),))

    assert drawn("青石镇", "不得说谎") == drawn("A simulated town 🎉", "") != drawn("Añil", "")
