"""What a poll returns: the parts of the screen that differ from those that the viewer has."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any
from zlib import crc32

from pydantic import BaseModel, NonNegativeInt

from mirosociety import showcase
from mirosociety.game import Game
from mirosociety.ui import maps, panes, prose
from mirosociety.ui.desk import Data
from mirosociety.ui.wording import say
from mirosociety.views import Status
from mirosociety.world.clock import ROUNDS_A_DAY, day_of, hour_of, season_of
from mirosociety.world.scenario import Town

MOST_CHAPTERS = 12  # in one reply; the page asks for earlier ones as the reader goes back
MOST_METRIC_ROWS = 400  # likewise; the page asks again until it has them all

Part = tuple[str, object, Callable[[], Any]]  # its name, what it depends on, and how it is made


class Cursor(BaseModel):
    """All that one viewer has and looks at. The server keeps nothing for a viewer."""

    run: str
    seen: dict[str, int] = {}  # the stamp of each part
    story: int = 1  # the first round whose chapter is missing or unfinished
    metrics: NonNegativeInt = 0  # the first round whose row is missing
    marks: int = 0  # the first day whose mark on the timeline may be missing
    day: int | None = None  # chosen on the timeline
    pane: str = ""  # the open tab
    citizen: int | None = None
    claim: int | None = None


def frame(game: Game, cursor: Cursor) -> Data | None:
    parts, seen = {}, {}
    for name, basis, make in _parts(game, cursor):
        stamp = crc32(json.dumps(basis).encode())
        if cursor.seen.get(name) != stamp:
            parts[name], seen[name] = make(), stamp
    return {"seen": seen, "parts": parts} if parts else None


def _parts(game: Game, cursor: Cursor) -> Iterator[Part]:
    run, status = cursor.run, game.status(cursor.run)
    standing = _standing(status, game.owns(run)) | {"grounded": game.grounded(run)}
    yield "status", standing, lambda: standing
    if not status.founded:
        if written := status.town:
            yield "town", written.name, lambda: town(written)
        arrived = len(status.arrivals)
        yield "arrivals", arrived, lambda: {"count": arrived, **maps.portrait(status.arrivals)}
        return

    state = game.state(run, cursor.day)
    now, reached = state.round, status.round
    look = panes.Look(game, run, cursor.day, state, cursor.claim)
    founding = [statute.rule.text for statute in state.statutes.values() if not statute.since]
    setting = {"rules": founding, "arenas": [venue.name for venue in state.staging.arenas]}
    yield "town", [state.town.name, founding], lambda: town(state.town) | setting
    yield "cast", len(state.citizens), lambda: maps.cast(run, state)
    yield "map", now, lambda: maps.moment(state, game.chapters(run, now, now) if now else [])
    if (first := max(1, cursor.story, now - MOST_CHAPTERS + 1)) <= now:
        told = game.chapters(run, first, now)
        progress = [(chapter.round, chapter.scene, chapter.writing) for chapter in told]
        yield "chapters", progress, lambda: prose.chapters(told, state)
    if cursor.metrics <= reached:
        yield "metrics", [cursor.metrics, reached], lambda: _metrics(game, run, cursor.metrics)
    yield "marks", reached, lambda: _marks(game, run, cursor.marks, day_of(reached))
    if pane := panes.PANES.get(cursor.pane):
        basis = [now, cursor.pane, cursor.claim, status.summary.status]
        yield "pane", basis, lambda: {"name": cursor.pane, **pane(look)}
    if (who := cursor.citizen) is not None:
        yield "citizen", [now, who], lambda: panes.citizen(look, who)


def _standing(status: Status, mine: bool) -> Data:
    now, summary = status.round, status.summary
    return asdict(summary) | {
        "mine": mine,
        "recording": summary.id in showcase.RUNS,
        "message": say(summary.message),
        "activity": say(status.activity) if mine else "",
        "warnings": [*map(say, summary.warnings)],
        "change": [*map(say, summary.change)],
        "whole_days": now // ROUNDS_A_DAY,
        "round": now,
        "last_round": summary.last_round,
        "day": day_of(now),
        "hour": hour_of(now),
        "season": season_of(now),
        "founded": status.founded,
        "download": status.download,
        "passages": status.passages,
        "choosing": bool(status.scenarios),
    }


def town(town: Town) -> Data:
    return {
        "name": town.name,
        "description": town.description,
        "language": town.language,
        "tensions": [tension.text for tension in town.tensions],
    }


def _marks(game: Game, run: str, first: int, last: int) -> Data:
    marks = [(mark.day, mark.weight, mark.text) for mark in game.marks(run) if mark.day >= first]
    return {"marks": marks, "through": last}


def _metrics(game: Game, run: str, first: int) -> Data:
    rows = game.metrics(run, first)
    return {
        "rows": [
            {name: round(value, 3) for name, value in row.items()}
            | {"time": row["round"] / ROUNDS_A_DAY}
            for row in rows[:MOST_METRIC_ROWS]
        ],
        "more": len(rows) > MOST_METRIC_ROWS,
    }
