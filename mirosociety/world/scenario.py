"""A society before anything has happened: its town, its rules and its people."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StringConstraints, model_validator

from mirosociety.errors import BadInput
from mirosociety.world.clauses import Clause, PlaceKind
from mirosociety.world.events import MOST_AMOUNT, Argument, Choice, Side

MOST_CITIZENS = 1000
MOST_DAYS = 3650
USUAL_POPULATION, USUAL_DAYS = 25, 30
MOST_RULES = 60
MOST_RULE_CHARACTERS = 3000  # all rules together: every prompt carries them

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=600)]
Trait = Annotated[float, Field(ge=0, le=1)]
Product = Literal["food", "goods", "money", "knowledge"]
NameOrder = Literal["given family", "family given", "familygiven"]
TieKind = Literal["family", "work", "rivalry"]
Temperament = Literal["believer", "pragmatist", "dissenter", "resister", "exploiter", "indifferent"]
TEMPERAMENTS: tuple[Temperament, ...] = get_args(Temperament)


def shorten(text: str, most: int) -> str:
    """Cut at a word, where the script has spaces."""
    return text if len(text) <= most else text[: most - 1].rsplit(" ", 1)[0] + "…"


class Mistake(BadInput):
    """A fault in how the parts of a scenario fit together, with the path to the field at fault."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path

    @property
    def field(self) -> str:
        return field_at(self.path)


def field_at(path: tuple[str | int, ...]) -> str:
    """Rows count from 1, as a person would count them."""
    return "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path)[1:]


def predicate(message: str) -> str:
    """One of pydantic's messages, cut so that it can follow the name of a field."""
    return message.removeprefix("Input ").removeprefix("String ").split(", unable")[0]


class Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False
    )


class Rule(Part):
    """A rule in its author's words. With no clauses, all of it is role-played."""

    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    clauses: Annotated[list[Clause], Field(max_length=12)] = []
    role_played: Text = ""  # what the clauses leave out

    @property
    def acted(self) -> bool:
        """Whether some of it is left to role-play."""
        return bool(self.role_played or not self.clauses)

    @property
    def excerpt(self) -> str:
        """Short enough to quote in a line."""
        return shorten(self.text, 70)

    @property
    def natural(self) -> bool:
        return any(clause.natural for clause in self.clauses)


class Site(Part):
    name: Name
    kind: PlaceKind


class Role(Part):
    name: Name
    makes: Product


class Tension(Part):
    text: Text
    topic: Name  # what people are for or against: "opening the archive"
    pros: Annotated[list[Text], Field(max_length=40)] = []  # what instinct posts online, for it
    cons: Annotated[list[Text], Field(max_length=40)] = []  # and against it


class Town(Part):
    name: Name
    description: Text = ""
    language: Annotated[str, StringConstraints(max_length=16)] = ""  # ISO 639-1, if known
    places: Annotated[list[Site], Field(max_length=20)]
    resources: dict[Name, Name] = {}  # what the town calls each
    roles: Annotated[list[Role], Field(min_length=1, max_length=100)]
    tensions: Annotated[list[Tension], Field(max_length=4)] = []

    @model_validator(mode="after")
    def _has_every_kind_of_place(self) -> Self:
        kinds = {place.kind for place in self.places}
        if missing := [kind for kind in get_args(PlaceKind) if kind not in kinds]:
            raise Mistake(f"needs a place of each kind, and lacks {', '.join(missing)}", "places")
        return self

    def calls(self, resource: str) -> str:
        return self.resources.get(resource, resource)


class Traits(Part):
    honesty: Trait
    ambition: Trait
    empathy: Trait
    confrontation: Trait
    conformity: Trait

    @model_validator(mode="before")
    @classmethod
    def _or_big_five(cls, value: object) -> object:
        if isinstance(value, dict) and value.keys() & BigFive.model_fields.keys():
            return BigFive.model_validate(value).traits.model_dump()
        return value


class BigFive(Part):
    openness: Trait
    conscientiousness: Trait
    extraversion: Trait
    agreeableness: Trait
    neuroticism: Trait

    @property
    def traits(self) -> Traits:
        """A convention, not a finding: each trait is the mean of the scores nearest to it."""
        care, warmth, drive = self.conscientiousness, self.agreeableness, self.extraversion
        return Traits(
            honesty=round((care + warmth) / 2, 2),
            ambition=round((care + drive) / 2, 2),
            empathy=warmth,
            confrontation=round((drive + self.neuroticism + 1 - warmth) / 3, 2),
            conformity=round((care + 1 - self.openness) / 2, 2),
        )


