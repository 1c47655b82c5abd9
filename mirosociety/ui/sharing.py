"""Operations that show a run to others, or carry it away."""

from dataclasses import asdict
from typing import Literal

from mirosociety.game import Game
from mirosociety.game.sharing import CARDS_A_PAGE
from mirosociety.hosting.downloads import Download
from mirosociety.ui import panes
from mirosociety.ui.desk import Data, operation, transfer


@operation
def sharing(game: Game, run: str) -> Data:
    mine = game.owns(run)
    links = [asdict(link) for link in game.links(run)] if mine else []
    return {"mine": mine, "published": game.published(run), "links": links}


@operation
def publish(game: Game, run: str, published: bool) -> None:
    (game.publish if published else game.unpublish)(run)


@operation
def share(game: Game, run: str, days: float | None) -> str:
    return game.share(run, days)


@operation
def revoke(game: Game, run: str, id: str) -> None:
    game.revoke(run, id)


@operation
def delete(game: Game, run: str) -> None:
    game.delete(run)


@operation
def gallery(game: Game, sort: Literal["recent", "viewed", "forked"], page: int) -> Data:
    cards = game.gallery(sort, page)
    return {
        "cards": [panes.brief(it.summary) | {"views": it.views, "forks": it.forks} for it in cards],
        "more": len(cards) == CARDS_A_PAGE,
        "tally": game.tally(),
    }


@transfer
def export(game: Game, run: str, format: str) -> Download:
    return Download.of(game, run, format)


@transfer
def import_run(game: Game, file: bytes) -> str:
    return game.import_run(file)
