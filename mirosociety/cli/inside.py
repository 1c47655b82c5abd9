"""Living in a town from the terminal."""

import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Annotated

import typer

from mirosociety.cli.bringing import (
    Audience,
    Chosen,
    Item,
    Like,
    Question,
    Sources,
    brought,
    choose,
    given,
    quote,
)
from mirosociety.cli.console import MaxDollars, MaxTokens, app, err, settle, show
from mirosociety.errors import BadInput, Halt
from mirosociety.game import Game
from mirosociety.game.inside import Visit
from mirosociety.knowledge.canon import Outlook
from mirosociety.minds.intent import FORM
from mirosociety.story.visit import Outcome, Sight

ROUTINE = "Unless you move, the town's routine takes you from place to place."


@app.command()
def play(
    id: Annotated[str | None, typer.Argument(help="A run to step into.")] = None,
    preset: Annotated[str | None, typer.Option(help="Or a preset's id, for a new town.")] = None,
    rules: Annotated[str | None, typer.Option(help="Or rules in plain words.")] = None,
    document: Sources = None,
    item: Item = None,
    question: Question = "",
    outlook: Chosen = None,
    like: Like = None,
    audience: Audience = None,
    name: Annotated[str | None, typer.Option(help="Arrive as a newcomer of this name.")] = None,
    role: Annotated[str, typer.Option(help="The newcomer's trade.")] = "",
    citizen: Annotated[int | None, typer.Option(help="Or take over this citizen.")] = None,
    population: int | None = None,
    days: int | None = None,
    seed: int = 0,
    max_tokens: MaxTokens = None,
    max_dollars: MaxDollars = None,
) -> None:
    """Live in a town: mirosociety play --preset no-lies --name Robin"""
    grounded = bool(document or question or like)
    if sum(map(bool, (id, preset, rules or grounded))) != 1:
        raise BadInput("Give exactly one of a run's id, --preset, --rules and --document.")
    if id and (audience or population or days):
        raise BadInput("--audience, --population and --days are for a new town.")
    with closing(Game()) as game:
        limits = given(max_tokens=max_tokens, max_dollars=max_dollars)
        if not id:
            asked = brought(game, document, item, question, like, outlook, audience) | limits
            asked |= given(rules=rules, preset=preset, population=population, days=days, seed=seed)
            if grounded:
                quote(game.estimate(**asked))
            id = game.start(**asked, held=True)
        elif limits or not game.status(id).founded:
            game.resume(id, **limits, held=True)
        await_founding(game, id, outlook)
        if name or citizen is not None or not game.visit(id):
            _join(game, id, name or "Robin", role, citizen)
        free = "Type what you do, or an order after a slash. " * bool(game.status(id).summary.model)
        sight = game.look(id)
        show(game.state(id).town.name, sight.setting, *_rules(sight), "")
        show(f"{free}{FORM}", ROUTINE, "Type ? for more of what you see, and quit to leave.")
        _describe(sight)
        for words in typed_lines():
            if words == "?":
                _list(sight, game.visit(id))
                continue
            try:
                _tell(game.act(id, words))
            except BadInput as error:
                show(str(error))
                continue
            if game.status(id).summary.status == "completed":
                return show("The run has reached its last day.")
            _describe(sight := game.look(id))
        err.print(f"To come back: mirosociety play {id}")


def _join(game: Game, id: str, name: str, role: str, citizen: int | None) -> None:
    """One who gives the name that they already play under has come back."""
    stay = game.visit(id)
    if citizen is not None or not (stay and stay.name.casefold() == name.casefold()):
        game.join(id, name, role, citizen)


def await_founding(game: Game, id: str, outlook: Outlook | None = None) -> None:
    if not game.status(id).founded:
        settle(game, id)
        choose(game, id, outlook, held=True)
    if not (status := game.status(id)).founded:
        raise Halt("founding", f"{status.summary.message} To go on: mirosociety play {id}")


def typed_lines() -> Iterator[str]:
    with suppress(EOFError, KeyboardInterrupt):
        while (words := input("> " * sys.stdin.isatty()).strip()) != "quit":
            if words:
                yield words


def _describe(sight: Sight) -> None:
    held = ", ".join(f"{count} {what}" for what, count in sight.holdings.items())
    company = f"Here: {'; '.join(sight.company)}." if sight.company else "You are alone."
    show(
        "",
        f"Day {sight.day}, {sight.hour}, at {sight.place}. You are {sight.name}, with {held or 'nothing'}.",
        "You cannot go out. " * sight.confined + company,
        f"You can: {', '.join(option.action for option in sight.options)}.",
    )


def _rules(sight: Sight) -> list[str]:
    return [f"Rule {number}: {text}" for number, text in sight.rules.items()]


def _list(sight: Sight, stay: Visit | None) -> None:
    seen = stay.turns[-1].seen if stay and stay.turns else []
    show(*(f"Just now: {line}" for line in seen), *_rules(sight), *sight.notes)
    for option in sight.options:
        details = [f"{number} {name}" for number, name in option.targets.items()]
        details += [f"{name}={'|'.join(of) or '…'}" for name, of in option.arguments.items()]
        details += [f"breaks rule {rule}" for rule in option.breaks]
        show(f"  {option.action}: {'; '.join(details)}".removesuffix(": "))


def _tell(turn: Outcome) -> None:
    """Where there is prose, it stands for the lines that it was written from."""

    def listed(changes: dict[str, int]) -> str:
        return ", ".join(f"{what} {gain:+}" for what, gain in changes.items())

    seen = [] if turn.narration else [f"  {line}" for line in turn.seen]
    upkeep = f"; of that, the day's living: {listed(turn.upkeep)}" * bool(turn.upkeep)
    changes = (
        f"(The day's living: {listed(turn.upkeep)})"
        if turn.upkeep == turn.changes
        else f"({listed(turn.changes) or 'no change in all'}{upkeep})"
    )
    show(*filter(None, (turn.narration, turn.ruling, *seen)))
    show(*[changes] * bool(turn.changes or turn.upkeep))
