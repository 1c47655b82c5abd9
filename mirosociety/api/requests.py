"""What a program may ask for. A field's docstring is its description in OpenAPI and in MCP."""

import json
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from mirosociety.errors import BadInput
from mirosociety.game import SHOCKS, Game
from mirosociety.genesis.audience import Segment
from mirosociety.genesis.audience_file import MOST_ROWS
from mirosociety.genesis.scenario_file import PRESETS, preset
from mirosociety.knowledge.canon import Outlook
from mirosociety.knowledge.files import Document
from mirosociety.views import Injection


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)


def example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Budget(Asked):
    max_dollars: float | None = None
    """The run pauses before it would cost more in all."""
    max_tokens: int | None = None
    """The run pauses before it would use more in all."""


class Paced(Asked):
    paced: bool = False
    """Play at a reader's pace, as the page does, and pause after 15 minutes with no reader."""


class Beginning(Budget):
    held: bool = False
    """Pause before the first round, so that events can be injected first."""


class Society(Beginning):
    preset: str | None = Field(None, json_schema_extra={"examples": [*PRESETS]})
    """A ready-made society, which needs no model."""
    rules: str | None = None
    """The society's rules in plain words, in any language. A model reads them and writes a town."""
    scenario: str | dict[str, Any] | None = None
    """A scenario file's YAML, or the same as a JSON object. Its clauses need no model."""
    settings: list[str] = Field([], max_length=12)
    """Parameters of the preset's arenas, such as "periods=6"."""
    population: int | None = None
    """How many citizens: 25, or as the preset has it."""
    days: int | None = None
    """How long it lasts, at three rounds a day: 30, or as the preset has it."""
    seed: int | None = None
    """The same seed gives the same luck. Random if left out."""
    speed: Literal["live", "fast"] = "live"
    """At fast, fewer citizens consult the model and fewer scenes are written, so it costs less."""
    instinct: bool = False
    """Play with no model calls: quick and free, but with no narrated scenes."""
    long_memory: bool = False
    """Citizens recall more, for a third more tokens. Choose it when the story matters."""
    tools: bool = False
    """Give citizens the tools that the host allows. A model must play the run."""

    def arguments(self, game: Game) -> dict[str, Any]:
        """For `Game.start` and `Game.estimate`."""
        if self.preset is not None and self.rules is not None:
            raise BadInput("Give either a preset or rules.")
        arguments = self.model_dump(include=set(Society.model_fields) - {"settings"})
        if (text := self.scenario) is not None:
            if self.preset is not None or self.rules is not None:
                raise BadInput("A scenario has its own town and rules; give no preset or rules.")
            text = text if isinstance(text, str) else json.dumps(text, ensure_ascii=False)
            arguments["scenario"] = game.read_scenario(text.encode(errors="ignore"))
        if not self.settings:
            return arguments
        if not self.preset:
            raise BadInput("Settings go with a preset; a scenario holds its own.")
        return arguments | {"scenario": game.with_parameters(preset(self.preset), self.settings)}


class Start(Paced, Society):
    """Give a preset, rules, a scenario, or documents and a question."""

    model_config = example(preset="no-lies", population=12, days=10, seed=1)
    documents: list[Document] = []
    """Texts to draw a society from. POST /api/document gives the text of a PDF or DOCX."""
    question: str = ""
    """What the society should help to answer, with documents or alone."""
    outlook: Outlook = "neutral"
    """Which of the three scenarios drawn from the documents or the question is played."""
    audience: list[Segment] = Field([], max_length=MOST_ROWS)
    """Kinds of people who shape the unnamed citizens. POST /api/audience reads them from a table."""
    arenas: list[str] = Field([], max_length=12)
    """All that the society is to have, in place of its usual ones, such as "town" and "feed"."""
    pressure: bool = True
    """Stir the town from outside when it is dull."""

    def arguments(self, game: Game) -> dict[str, Any]:
        arguments = super().arguments(game)
        arguments |= self.model_dump(include={"paced", "arenas", "pressure"})
        arguments["audience"] = self.audience
        if self.documents or self.question:
            arguments["brief"] = game.brief(self.documents, self.question, self.outlook)
        return arguments


class Resume(Paced, Budget):
    model_config = example(max_dollars=1)


class Speed(Asked):
    speed: Literal["live", "fast", "jump"]
    """Jump goes at fast to the next event of note, and then at live."""


class Question(Asked):
    model_config = example(question="What do you think of the rules?")
    question: str
    day: int | None = None
    """Ask them as they were at the end of this day, and not as they are now."""


class Survey(Question):
    faction: int | None = None
    """The id of the only faction to ask, as an agent's profile gives it."""


class Happening(Asked):
    """Give exactly one of text, shock and rumour."""

    model_config = example(shock="drought")
    text: str | None = None
    """What happens, in plain words. A model turns it into effects."""
    shock: str | None = Field(None, json_schema_extra={"examples": [*SHOCKS]})
    """The name of a ready-made event, which needs no model."""
    rumour: str | None = None
    """Something that a few citizens hear said, true or not. It needs no model."""
    to: list[int] | None = None
    """The ids of the citizens whom a text affects or a rumour reaches."""

    def inject(self, game: Game, id: str) -> Injection:
        match self.text, self.shock, self.rumour:
            case str(text), None, None:
                return game.inject(id, text, self.to)
            case None, None, str(rumour):
                return game.rumour(id, rumour, self.to)
            case None, str(shock), None if self.to is None:
                return game.shock(id, shock)
            case None, str(), None:
                raise BadInput("A shock chooses whom it strikes; leave out “to”.")
        raise BadInput("Give exactly one of text, shock and rumour.")


class Branch(Beginning):
    day: int
    """The last day that the fork shares with its parent; 0 for none."""
    change: str | None = None
    """What is different from then on, in plain words. A model turns it into effects."""
    days: int | None = None
    """The day on which the fork ends: the parent's last, if left out."""


class Fork(Paced, Branch):
    model_config = example(day=3, change="Lying is allowed again.")
    rules: list[dict[str, Any]] | None = None
    """Every rule that is to be in force, with its clauses, as in a scenario. It needs no model."""


class Writing(Asked):
    fresh: bool = False
    """Have the model write another, even if its last is up to date."""


class Sharing(Asked):
    model_config = example(days=7)
    days: float | None = None
    """How long the link lasts: until it is revoked, if left out."""


class Key(Asked):
    provider: str
    """One of the `providers` of GET /api/model."""
    key: str = Field(repr=False, json_schema_extra={"format": "password"})
    """Held in memory for 8 hours, and sent only to that provider."""
    model: str = ""
    """The provider's first suggestion, if left out."""
