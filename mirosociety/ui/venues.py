"""The pane of a workshop or a game: its rooms or its course, and its tables of results."""

from dataclasses import asdict

from mirosociety.arenas.dilemma import Dilemma
from mirosociety.arenas.fishery import Fishery
from mirosociety.arenas.playbill import installed, playbill, results
from mirosociety.arenas.public_goods import PublicGoods
from mirosociety.arenas.workshop import Workshop
from mirosociety.ui.desk import Data
from mirosociety.world.scenario import Scenario
from mirosociety.world.state import State

MOST_NOTES = 6


def switches(scenario: Scenario) -> dict[str, bool]:
    """The options of a scenario's game that are on or off."""
    games = (arena for arena in playbill(scenario.staging).arenas if arena.by_turns)
    return {name: on for game in games for name, on in game.parameters if isinstance(on, bool)}


def game(state: State) -> Data:
    games = (it for it in installed(state) if isinstance(it, Fishery | PublicGoods | Dilemma))
    course = next(({"game": it.name, **_course(state, it)} for it in games), None)
    return {"course": course, "results": [*map(asdict, results(state))]}


def workshop(state: State) -> Data:
    return next((_floor(state, it) for it in installed(state) if isinstance(it, Workshop)), {})


def _course(state: State, game: Fishery | PublicGoods | Dilemma) -> Data:
    """A bar for each period: the whole, and the part of it that was taken or given."""
    if isinstance(game, Fishery):
        months = [month for month in game.data(state).months if month.caught]
        bars: list[tuple[float, float]] = [(m.stock, m.stock - m.left) for m in months]
        return {"bars": bars, "top": game.parameters.capacity, "slots": game.parameters.months}
    if isinstance(game, PublicGoods):
        top = game.parameters.tokens
        bars = [(top, round(p.mean, 1)) for p in game.data(state).periods if p.earned]
    else:
        top = 2 * len(game.data(state).pairs)
        bars = [(top, [*moves.values()].count("share")) for moves in game.data(state).periods]
    return {"bars": bars, "top": top, "slots": game.parameters.periods}


def _floor(state: State, workshop: Workshop) -> Data:
    plan, floor = workshop.parameters, workshop.data(state)
    rows, seen = [[0]], {0}  # by the number of doors from the first room
    while beyond := [
        *dict.fromkeys(d for room in rows[-1] for d in plan.doors[room] if d not in seen)
    ]:
        rows.append(beyond)
        seen.update(beyond)
    ready = workshop.ready(floor)
    notes = sorted(
        (
            (note, room.name)
            for room, wall in zip(plan.rooms, floor.notes, strict=True)
            for note in wall
        ),
        key=lambda entry: -entry[0].day,
    )
    return {
        "rows": rows,
        "rooms": [
            {
                "name": room.name,
                "doors": doors,
                "people": [c.id for c in state.residents if c.place == place],
            }
            for room, doors, place in zip(plan.rooms, plan.doors, floor.places, strict=True)
        ],
        "tasks": [
            task.model_dump(exclude={"after"})
            | {"made": sum(work.shares.values()), "done": work.done, "open": n in ready}
            for n, (task, work) in enumerate(zip(plan.tasks, floor.tasks, strict=True))
        ],
        "notes": [note.model_dump() | {"room": room} for note, room in notes[:MOST_NOTES]],
    }
