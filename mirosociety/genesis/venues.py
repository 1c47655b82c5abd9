"""Arenas that a user chooses by name. For those online, a model sets the terms of the argument."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from pydantic import Field, JsonValue, ValidationError

from mirosociety.arenas.playbill import TOOLS, playable, playbill
from mirosociety.errors import BadInput
from mirosociety.llm import Client, Contract, Prompt, Rows, Words
from mirosociety.minds import briefing
from mirosociety.world.scenario import Scenario, Staging, Venue

S = TypeVar("S", bound=Staging)
LEAST_ODDS = 0.05
Points = Annotated[list[Annotated[str, Field(min_length=1), Words(110)]], Rows(6, 8)]


class Dispute(Contract):
    topic: int
    question: Annotated[str, Field(min_length=1), Words(140)]
    percent: Annotated[float, Field(ge=0, le=100)]
    pros: Points
    cons: Points


def venues(names: Sequence[str], base: Scenario | None, days: int) -> list[Venue]:
    """Those that `base` already has keep their parameters. A new market closes on the last day."""
    if TOOLS in names:
        raise BadInput("Tools are asked for apart from the arenas, as by --tools.")
    known = {"prediction": Venue(name="prediction", parameters={"day": days})}
    known |= {venue.name: venue for venue in base.arenas} if base else {}
    try:
        chosen = [known.get(name) or Venue(name=name) for name in names]
        playable(Staging(**{**dict(base.staging if base else Staging()), "arenas": chosen}))
    except ValidationError:
        raise BadInput("Name from 1 to 12 arenas, such as feed, forum and prediction.") from None
    return chosen


def equipped(staging: S, tools: Venue | None) -> S:
    """With these tools and no others: those that a scenario declares were some other run's."""
    fields = {name: getattr(staging, name) for name in type(staging).model_fields}
    arenas = [venue for venue in staging.arenas if venue.name != TOOLS]
    try:
        return staging.model_validate(fields | {"arenas": [*arenas, tools] if tools else arenas})
    except ValidationError:
        raise BadInput("Tools go beside 1 to 11 other arenas.") from None


async def staged(
    client: Client | None, scenario: Scenario, arenas: Sequence[Venue], asked: str
) -> Scenario:
    """`asked` is all that the user wrote. Without a model, the market asks about the majority."""
    scenario = Scenario(**{**dict(scenario), "arenas": arenas})
    online = {arena.name for arena in playbill(scenario.staging).arenas if arena.remote}
    town = scenario.town
    if not (client and online and town.tensions) or any(t.pros for t in town.tensions):
        return scenario
    system = (
        "A simulated town argues online, and bets on one question. topic: the number of the topic"
        " nearest to what the user wants to know. question: one sharp yes-or-no question about it,"
        " with a calendar date and a test that anyone could check; YES must be what those for the"
        " topic hope for. percent: your honest chance of YES. pros, cons: what different people"
        " would post for and against the topic, each concrete and able to stand alone."
        f" Reply in JSON, with text in {briefing.tongue(town)}."
    )
    listed = (f"Topic {n}: {t.topic}. {t.text}" for n, t in enumerate(town.tensions, 1))
    user = briefing.paragraphs(
        f"The user wrote:\n{asked}", f"{town.name}. {town.description}", *listed
    )
    dispute = await client.ask(Prompt("world", system, user, 900), Dispute, essential=True)
    assert dispute
    topic = dispute.topic if 1 <= dispute.topic <= len(town.tensions) else 1
    tensions = list(town.tensions)
    tensions[topic - 1] = tensions[topic - 1].model_copy(
        update={"pros": dispute.pros, "cons": dispute.cons}
    )
    # A small model may give a probability where a percentage was asked for.
    odds = dispute.percent if dispute.percent < 1 else dispute.percent / 100
    opening = min(1 - LEAST_ODDS, max(LEAST_ODDS, odds))

    def with_terms(venue: Venue) -> Venue:
        terms: dict[str, JsonValue] = {"topic": topic} if venue.name in online else {}
        if venue.name == "prediction":
            terms |= {"question": dispute.question, "opening": opening}
        return Venue(name=venue.name, parameters=terms | venue.parameters)

    town = town.model_copy(update={"tensions": tensions})
    return Scenario(**{**dict(scenario), "town": town, "arenas": [*map(with_terms, arenas)]})
