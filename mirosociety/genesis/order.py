"""What a user asks for, checked at once and then made into a scenario with a full cast."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field

from mirosociety.arenas.playbill import playable
from mirosociety.errors import BadInput
from mirosociety.genesis.audience import Segment, shape
from mirosociety.genesis.casting import draw_cast, lend_words
from mirosociety.genesis.grounding import Brief, Grounds
from mirosociety.genesis.portraits import take_sides
from mirosociety.genesis.venues import equipped, staged
from mirosociety.genesis.writing import Label, write_society
from mirosociety.llm import Client, Contract, Prompt, Words
from mirosociety.llm.together import both, together
from mirosociety.minds.reading import read_rules, sentences
from mirosociety.world.scenario import (
    MOST_CITIZENS,
    MOST_DAYS,
    MOST_RULE_CHARACTERS,
    MOST_RULES,
    USUAL_DAYS,
    USUAL_POPULATION,
    Part,
    Persona,
    Rule,
    Scenario,
    Staging,
    Town,
    Venue,
)

MOST_SEED = 2**53 - 1  # what a page or a JSON reader can hold exactly


class Order(Part):
    """Stored with its run, so that a run interrupted while it is founded can start over."""

    base: Scenario | None  # the town and cast, unless a model is to write them
    rules: list[Rule | list[str]]  # already read, or sentences still to be read
    population: int
    seed: int
    pressure: bool
    mind: Literal["instinct", "local", "endpoint"] = "instinct"  # who writes and reads
    played_by_model: bool = False
    # Of a fork on instinct: the first days, which a model played.
    recorded_days: int = Field(default=0, ge=0)
    long_memory: bool = False
    # Of a fork of another length: up to which day its past was planned to last how many days.
    plans: Sequence[tuple[int, int]] = Field(default=(), exclude_if=lambda plans: not plans)
    unnamed: bool = False  # `base` only lends its places and people
    brief: Brief | None = Field(default=None, exclude_if=lambda brief: brief is None)
    audience: Sequence[Segment] = Field(default=(), exclude_if=lambda audience: not audience)
    arenas: Sequence[Venue] = Field(default=(), exclude_if=lambda arenas: not arenas)  # if chosen
    tools: Venue | None = Field(default=None, exclude_if=lambda tools: tools is None)

    @property
    def needs_model(self) -> bool:
        return self.base is None or any(isinstance(rule, list) for rule in self.rules)

    def days(self, asked: object) -> int:
        """As asked, or else as the scenario has it."""
        return check_days((self.base.days if self.base else USUAL_DAYS) if asked is None else asked)

    @property
    def staging(self) -> Staging:
        """As far as it is known before the town is written."""
        staging = self.base.staging if self.base else Staging()
        return Staging(**{**dict(staging), "arenas": self.arenas or staging.arenas})

    @property
    def text(self) -> str:
        return "\n".join(
            rule.text if isinstance(rule, Rule) else "\n".join(rule) for rule in self.rules
        )

    def forked(self, day: int, planned: int, days: int, on_instinct: bool) -> Self:
        """For a fork of so many `days`, from a run that was `planned` to last so many."""
        plans = [(min(until, day), length) for until, length in self.plans]
        if days != planned:
            plans.append((day, planned))
        update = {"plans": plans, "recorded_days": min(day, self.recorded_days)}
        if on_instinct and self.played_by_model:
            update |= {"mind": "instinct", "played_by_model": False, "recorded_days": day}
        return self.model_copy(update=update)

    def as_played(self, day: int, planned: int) -> tuple[bool, int]:
        """Whether a model played that day, and how many days the run was then to last."""
        length = next((length for until, length in self.plans if day <= until), planned)
        return self.played_by_model or day <= self.recorded_days, length

    def sparing(self, plain: Scenario) -> Self:
        """For a model too slow to write or play: it reads the rules and names the town."""
        lent = {} if self.base else {"base": plain, "unnamed": True}
        return self.model_copy(update={"mind": "local", **lent})


class Naming(Contract):
    name: Label
    description: Annotated[str, Words(120)] = ""


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, int | float) and least <= value <= most and value == int(value):
        return int(value)
    raise BadInput(f"{name} must be a whole number from {least:,} to {most:,}.")


def check_days(days: object) -> int:
    return whole_number("The number of days", days, 1, MOST_DAYS)


def make_order(
    text: str | None,
    base: Scenario | None,
    population: int | None,
    seed: int,
    pressure: bool,
    brief: Brief | None = None,
    audience: Sequence[Segment] = (),
) -> Order:
    """Lines of `text` that stand unchanged in `base` keep their clauses, and `base` its town."""
    rules: list[Rule | list[str]] = list(base.rules) if base else []
    if brief and base:
        raise BadInput("Documents make a town of their own, so leave out the preset or scenario.")
    if (text or "").strip() if brief else text is not None or base is None:
        rules = _split(text or "", {rule.text: rule for rule in base.rules} if base else {})
        if all(isinstance(rule, list) for rule in rules):
            base = None
    if base:
        base = equipped(base, None)
        playable(base.staging)
    if population is None:
        population = base.usual_population if base else USUAL_POPULATION
        if audience and base:  # which needs as many again beside those who are named
            population = min(MOST_CITIZENS, max(population, 2 * len(base.cast)))
    population = whole_number("The population", population, 2, MOST_CITIZENS)
    if base:
        _check_scripted(base, population)
    if audience and base and len(base.cast) >= population:
        raise BadInput(
            f"An audience shapes only unnamed citizens, and this town names {len(base.cast)};"
            " ask for a larger population."
        )
    return Order(
        brief=brief,
        audience=audience,
        base=base,
        rules=rules,
        population=population,
        seed=whole_number("The seed", seed, 0, MOST_SEED),
        pressure=pressure,
    )


def _check_scripted(scenario: Scenario, population: int) -> None:
    """A smaller population is the first few of the cast."""
    scripted = {cue.citizen for cue in scenario.script}
    for row, persona in reversed(list(enumerate(scenario.cast, 1))):
        if row > population and persona.id in scripted:
            raise BadInput(
                f"The script has a part for {persona.name}, so the population must be at least {row}."
            )


def _split(text: str, known: dict[str, Rule]) -> list[Rule | list[str]]:
    if len(text) > MOST_RULE_CHARACTERS:
        raise BadInput(
            f"The rules have {len(text):,} characters, and the most is {MOST_RULE_CHARACTERS:,}."
        )
    rules: list[Rule | list[str]] = []
    for line in text.encode(errors="ignore").decode().splitlines():
        if rule := known.get(line.strip()):
            rules.append(rule)
        elif rules and isinstance(rules[-1], list):
            rules[-1] += sentences(line)
        elif parts := sentences(line):
            rules.append(parts)
    if not rules:
        raise BadInput("Write at least one rule, or choose a preset.")
    if sum(len(rule) if isinstance(rule, list) else 1 for rule in rules) > MOST_RULES:
        raise BadInput(f"A town can have at most {MOST_RULES} rules; join or drop some sentences.")
    return rules


async def _named(client: Client, scenario: Scenario, rules: str) -> Scenario:
    system = "You name a small town that lives under the given rules. Reply in JSON."
    user = f"Rules:\n{rules}\n\nGive its name and a one-line description, in the rules' language."
    naming = await client.ask(Prompt("world", system, user, 120), Naming)
    town = scenario.town.model_copy(update=naming.model_dump() if naming else {})
    return scenario.model_copy(update={"town": town})


async def fulfil(
    order: Order,
    client: Client | None,
    on_town: Callable[[Town], None],
    on_arrival: Callable[[Persona], None],
    grounds: Grounds | None = None,
) -> Scenario:
    """The rules are read while the town and its people are written."""
    setting, named = order.text, grounds.people if grounds else []
    if grounds:
        order = order.model_copy(update={"rules": order.rules or [grounds.premise.rules]})
        setting = f"{order.text}\n\nSetting: {grounds.setting}"

    def populate(scenario: Scenario) -> Scenario:
        written = named or scenario.cast
        cast = draw_cast(
            scenario.model_copy(update={"cast": written}), order.population, order.seed
        )
        town = scenario.town
        if grounds:  # only now, so that nobody else is dealt their offices
            cast = grounds.as_written(cast)
            town = town.model_copy(update={"roles": grounds.trades(town.roles, cast)})
        scenario = scenario.model_copy(update={"town": town, "cast": cast})
        if order.audience:
            return shape(scenario, len(written), order.audience, order.seed)
        return scenario

    async def read(rule: Rule | list[str]) -> list[Rule]:
        if isinstance(rule, Rule):
            return [rule]
        assert client
        return await read_rules(client, rule)

    async def people() -> Scenario:
        if scenario := order.base:
            if order.unnamed:
                assert client
                scenario = await _named(client, scenario, order.text)
            on_town(scenario.town)
            scenario = populate(scenario)
        else:
            assert client
            scenario = await write_society(
                client, setting, order.population, order.seed, populate, on_town, on_arrival
            )
            scenario = await take_sides(client, scenario, len(named))
        cast = lend_words(scenario.cast, order.seed, spared=len(named))
        return scenario.model_copy(update={"cast": cast, "population": None})

    rules, scenario = await both(together(map(read, order.rules)), people())
    if order.arenas:
        asked = f"{order.brief.question}\n{setting}" if order.brief else setting
        scenario = await staged(client, scenario, order.arenas, asked.strip())
    if order.tools:
        scenario = equipped(scenario, order.tools)
    return scenario.model_copy(update={"rules": [rule for group in rules for rule in group]})
