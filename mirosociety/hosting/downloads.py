"""Files on their way to and from a visitor."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Self

from anyio import CapacityLimiter, to_thread
from starlette.responses import StreamingResponse

from mirosociety.exports.bundle import MOST_BYTES
from mirosociety.game import FORMATS, Game


def most_upload_bytes(game: Game) -> int:
    return int(game.settings.limits.upload_mb * 1e6) if game.public else MOST_BYTES


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    media_type: str
    pieces: Iterator[bytes]

    @classmethod
    def of(cls, game: Game, id: str, format: str) -> Self:
        pieces = game.export(id, format)
        first = next(pieces, b"")  # so that a refusal comes before the response begins
        kind = FORMATS[format]
        return cls(f"mirosociety-{id}{kind.suffix}", kind.media_type, chain([first], pieces))

    def response(self, threads: CapacityLimiter | None = None) -> StreamingResponse:
        def following() -> bytes | None:
            return next(self.pieces, None)

        async def pieces() -> AsyncIterator[bytes]:
            while (piece := await to_thread.run_sync(following, limiter=threads)) is not None:
                yield piece

        headers = {
            "Content-Disposition": f'attachment; filename="{self.name}"',
            "Cache-Control": "no-store",
        }
        return StreamingResponse(pieces(), headers=headers, media_type=self.media_type)
