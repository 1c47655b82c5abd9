"""What the experimental games share: a day is a period, and nothing stirs them from outside."""

from collections.abc import Callable
from typing import Any

from mirosociety.arenas.acting import Turn
from mirosociety.arenas.arena import Arena, D, P
from mirosociety.law.stage import Stage
from mirosociety.world.events import Event
from mirosociety.world.state import Citizen, State


class ExperimentalGame(Arena[P, D]):
    by_turns = True

    def found(self, state: State) -> None:
        state.pressure = None
        for player in state.residents:  # ties drawn by lot would be a treatment of their own
            player.ties = {}

    def whereabouts(self, stage: Stage) -> Callable[[Citizen], int]:
        venue = next(place for place in stage.state.places.values() if place.kind == "public")
        return lambda citizen: venue.id


def sealed(turn: Turn, template: str, **fields: Any) -> Event:
    """A move that nobody else sees. Words said with it would be a way to talk, and are dropped."""
    return turn.tell(0.15, template, to=(), private=True, words="", **fields)


def deal(state: State, size: int) -> list[list[int]]:
    """Groups by lot. Those left over make a smaller one, and someone left alone sits out."""
    ids = state.luck(0, "groups").shuffled([citizen.id for citizen in state.residents])
    groups = (sorted(ids[start : start + size]) for start in range(0, len(ids), size))
    return [group for group in groups if len(group) > 1]


def caveats(state: State, passes: int, instinct: str) -> list[str]:
    """Who made the moves, without which a result means nothing."""
    decisions = state.tally.decisions
    turns = sum(decisions.values())
    rest = "a script or instinct" if state.staging.script else "instinct"
    notes = [
        f"A model decided all {turns:,} turns."
        if decisions["model"] == turns
        else f"A model decided {decisions['model']:,} of {turns:,} turns, and {rest} the others. {instinct}"
    ]
    if passes:
        notes.append(f"Turns with no valid move, counted as taking or giving nothing: {passes:,}.")
    if not state.ending:
        notes.append("The game is not over.")
    return notes
