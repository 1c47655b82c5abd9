"""Files on their way to and from a visitor."""

from collections.abc import AsyncIterator, Generator
from dataclasses import dataclass
from typing import Self

from anyio import CapacityLimiter, to_thread
from starlette.background import BackgroundTask
from starlette.responses import StreamingResponse

from mirosociety.exports.bundle import MOST_BYTES
from mirosociety.game import FORMATS, Game


def most_upload_bytes(game: Game) -> int:
    return int(game.settings.limits.upload_mb * 1e6) if game.public else MOST_BYTES


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    media_type: str
    first: bytes  # made at once, so that a refusal comes before the response begins
    rest: Generator[bytes]

    @classmethod
    def of(cls, game: Game, id: str, format: str) -> Self:
        pieces, kind = game.export(id, format), FORMATS[format]
        return cls(f"mirosociety-{id}{kind.suffix}", kind.media_type, next(pieces, b""), pieces)

    def response(self, threads: CapacityLimiter | None = None) -> StreamingResponse:
        def following() -> bytes | None:
            return next(self.rest, None)

        async def pieces() -> AsyncIterator[bytes]:
            yield self.first
            while (piece := await to_thread.run_sync(following, limiter=threads)) is not None:
                yield piece

        headers = {
            "Content-Disposition": f'attachment; filename="{self.name}"',
            "Cache-Control": "no-store",
        }
        closing = BackgroundTask(self.rest.close)  # even if the visitor has left
        return StreamingResponse(pieces(), 200, headers, self.media_type, closing)