class Bond(Part):
    to: int  # a persona's id
    kind: TieKind


class Persona(Part):
    id: Annotated[int, Field(ge=1, le=100_000)]
    name: Name
    role: Name
    age: Annotated[int, Field(ge=18, le=75)] = 40
    temperament: Temperament
    traits: Traits
    background: Text = ""
    voice: Text = ""
    goals: Annotated[list[Text], Field(max_length=3)] = []
    beliefs: Annotated[list[Text], Field(max_length=5)] = []
    ties: Annotated[list[Bond], Field(max_length=12)] = []
    institution: bool = False  # a firm, an office or a newspaper, which speaks as "we"
    # On the town's tensions in order, from -1 to 1. Those that are left out are drawn.
    stands: list[Annotated[float, Field(ge=-1, le=1)]] = Field(
        default_factory=list, exclude_if=lambda stands: not stands
    )


class Names(Part):
    """What citizens beyond the written cast are called."""

    given: Annotated[list[Name], Field(max_length=500)] = []
    family: Annotated[list[Name], Field(max_length=500)] = []
    order: NameOrder = "given family"


class Venue(Part):
    """An arena, by the name under which it is installed."""

    name: Name
    parameters: dict[str, JsonValue] = {}

    @model_validator(mode="before")
    @classmethod
    def _by_name_alone(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value


class Cue(Part):
    """What a citizen does in one round or, with none given, in every other round that allows it."""

    citizen: int
    round: Annotated[int, Field(ge=1)] | None = None
    action: Name
    target: Annotated[int, Field(ge=0, le=MOST_AMOUNT)] | None = None
    side: Side = "none"
    item: Name | None = None
    amount: Annotated[int, Field(ge=-MOST_AMOUNT, le=MOST_AMOUNT)] = 0
    words: Text = ""
    arguments: dict[str, Argument] = {}

    @property
    def choice(self) -> Choice:
        return Choice(**self.model_dump(exclude={"citizen", "round"}), by="script")


class Staging(Part):
    """What can be done in a society, and what is scripted."""

    arenas: Annotated[list[Venue], Field(min_length=1, max_length=12)] = [
        Venue(name=name) for name in ("talk", "town", "politics")
    ]
    allow: list[Name] | None = None
    deny: list[Name] = []
    script: Annotated[list[Cue], Field(max_length=10_000)] = []

    @cached_property
    def key(self) -> str:
        return self.model_dump_json()

    @cached_property
    def cues(self) -> dict[tuple[int, int | None], list[Cue]]:
        cues: dict[tuple[int, int | None], list[Cue]] = {}
        for cue in self.script:
            cues.setdefault((cue.citizen, cue.round), []).append(cue)
        return cues


class Scenario(Staging):
    title: Text = ""
    teaser: Text = ""
    population: Annotated[int, Field(ge=2, le=MOST_CITIZENS)] | None = None  # else its cast's size
    days: Annotated[int, Field(ge=1, le=MOST_DAYS)] = USUAL_DAYS
    rules: Annotated[list[Rule], Field(max_length=MOST_RULES)] = []
    town: Town
    names: Names = Names()
    cast: Annotated[list[Persona], Field(max_length=MOST_CITIZENS)] = []

    @property
    def usual_population(self) -> int:
        return self.population or (len(self.cast) if len(self.cast) > 1 else USUAL_POPULATION)

    @property
    def staging(self) -> Staging:
        return Staging(**{name: getattr(self, name) for name in Staging.model_fields})

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if sum(len(rule.text) for rule in self.rules) > MOST_RULE_CHARACTERS:
            raise Mistake(f"may have at most {MOST_RULE_CHARACTERS:,} characters in all", "rules")
        roles, ids = {role.name for role in self.town.roles}, Counter(p.id for p in self.cast)
        for row, cue in enumerate(self.script):
            if cue.citizen not in ids:
                raise Mistake(f"no citizen has id {cue.citizen}", "script", row, "citizen")
        for row, persona in enumerate(self.cast):
            if ids[persona.id] > 1:
                raise Mistake(f"{persona.id} is the id of two citizens", "cast", row, "id")
            if persona.role not in roles:
                raise Mistake(f"“{persona.role}” is not in town.roles", "cast", row, "role")
            for index, tie in enumerate(persona.ties):
                if tie.to not in ids or tie.to == persona.id:
                    raise Mistake(f"no other citizen has id {tie.to}", "cast", row, "ties", index)
        return self
