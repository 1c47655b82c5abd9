"""The town of the first screen: the showcase, or a preset really played once for all visitors."""

from contextlib import closing
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from mirosociety import showcase
from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.settings import Settings
from mirosociety.ui import frames, maps
from mirosociety.ui.desk import Data
from mirosociety.views import Chapter
from mirosociety.world.clock import day_of, hour_of
from mirosociety.world.events import spell
from mirosociety.world.scenario import Scenario
from mirosociety.world.state import State

DAYS = 10

_recordings: dict[str, Data] = {}  # by id: a recording never changes


def recorded(game: Game) -> Data | None:
    """Being on the first screen counts as no view, beyond the one that reads it."""
    run = showcase.TOWN
    try:
        rules = " ".join(game.preview(run).summary.rules.splitlines())
    except BadInput:  # this site does not show it
        return None
    if run not in _recordings:
        _recordings[run] = _glimpse(game, run)
    return _recordings[run] | {"run": run, "rules": rules}


@lru_cache(maxsize=64)
def played(scenario: str) -> Data:
    """A scenario in JSON, on instinct."""
    # A Game of its own, so that the run is nobody's and takes no place in the queue.
    with (
        TemporaryDirectory() as folder,
        closing(Game(Settings(database_dir=Path(folder)))) as game,
    ):
        preset = Scenario.model_validate_json(scenario)
        population = min(preset.usual_population, maps.MOST_PORTRAYED)
        run = game.start(scenario=preset, population=population, days=DAYS, seed=1)
        game.wait(run)
        return _glimpse(game, run)


def _glimpse(game: Game, run: str) -> Data:
    """Its ties at the end of each day, and what stands out in each round."""
    last = game.status(run).round
    states = [game.state(run, day) for day in range(day_of(last) + 1)]
    beats = (_beat(chapter, states[-1]) for chapter in game.chapters(run, 1, last))
    return {
        "town": frames.town(states[0].town),
        "cast": maps.cast(run, states[-1]),
        "days": [maps.by_temperament(state) for state in states],
        "beats": [*filter(None, beats)],
    }


def _beat(chapter: Chapter, state: State) -> Data | None:
    """The weightiest words that a model wrote, or else the weightiest deed."""
    deeds = [event for event in chapter.headlines if event.actor is not None]
    spoken = [e for e in deeds if e.words and e.choice and e.choice.by == "model"]
    if not (chief := max(spoken or deeds, key=lambda event: event.weight, default=None)):
        return None
    told = {"words": chief.words} if spoken else {"deed": spell(chief.line, state.name)}
    return {
        "day": day_of(chapter.round),
        "hour": hour_of(chapter.round),
        "actors": sorted({event.actor or 0 for event in deeds}),
        "speeches": [{"citizen": chief.actor, "private": chief.private, **told}],
    }
