"""Operations of the first screen, the rule editor and the choice of a model."""

from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, Field, field_serializer

from mirosociety.errors import BadInput
from mirosociety.game import FORMATS, METRICS, SHOCKS, Game
from mirosociety.genesis.scenario_file import MOST_BYTES
from mirosociety.hosting.downloads import most_upload_bytes
from mirosociety.ui import forms, glimpses, venues
from mirosociety.ui.desk import Data, operation
from mirosociety.ui.wording import retold, say
from mirosociety.world.scenario import MOST_CITIZENS, MOST_DAYS, Scenario


class Budget(BaseModel):
    max_dollars: float | None = None
    max_tokens: int | None = None


class Options(Budget):
    population: int
    days: int
    speed: Literal["live", "fast"] = "live"
    seed: int | None = None
    pressure: bool = True
    long_memory: bool = False
    tools: bool = False
    arenas: str = ""  # their names, if not the usual ones

    @field_serializer("arenas")
    def _listed(self, arenas: str) -> list[str]:
        return arenas.split()


class Source(BaseModel):
    """Where a town and its cast come from; with nothing set, the blank town."""

    preset: str | None = None
    settings: Annotated[list[str], Field(max_length=12)] = []  # of the preset's arenas: "talk=no"
    run: str | None = None
    day: int | None = None  # of the run: the rules in force then, and not the founding ones
    file: Base64Bytes | None = None

    def scenario(self, game: Game) -> Scenario:
        if self.file is not None:
            return game.read_scenario(self.file)
        if self.run is not None and self.day is not None:
            in_force = game.state(self.run, self.day).in_force
            return game.with_rules(game.scenario(self.run), [statute.rule for statute in in_force])
        if self.run is not None:
            return game.scenario(self.run)
        if self.preset is None:
            return retold(game.blank())
        if found := game.presets().get(self.preset):
            return retold(game.with_parameters(found, self.settings))
        raise BadInput("There is no such preset; reload the page.")


class Wish(BaseModel):
    """A run to be started: rules as typed, or as composed in the editor."""

    source: Source = Source()
    rules: str | list[Data]
    options: Options

    def arguments(self, game: Game) -> Data:
        arguments = self.options.model_dump() | {"paced": True}
        if not isinstance(self.rules, str):
            return arguments | {"scenario": game.with_rules(self.source.scenario(game), self.rules)}
        base = self.source.scenario(game) if self.source.preset else None
        return arguments | {"scenario": base, "rules": self.rules}


@operation
def welcome(game: Game) -> Data:
    limits = game.settings.limits
    return {
        **model(game),
        "public": game.public,
        "on_space": game.settings.on_space,
        "local_model_note": say(game.local_model_note),
        "providers": {
            id: {"name": provider.name, "models": provider.models}
            for id, provider in game.providers().items()
        },
        "presets": [
            {"id": name, **retold(preset).model_dump(include={"title", "teaser", "rules"})}
            | {"switches": venues.switches(preset), "named": len(preset.cast)}
            | {"size": {"population": preset.usual_population, "days": preset.days}}
            for name, preset in game.presets().items()
        ],
        "metrics": [(name, say(formula)) for name, formula in METRICS.items()],
        "shocks": {name: say(text) for name, text in SHOCKS.items()},
        "formats": {name: say(format.label) for name, format in FORMATS.items()},
        "kinds": forms.kinds(),
        "limits": {
            "population": limits.population if game.public else MOST_CITIZENS,
            "days": limits.days if game.public else MOST_DAYS,
            "tools": game.tools,
            "file": MOST_BYTES,
            "zip": most_upload_bytes(game),
        },
    }


@operation
def glimpse(game: Game, preset: str | None) -> Data:
    """With no preset chosen, the showcase if it is on show."""
    if preset is None and (recording := glimpses.recorded(game)):
        return recording
    chosen = Source(preset=preset or next(iter(game.presets())))
    return glimpses.played(chosen.scenario(game).model_dump_json())


@operation
def estimate(game: Game, wish: Wish) -> Data:
    return costed(game, wish.arguments(game))


def costed(game: Game, arguments: Data) -> Data:
    expected, left = game.estimate(**arguments), game.allowance()
    return asdict(expected) | {"over_allowance": bool(left and not left.covers(expected))}


@operation
def start(game: Game, wish: Wish) -> str:
    return game.start(**wish.arguments(game))


@operation
def draft(game: Game, source: Source) -> Data:
    scenario = source.scenario(game)
    return {"town": scenario.town.name, **scenario.model_dump(include={"rules"})}


@operation
def describe(game: Game, clause: Data) -> str:
    return forms.describe(clause)


@operation
def save(game: Game, source: Source, rules: list[Data]) -> str:
    return game.write_scenario(game.with_rules(source.scenario(game), rules))


@operation
def model(game: Game) -> Data:
    left = game.allowance()
    return {"model": game.model, "own_model": game.own_model, "allowance": left and asdict(left)}


@operation
def bring_model(game: Game, provider: str, key: str, name: str) -> None:
    game.bring_model(provider, key, name)


@operation
def sign_in(game: Game, key: str, name: str) -> None:
    """The desk supplies `key`, from Hugging Face's sign-in."""
    if not key:
        raise BadInput("The sign-in did not go through; try again, or paste a token.")
    game.bring_model("huggingface", key, name)


@operation
def forget_model(game: Game) -> None:
    game.forget_model()
