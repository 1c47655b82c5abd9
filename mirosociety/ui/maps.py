"""The town as a picture: who there is, where they are and which ties matter."""

import heapq
from collections.abc import Sequence
from functools import lru_cache

from mirosociety.ui import prose
from mirosociety.ui.desk import Data
from mirosociety.ui.layout import Point, layout
from mirosociety.views import Chapter
from mirosociety.world.scenario import TEMPERAMENTS, Persona
from mirosociety.world.state import State

COLOURS = 8  # in the style sheet
MOST_PORTRAYED = 40
FAINTEST_TIE = 0.2
SMALL_TOWN = 40
MOST_TIES = 300  # warm ones; a quarter as many bitter ones


def portrait(personas: Sequence[Persona]) -> Data:
    """A cast before anything has happened, coloured by temperament."""
    shown = personas[:MOST_PORTRAYED]
    short = prose.Names(tuple((persona.id, persona.name) for persona in shown)).short
    ties = {
        _pair(persona.id, bond.to): -0.5 if bond.kind == "rivalry" else 0.5
        for persona in shown
        for bond in persona.ties
        if bond.to in short
    }
    points = layout(list(short), list(ties))
    return {
        "cast": [
            {"short": short[persona.id], "at": points[persona.id]}
            | persona.model_dump(include={"id", "name", "role", "age", "background", "beliefs"})
            for persona in shown
        ],
        "people": [
            (persona.id, persona.traits.ambition, TEMPERAMENTS.index(persona.temperament), None)
            for persona in shown
        ],
        "ties": [(*pair, trust) for pair, trust in ties.items()],
    }


@lru_cache(maxsize=64)
def _points(run: str) -> dict[int, Point]:
    """Filled on first sight of a run and kept, so that nobody moves as ties change."""
    return {}


def cast(run: str, state: State) -> list[Data]:
    points, short = _points(run), prose.names(state).short
    if state.citizens.keys() - points.keys():
        bonds = [
            (citizen.id, other)
            for citizen in state.citizens.values()
            for other, tie in citizen.ties.items()
            if tie.kind != "acquaintance"
        ]
        points.update(layout(list(state.citizens), bonds))
    return [
        {"id": who, "name": one.name, "short": short[who], "role": one.role, "at": points[who]}
        for who, one in state.citizens.items()
    ]


def colours(state: State) -> dict[int | None, int]:
    """A faction keeps the colour that its id gives it, unless an older one has that."""
    chosen: dict[int | None, int] = {}
    for faction in sorted(state.factions):
        wheel = [(faction - 1 + turn) % COLOURS for turn in range(COLOURS)]
        chosen[faction] = next((c for c in wheel if c not in chosen.values()), wheel[0])
    return chosen


def moment(state: State, latest: list[Chapter]) -> Data:
    colour = colours(state)
    headlines = [event for chapter in latest for event in chapter.headlines]
    spoken = [e for chapter in latest for e in chapter.events if e.words and e.actor is not None]
    return {
        "people": [
            (one.id, one.holdings.get("influence", 0), colour.get(one.faction), one.place)
            for one in state.residents
        ],
        "ties": _ties(state),
        "places": [
            {"id": place.id, "name": place.name, "kind": place.kind}
            for place in state.places.values()
        ],
        "factions": [
            {"id": id, "name": faction.name, "colour": colour[id], "size": len(faction.members)}
            for id, faction in state.factions.items()
        ],
        "actors": sorted({event.actor for event in headlines if event.actor is not None}),
        "speeches": [
            {"citizen": event.actor, "words": event.words, "private": event.private}
            for event in heapq.nlargest(8, spoken, key=lambda event: event.weight)
        ],
    }


def by_temperament(state: State) -> Data:
    people = [
        (one.id, one.holdings.get("influence", 0), TEMPERAMENTS.index(one.temperament), None)
        for one in state.residents
    ]
    return {"people": people, "ties": _ties(state)}


def _pair(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def _ties(state: State) -> list[tuple[int, int, float]]:
    """Each citizen's warmest ties and their bitterest one; all of them would be a blot."""
    residents = state.residents
    here = {citizen.id for citizen in residents}
    warmest = 2 if len(residents) <= SMALL_TOWN else 1
    warm, bitter = {}, {}
    for one in residents:
        trusts = sorted((tie.trust, other) for other, tie in one.ties.items() if other in here)
        for trust, other in trusts[-warmest:]:
            if trust >= FAINTEST_TIE:
                warm[_pair(one.id, other)] = trust
        for trust, other in trusts[:1]:
            if trust <= -FAINTEST_TIE:
                bitter[_pair(one.id, other)] = trust
    best = heapq.nlargest(MOST_TIES, warm.items(), key=lambda tie: tie[1])
    most = max(12, min(len(here), MOST_TIES) // 4)
    worst = heapq.nsmallest(most, bitter.items(), key=lambda tie: tie[1])
    return [(*pair, round(trust, 2)) for pair, trust in dict(best + worst).items()]
