"""What is written for feed readers, crawlers and other sites. All of it is built with `tag`."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from uuid import NAMESPACE_URL, uuid5

from mirosociety.api import published_site as said
from mirosociety.api.published_picture import HIGH, WIDE
from mirosociety.api.published_site import ABOUT, CAVEAT, NAME, Site
from mirosociety.exports.markup import Markup, tag
from mirosociety.exports.pictures import (
    ACCENT,
    COLOURS,
    INK,
    MUTED,
    PAPER,
    RULE,
    SANS,
    SERIF,
    SURFACE,
    small_chart,
)
from mirosociety.game.sharing import Card, Preview
from mirosociety.store.summary import Summary

XML = '<?xml version="1.0" encoding="utf-8"?>\n'
ATOM = "application/atom+xml"
STYLE = Markup(f"""
body {{ margin: 0; padding: 16px 20px; min-height: 100vh; box-sizing: border-box; display: flex;
  flex-direction: column; gap: 8px; border-top: 5px solid {ACCENT}; background: {PAPER};
  color: {INK}; font: 13px {SANS}; overflow-wrap: anywhere }}
h1, p {{ margin: 0 }}
h1 {{ font: 28px/1.15 {SERIF} }}
a, .extent {{ color: {ACCENT}; font-weight: 600 }}
.rules {{ font: italic 16px/1.4 {SERIF}; color: {MUTED} }}
.moments {{ flex: 1 1 0; overflow: auto; line-height: 1.5 }}
.tiles {{ display: flex; flex-wrap: wrap; gap: 1.2vw; white-space: nowrap;
  font-size: clamp(9px, 2.3vw, 13px) }}
.tiles div {{ flex: 1 1 42px; padding: 1.2vw; border: 1px solid {RULE}; border-radius: 8px;
  background: {SURFACE}; font-weight: 600 }}
.tiles p {{ font: 1.7em {SERIF}; color: {INK} }}
svg {{ display: block; width: 100%; height: auto; max-height: 80px }}
polyline {{ stroke: currentColor; stroke-width: 3 }}
footer {{ display: flex; flex-wrap: wrap; justify-content: space-between; color: {MUTED} }}
""")


def feed(site: Site, cards: Sequence[Card], page: int, more: bool) -> str:
    """Paged as in RFC 5005."""
    links = {"self": page, "first": 1, "previous": page - 1, "next": (page + 1) * more}
    entries = (
        tag(
            "entry",
            tag("id", uuid5(NAMESPACE_URL, f"mirosociety:{it.summary.id}").urn),  # on any host
            tag("title", said.title(it.summary)),
            tag("link", href=site.page(it.summary.id)),
            tag("link", rel="enclosure", type="image/png", href=site.picture(it.summary.id)),
            tag("published", _date(it.published)),
            tag("updated", _date(it.published)),
            tag("summary", said.description(it.summary)),
        )
        for it in cards
    )
    return XML + tag(
        "feed",
        tag("id", site.feed()),
        tag("title", f"{NAME}: published runs"),
        tag("subtitle", ABOUT),
        tag("author", tag("name", NAME)),
        tag("updated", _date(cards[0].published if cards else 0)),
        tag("link", href=f"{site.root}/?view=gallery"),
        (tag("link", rel=rel, type=ATOM, href=site.feed(to)) for rel, to in links.items() if to),
        entries,
        xmlns="http://www.w3.org/2005/Atom",
    )


def sitemap(site: Site, published: Mapping[str, float]) -> str:
    runs = (
        tag("url", tag("loc", site.page(id)), tag("lastmod", _date(when)))
        for id, when in published.items()
    )
    home = tag("url", tag("loc", f"{site.root}/"))
    return XML + tag("urlset", home, runs, xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")


def robots(site: Site) -> str:
    """Without the page's calls, even a crawler that runs its scripts is never counted as a view."""
    rules = "User-agent: *\nDisallow: /gradio_api/\nDisallow: /api/\n"
    return f"{rules}\nSitemap: {site.root}/sitemap.xml\n"


def head(site: Site, summary: Summary | None, listed: bool) -> str:
    """The page's tags: a published run's, or else the site's own."""
    title, about = (said.title(summary), said.description(summary)) if summary else (NAME, ABOUT)
    url = site.page(summary.id) if summary else f"{site.root}/"
    graph = {"site_name": NAME, "type": "website", "title": title, "description": about, "url": url}
    names = {
        "description": about,
        "twitter:card": "summary_large_image" if summary else "summary",
        "twitter:title": title,
        "twitter:description": about,
    }
    links = [{"rel": "alternate", "type": ATOM, "title": NAME, "href": site.feed()}]
    if summary:
        image, alt = site.picture(summary.id), f"{title}: how its measures changed, day by day"
        graph |= {"image": image, "image:type": "image/png", "image:alt": alt}
        graph |= {"image:width": str(WIDE), "image:height": str(HIGH)}
        names |= {"twitter:image": image, "twitter:image:alt": alt}
        oembed = {"type": "application/json+oembed", "href": site.oembed(summary.id)}
        links += [{"rel": "canonical", "href": url}, {"rel": "alternate", "title": title} | oembed]
    if not (listed and site.lasting):
        names["robots"] = "noindex"
    return "\n".join(
        (
            tag("title", f"{title} · {NAME}" if summary else NAME),
            *(_void("meta", property=f"og:{name}", content=it) for name, it in graph.items()),
            *(_void("meta", name=name, content=it) for name, it in names.items()),
            *(_void("link", **link) for link in links),
        )
    )


def embed(site: Site, preview: Preview) -> str:
    """It needs no script and no storage, which many sites deny to a frame."""
    summary = preview.summary
    tiles = (
        tag(
            "div", it.label, tag("p", f"{it.values[-1]:.2f}"), small_chart(it),
            style=f"color: {COLOURS[it.name]}",
        )
        for it in said.headline(preview)
    )  # fmt: skip
    moments = (tag("p", tag("b", f"Day {it.day}"), " ", it.text) for it in preview.moments)
    link = tag("a", f"Watch it on {NAME}", href=site.page(summary.id), target="_blank")
    return "<!doctype html>" + tag(
        "html",
        tag(
            "head",
            _void("meta", charset="utf-8"),
            _void("meta", name="viewport", content="width=device-width"),
            _void("meta", name="robots", content="noindex"),
            tag("title", said.title(summary)),
            tag("style", STYLE),
        ),
        tag(
            "body",
            tag("p.extent", said.extent(summary)),
            tag("h1", said.title(summary), dir="auto"),
            tag("p.rules", said.rules(summary), dir="auto"),
            tag("div.tiles", tiles),
            tag("div.moments", moments, tabindex=0),
            tag("footer", link, tag("span", CAVEAT)),
        ),
        lang="en",
    )


def _void(element: str, /, **attributes: str) -> Markup:
    return Markup(tag(element, **attributes).removesuffix(f"</{element}>"))


def _date(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
