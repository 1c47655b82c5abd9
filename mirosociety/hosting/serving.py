"""What the page's server needs to know and to refuse."""

import os
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mirosociety.game import Game
from mirosociety.game.visitors import is_loopback

REFUSAL = (
    "MiroSociety answers only its own page at localhost. To serve other people, set PUBLIC_MODE=on."
)

# With these, any Gradio app stores and serves a stranger's files, and fetches any public address.
CLOSED = [
    Route(f"/gradio_api/{path}", PlainTextResponse("MiroSociety has no use for this.", 403))
    for path in ("upload", "process_recording", "deep_link", "file{rest:path}", "proxy{rest:path}")
]


def prepare(game: Game, share: bool = False, server_name: str | None = None) -> Middleware:
    """Call it before Gradio's `launch`, with the same options, and add what it returns."""
    game.serving(server_name or os.environ.get("GRADIO_SERVER_NAME") or "127.0.0.1", share)
    if os.environ.get("SPACES_ZERO_GPU", "").lower() in ("1", "true"):
        import spaces  # installed by the Space

        spaces.GPU(_idle)
    return Middleware(LocalOnly, game=game)


def _idle() -> None:
    """A ZeroGPU Space does not start unless some function asks for a GPU. This one is never run."""


def caller_address(request: Request, game: Game, share: bool) -> str:
    """With no proxy in front, the header holds whatever the visitor likes."""
    proxied = share or game.settings.on_space
    hops = request.headers.getlist("x-forwarded-for") if proxied else []
    return address_of(request.client.host if request.client else "", ",".join(hops))


def address_of(peer: str, forwarded_for: str = "") -> str:
    """A visitor's address, from the connection's and the X-Forwarded-For header.

    Each proxy appends the address that it saw, and a visitor can forge only what comes before.
    """
    hops = [hop for part in (*forwarded_for.split(","), peer) if (hop := part.strip())]
    return next((hop for hop in reversed(hops) if _is_global(hop)), peer)


def _is_global(address: str) -> bool:
    try:
        return ip_address(address).is_global
    except ValueError:
        return False


class LocalOnly:
    """Locally nobody signs in, so no other web page may reach the app through the user's browser."""

    def __init__(self, app: ASGIApp, game: Game) -> None:
        self._app, self._game = app, game

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def unframed(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = "frame-ancestors 'self'"
                MutableHeaders(scope=message).append("Content-Security-Policy", policy)
            await send(message)

        if scope["type"] == "lifespan" or self._game.public:
            await self._app(scope, receive, send)
        elif _is_own(scope):
            await self._app(scope, receive, unframed)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(REFUSAL, 403)(scope, receive, send)


def _is_own(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    name, _, port = host.rpartition(":")
    # Any other name may be a stranger's, made to point at this machine.
    if not is_loopback(name if port.isdigit() else host):
        return False
    if "origin" in headers:
        return headers["origin"] in (f"http://{host}", f"https://{host}")
    followed_link = scope.get("method") == "GET" and headers.get("sec-fetch-dest") == "document"
    return followed_link or headers.get("sec-fetch-site", "none") in ("none", "same-origin")
