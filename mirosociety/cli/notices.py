"""Commands for webhooks and completion notices."""

from contextlib import closing
from dataclasses import asdict
from datetime import datetime
from typing import Annotated

import typer

from mirosociety.cli.console import Json, app, out, print_json
from mirosociety.game import Game

webhooks = typer.Typer(help="Webhooks and completion notices.", no_args_is_help=True)
app.add_typer(webhooks, name="webhooks")


@webhooks.command()
def log(
    run: Annotated[str | None, typer.Option(help="Only this run's.")] = None,
    last: Annotated[int, typer.Option(help="How many to show.")] = 50,
    json: Json = False,
) -> None:
    """Send what is still owed, then show what became of each message, newest first."""
    game = Game()
    game.close()  # first, or the log would call owed what is just being sent
    deliveries = game.deliveries(last, run)
    if json:
        return print_json([asdict(it) for it in deliveries])
    for it in deliveries:
        when = f"{datetime.fromtimestamp(it.created):%Y-%m-%d %H:%M:%S}"
        tries = f" ({it.tries} tries)" * (it.tries > 1)
        out.print(f"{when}  {it.run:12}  {it.event:10}  {it.state:9}  {it.to}  {it.outcome}{tries}")
    if not deliveries:
        out.print("Nothing has been sent.")


@webhooks.command()
def test() -> None:
    """Send a test event to every receiver. It exits 1 unless all of them take it."""
    with closing(Game()) as game:
        outcomes = game.send_test()
    for label, outcome in outcomes:
        out.print(f"{label}: {'delivered' if outcome.delivered else 'failed'}. {outcome.words}")
    if not all(outcome.delivered for _, outcome in outcomes):
        raise typer.Exit(1)
