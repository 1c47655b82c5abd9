"""What REST and MCP share: who is calling, and the threads on which `Game` is called."""

import json
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import ParamSpec, TypeVar

import anyio
from starlette.requests import Request
from starlette.responses import Response

from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.hosting.serving import caller_address

P = ParamSpec("P")
T = TypeVar("T")
QUICK_THREADS, SLOW_THREADS = 16, 200
SHORTEST_TOKEN = 16
MOST_WAIT = 50  # seconds: proxies and MCP clients often give up after a minute
LONGEST_NAP = 0.5


class Service:
    def __init__(
        self, game: Game, share: bool = False, closing: Callable[[], bool] = lambda: False
    ) -> None:
        """`closing` says whether the server has been told to shut down."""
        self.game, self._share, self.closing = game, share, closing
        # Apart from the page's threads and from each other: a model may take minutes to answer.
        self._quick = anyio.CapacityLimiter(QUICK_THREADS)
        self.slow = anyio.CapacityLimiter(SLOW_THREADS)

    async def quickly(self, work: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        return await anyio.to_thread.run_sync(partial(work, *args, **options), limiter=self._quick)

    async def slowly(self, work: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        return await anyio.to_thread.run_sync(partial(work, *args, **options), limiter=self.slow)

    def address(self, request: Request) -> str:
        return caller_address(request, self.game, self._share)

    def token(self, request: Request) -> str:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        token = token.strip() if scheme.lower() == "bearer" else ""
        if self.game.public and 0 < len(token) < SHORTEST_TOKEN:
            raise BadInput(f"A token must have at least {SHORTEST_TOKEN} random characters.")
        return token

    def visitor(self, request: Request, minted: str | None = None) -> Game:
        link = request.headers.get("x-link", "")
        return self.game.visitor(minted or self.token(request), self.address(request), link)

    async def rest(self, game: Game, id: str, seconds: float) -> None:
        """Until the run has paused or ended, or the time is up. It holds no thread meanwhile."""

        def resting() -> bool:  # another process may be playing it
            return game.wait(id, 0.001) and game.status(id).summary.status != "running"

        deadline, nap = time.monotonic() + seconds, 0.02
        while (left := deadline - time.monotonic()) > 0 and not self.closing():
            if await self.quickly(resting):
                return
            await anyio.sleep(min(nap, left))
            nap = min(LONGEST_NAP, nap * 1.25)


def refusal(status: int, sentence: str, headers: Mapping[str, str] | None = None) -> Response:
    """The sentence may quote input that is not valid Unicode."""
    body = json.dumps({"error": sentence}, ensure_ascii=False).encode(errors="replace")
    return Response(body, status, headers, "application/json")
