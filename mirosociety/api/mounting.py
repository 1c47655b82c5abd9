"""The routes that the page's server gains. Each side is loaded by its first request."""

from collections.abc import Callable

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from mirosociety.api.service import Service, refusal
from mirosociety.hosting.downloads import most_upload_bytes

MOST_BODY_BYTES = 4_000_000
WITH_FILES = ("/api/simulate", "/api/estimate", "/api/document", "/api/audience", "/api/import")


def routes(service: Service) -> list[Route]:
    """They go after any other route under /api, since they answer for all of it."""

    def rest() -> ASGIApp:
        from mirosociety.api.rest import application

        return application(service)

    def mcp() -> ASGIApp:
        from mirosociety.api.mcp_server import over_http

        return over_http(service)

    api = Entrance(service, rest)
    return [
        Route("/health", api),
        Route("/api/{rest:path}", api),
        Route("/mcp", Entrance(service, mcp), methods=["POST"]),
    ]


class Entrance:
    def __init__(self, service: Service, load: Callable[[], ASGIApp]) -> None:
        self._service, self._load = service, load
        self._app: ASGIApp | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._app:
            loaded = await self._service.quickly(self._load)
            self._app = self._app or loaded  # two first requests may have raced
        app, most = self._app, MOST_BODY_BYTES
        if scope["path"] in WITH_FILES:
            most = max(most, most_upload_bytes(self._service.game))
        length = int(Request(scope).headers.get("content-length", 0))
        if length > most:  # Starlette's own refusal is not JSON; the body is never read
            app, most = refusal(413, f"A request may have at most {most / 1e6:g} MB."), length
        await RequestBodyLimitMiddleware(app, most)(scope, receive, send)
