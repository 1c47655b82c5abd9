"""Published runs for other sites: a feed, a sitemap, link previews and oEmbed.

Everything here reads `gallery`, `catalogue` or `preview`, which know published runs only.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from anyio import to_thread
from httpx import InvalidURL
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mirosociety.api import published_site as said
from mirosociety.api import published_texts as texts
from mirosociety.api.published_picture import HIGH, WIDE, picture
from mirosociety.api.published_site import NAME, Site, site_of
from mirosociety.errors import BadInput
from mirosociety.exports.markup import tag
from mirosociety.game import Game

MOST_IN_SITEMAP = 49_999  # with the first screen, all that the protocol allows
FRAME = {"maxwidth": 640, "maxheight": 360}  # unless less is asked for
NOT_FOUND = "Nothing is published at this address."
GRADIOS_TAGS = re.compile(rb'<meta\s+(?:property="og|name="twitter):[^>]*>\s*')


def routes(game: Game, fonts: Path) -> list[Route]:
    def feed(request: Request, site: Site) -> Response:
        page = _number(request, "page") or 1
        if not (cards := game.gallery("recent", page)) and page > 1:
            raise BadInput(NOT_FOUND)
        more = bool(game.gallery("recent", page + 1))
        return Response(texts.feed(site, cards, page, more), media_type=texts.ATOM)

    def sitemap(_: Request, site: Site) -> Response:
        text = texts.sitemap(site, game.catalogue(MOST_IN_SITEMAP))
        return Response(text, media_type="application/xml")

    def png(request: Request, _: Site) -> Response:
        preview = game.preview(request.path_params["id"])
        words = (say(preview.summary) for say in (said.title, said.rules, said.extent))
        curves = tuple((it.name, tuple(it.values)) for it in said.headline(preview))
        data = picture(fonts, *words, curves)
        # It holds no address, so it may be kept; asking each time lets unpublishing take effect.
        headers = {"ETag": f'"{sha256(data).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
        if headers["ETag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(data, headers=headers, media_type="image/png")

    def embed(request: Request, site: Site) -> Response:
        headers = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
        return HTMLResponse(
            texts.embed(site, game.preview(request.path_params["id"])), 200, headers
        )

    def oembed(request: Request, site: Site) -> Response:
        if request.query_params.get("format", "json") != "json":
            return PlainTextResponse("Only format=json is offered.", 501)
        summary = game.preview(_run_at(request.query_params.get("url", ""), site)).summary
        most = [_number(request, name) or WIDE for name in FRAME]
        width, height = map(min, most, FRAME.values())
        title = said.title(summary)
        frame = tag(
            "iframe", src=site.embed(summary.id), width=width, height=height, title=title,
            style="border: 0", loading="lazy",
        )  # fmt: skip
        answer = {"version": "1.0", "type": "rich", "title": title, "html": frame}
        size = {"width": width, "height": height}
        provider = {"provider_name": NAME, "provider_url": f"{site.root}/"}
        thumbnail = {
            "thumbnail_url": site.picture(summary.id),
            "thumbnail_width": WIDE,
            "thumbnail_height": HIGH,
        }
        fits = most[0] >= WIDE and most[1] >= HIGH  # the limits hold for the thumbnail too
        return JSONResponse({**answer, **size, **provider, **(thumbnail if fits else {})})

    def route(path: str, answer: Callable[[Request, Site], Response]) -> Route:
        def serve(request: Request) -> Response:
            try:
                response = answer(request, site_of(request, game.settings))
            except BadInput:  # the same for a private run as for none
                response = PlainTextResponse(NOT_FOUND, 404)
            except (Malformed, InvalidURL) as error:
                response = PlainTextResponse(str(error), 400)
            response.headers.setdefault("Cache-Control", "no-store")
            return response

        return Route(path, serve, include_in_schema=False)

    return [
        route("/feed.atom", feed),
        route("/sitemap.xml", sitemap),
        route("/robots.txt", lambda _, site: PlainTextResponse(texts.robots(site))),
        route("/oembed", oembed),
        route("/published/{id}.png", png),
        route("/published/{id}", embed),
    ]


class Malformed(Exception):
    pass


def _number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text and not re.fullmatch("[1-9][0-9]{0,8}", text):
        raise Malformed(f"{name} must be a whole number above 0.")
    return int(text) if text else None


def _run_at(url: str, site: Site) -> str:
    """The id in an address of this site's page, or nothing."""
    with suppress(ValueError):
        asked, own = urlsplit(url), urlsplit(site.root)
        if (asked.netloc.lower(), asked.path.rstrip("/")) == (own.netloc.lower(), own.path):
            return parse_qs(asked.query).get("run", [""])[-1]
    return ""


class Previews:
    """Puts our tags in the page in place of Gradio's, which come first and so would win."""

    def __init__(self, app: ASGIApp, game: Game) -> None:
        self._app, self._game = app, game

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].removeprefix(scope["root_path"]).strip("/"):
            return await self._app(scope, receive, send)
        start: Message = {}
        page = bytearray()

        async def rewrite(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                return start.update(message)
            if not start or message["type"] != "http.response.body":
                return await send(message)
            page.extend(message.get("body", b""))
            if not message.get("more_body"):
                body = await to_thread.run_sync(self._retagged, Request(scope), bytes(page))
                headers = MutableHeaders(scope=start)
                headers.update({"Content-Length": str(len(body)), "Cache-Control": "no-store"})
                await send(start)
                await send({"type": "http.response.body", "body": body})

        await self._app(scope, receive, rewrite)

    def _retagged(self, request: Request, page: bytes) -> bytes:
        id, summary = request.query_params.get("run"), None
        with suppress(BadInput):
            summary = self._game.preview(id or "").summary
        site = site_of(request, self._game.settings)
        tags = texts.head(site, summary, listed=bool(summary or not id))
        # Before Gradio's long scripts, since some crawlers read only the start of a page.
        before, style, after = page.partition(b"<style")
        return b"".join(
            (GRADIOS_TAGS.sub(b"", before), tags.encode(), style, GRADIOS_TAGS.sub(b"", after))
        )
