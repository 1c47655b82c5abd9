"""Commands that show a run to others, once the page is served from the same folder of runs."""

from contextlib import closing
from typing import Annotated, Literal

import typer

from mirosociety.cli.console import Id, Json, app, out, print_json, printable
from mirosociety.game import Game
from mirosociety.store.summary import as_json


@app.command()
def publish(
    id: Id, undo: Annotated[bool, typer.Option("--undo", help="Make it private again.")] = False
) -> None:
    """Put a run in the gallery."""
    with closing(Game()) as game:
        (game.unpublish if undo else game.publish)(id)
    out.print(f"Run {id} is {'private' if undo else 'in the gallery'}.")


@app.command()
def share(
    id: Id,
    days: Annotated[float | None, typer.Option(help="How long the link lasts.")] = None,
    revoke: Annotated[str | None, typer.Option(help="The secret of a link to end.")] = None,
) -> None:
    """Make a private, read-only link to a run, or revoke one."""
    with closing(Game()) as game:
        if revoke:
            game.revoke(id, revoke)
        out.print(
            "The link no longer works." if revoke else f"/?run={id}#link={game.share(id, days)}"
        )


@app.command()
def gallery(
    sort: Literal["recent", "viewed", "forked"] = "recent", page: int = 1, json: Json = False
) -> None:
    """List the published runs."""
    with closing(Game()) as game:
        cards = game.gallery(sort, page)
    if json:
        return print_json(
            [as_json(c.summary) | {"views": c.views, "forks": c.forks} for c in cards]
        )
    for card in cards:
        out.print(
            printable(
                f"{card.summary.id}  {card.summary.title}: {card.views} views, {card.forks} forks"
            )
        )
