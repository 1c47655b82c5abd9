"""Commands for a market and its Patron."""

from contextlib import closing
from dataclasses import asdict
from typing import Annotated

import typer

from mirosociety.arenas.market.board import tables
from mirosociety.cli.console import Id, Json, app, print_json, print_results, show
from mirosociety.cli.directing import AsOf
from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.world.results import Result


@app.command()
def market(id: Id, day: AsOf = None, json: Json = False) -> None:
    """Show a market's prices, holdings and orders, with the reason for each order."""
    with closing(Game()) as game:
        board = game.market(id, day)
    if not board:
        raise BadInput("This run has no market.")
    if json:
        return print_json(asdict(board))
    holdings = Result(
        "Holdings",
        ["Id", "Name", *(listing.name for listing in board.listings), board.currency],
        [[*map(str, (it.id, it.name, *it.goods, it.money))] for it in board.traders],
    )
    print_results([*tables(board), holdings])
    show(
        *(
            f"{it.name}: {it.side} {it.amount} {it.good} at {it.price}{' (filled)' * (not it.open)}. {it.why}"
            for it in board.orders
        )
    )


@app.command()
def patron(
    id: Id,
    move: Annotated[str, typer.Argument(help="tip, short, gambit, lend or bribe.")],
    citizen: Annotated[int | None, typer.Option(help="For a tip, a loan or a bribe.")] = None,
    good: Annotated[str | None, typer.Option(help="For a tip or a short.")] = None,
    amount: Annotated[int | None, typer.Option(help="The money to stake, lend or pay.")] = None,
    rise: Annotated[bool | None, typer.Option("--rise/--fall", help="What a tip says.")] = None,
    true: Annotated[bool | None, typer.Option("--true/--false", help="Whether it is so.")] = None,
    json: Json = False,
) -> None:
    """Make a move as the Patron, in the next round of a paused run."""
    given = {"citizen": citizen, "good": good, "amount": amount, "rise": rise, "true": true}
    with closing(Game()) as game:
        injection = game.patron(id, move, **{k: v for k, v in given.items() if v is not None})
        board = game.market(id)
    assert board and board.meter
    if json:
        return print_json(asdict(injection) | {"meter": asdict(board.meter)})
    show(injection.text, *injection.effects[1:], board.meter.describe())
