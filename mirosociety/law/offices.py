"""Who counts as what: rich or poor, armed, ranked, entitled to decide."""

from collections.abc import Callable

from mirosociety.law.stage import Stage
from mirosociety.world import clauses as c
from mirosociety.world.clock import days
from mirosociety.world.events import roll_call
from mirosociety.world.scenario import Product
from mirosociety.world.state import Citizen, State

TERM = days(15)
TRADES: dict[Product, c.Who] = {
    "food": "farmers", "goods": "makers", "money": "merchants", "knowledge": "scholars",
}  # fmt: skip
TOP_RANK = 30
MOST_NAMED = 7


def _yardstick(state: State, by: str) -> Callable[[Citizen], float]:
    measures: dict[str, Callable[[Citizen], float]] = {
        "richest": state.wealth,
        "wealth": state.wealth,
        "oldest": lambda citizen: citizen.age,
        "age": lambda citizen: citizen.age,
        "youngest": lambda citizen: -citizen.age,
        "learned": lambda citizen: citizen.holdings["knowledge"],
        "knowledge": lambda citizen: citizen.holdings["knowledge"],
        "productive": lambda citizen: citizen.output,
        "output": lambda citizen: citizen.output,
        "lottery": lambda citizen: state.luck(citizen.id, "seat").draw(),
    }
    return measures.get(by, lambda citizen: citizen.holdings["influence"])


def appoint(stage: Stage) -> None:
    """Bring seats, classes and weapons into line with the rules, before anyone acts."""
    _seat(stage)
    classify(stage.state)
    _arm(stage)


def _seat(stage: Stage) -> None:
    state, government = stage.state, stage.law.government
    residents = state.residents
    if government.deciders in ("everyone", "nobody"):
        state.deciders = [citizen.id for citizen in residents if government.deciders == "everyone"]
        state.seated = ("", state.round)
        return
    form = f"{government.deciders} {government.seats}"
    for_life = government.deciders == "ruler"
    seated_as, since = state.seated
    if state.deciders and seated_as == form and (for_life or state.round < since + TERM):
        return
    ranked = sorted(residents, key=_yardstick(state, government.deciders), reverse=True)
    chosen = [citizen.id for citizen in ranked[: 1 if for_life else max(1, government.seats)]]
    if sorted(chosen) != sorted(state.deciders):
        named = roll_call(chosen[:MOST_NAMED]) + ["…"] * (len(chosen) > MOST_NAMED)
        stage.tell(
            "seated", 0.65, "The laws are now in the hands of {who}.", to=residents, who=named
        )
    state.deciders, state.seated = chosen, (form, state.round)


def classify(state: State) -> None:
    by_wealth = sorted(state.residents, key=state.wealth)
    fifth = max(1, len(by_wealth) // 5)
    deciders = set(state.deciders)
    for position, citizen in enumerate(by_wealth):
        tests: dict[c.Who, bool] = {
            "everyone": True,
            TRADES[citizen.makes]: True,
            "poor": position < fifth,
            "rich": position >= len(by_wealth) - fifth,
            "young": citizen.age < 30,
            "old": citizen.age >= 60,
            "deciders": citizen.id in deciders,
            "commoners": citizen.id not in deciders,
            "members": citizen.faction is not None,
            "offenders": state.round - citizen.punished <= days(30),
            "armed": citizen.holdings["weapons"] > 0,
        }
        citizen.classes = [who for who, holds in tests.items() if holds]


def _arm(stage: Stage) -> None:
    arms = stage.law.setting(c.Arms)
    who = arms.clause.who if arms else "nobody"
    changed = [
        citizen
        for citizen in stage.state.residents
        if (who in citizen.classes) != (citizen.holdings["weapons"] > 0)
    ]
    if not changed:
        return
    event = stage.tell("armed", 0.25, "Weapons were handed out or handed in, as the rules require.")
    for citizen in changed:
        held = citizen.holdings["weapons"]
        stage.adjust(event, citizen, "weapons", -held if held else 1)
    if arms:
        arms.bite(len(changed))
    classify(stage.state)


def rerank(stage: Stage) -> None:
    """Where a clause ties influence to some measure, set it by each citizen's place in that order."""
    state, rank = stage.state, stage.law.setting(c.Rank)
    if not rank:
        return
    ranked = sorted(state.residents, key=_yardstick(state, rank.clause.by))
    event = stage.tell(
        "ranked", 0.0, "Everyone's standing was set by the rules.", rule=rank.statute.id
    )
    for position, citizen in enumerate(ranked, start=1):
        height = 1 / 3 if rank.clause.by == "equal" else (position / len(ranked)) ** 2
        change = round(TOP_RANK * height) - citizen.holdings["influence"]
        stage.adjust(event, citizen, "influence", change)
    rank.bite(len(event.moves))
