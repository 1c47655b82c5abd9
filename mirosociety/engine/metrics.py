"""Measures of a town, each from 0 to 1 and each read from the state alone."""

from math import sqrt
from typing import get_args

from mirosociety.arenas.playbill import playbill
from mirosociety.law.constitution import Constitution, Moment
from mirosociety.world.clauses import Closed, Conduct, Curfew, TownDeed
from mirosociety.world.clock import days
from mirosociety.world.state import THE_RULES, Citizen, State

METRICS = {
    "stability": "The average of two shares: how far citizens support the rules, and how many"
    " have neither protested nor broken a rule in the last three days.",
    "prosperity": "How well stocked the average citizen is in food, goods and money, where"
    " 8 food, 5 goods and 25 money each count as halfway.",
    "trust": "Of all the feeling in the ties between citizens, the share that is trust and not distrust.",
    "freedom": "The share of deeds that the average citizen may lawfully do, reduced by their"
    " fear; the confined count as zero.",
    "conflict": "The share of citizens who are in an open dispute, or who protested, did a wrong"
    " or suffered one in the last three days.",
    "gini": "Inequality of wealth at today's prices: 0 when all have the same, 1 when one has all.",
    "polarisation": "The standard deviation of citizens' stances, averaged over the topics.",
    "rule_breaking": "The share of citizens who have broken a rule in the last 30 days.",
    "largest_faction": "The share of citizens who belong to the largest group.",
}
HEADLINE = tuple(METRICS)[:5]
AMPLE_MONEY = 25
LIBERTIES = len(get_args(TownDeed)) + 2  # and to lie, and to go anywhere
LATELY = days(3)


def measure(state: State) -> dict[str, float]:
    people, law, now = state.residents, Constitution(state), state.round
    count = len(people)
    quarrelling = {id for dispute in state.disputes.values() for id in dispute.parties}
    halfway = {name: ware.ample for name, ware in state.wares.items()} | {"money": AMPLE_MONEY}
    support = calm = stocked = free = clashing = breaches = 0.0
    for citizen in people:
        held = citizen.holdings
        support += (citizen.stances[THE_RULES].value + 1) / 2
        calm += now - max([citizen.protested, *citizen.broke.values()]) >= LATELY
        stocked += sum(held[r] / (held[r] + half) for r, half in halfway.items()) / len(halfway)
        free += _freedom(state, law, citizen)
        clashing += (
            citizen.id in quarrelling or now - max(citizen.protested, citizen.clashed) < LATELY
        )
        breaches += any(now - when < days(30) for when in citizen.broke.values())
    trusts = [tie.trust for citizen in people for tie in citizen.ties.values()]
    warmth, chill = sum(t for t in trusts if t > 0), -sum(t for t in trusts if t < 0)
    topics = range(len(people[0].stances))
    spreads = [_spread([citizen.stances[topic].value for citizen in people]) for topic in topics]
    largest = max((len(faction.members) for faction in state.factions.values()), default=0)
    values = {
        "stability": (support + calm) / (2 * count),
        "prosperity": stocked / count,
        "trust": warmth / (warmth + chill) if warmth + chill else 0.5,
        "freedom": free / count,
        "conflict": clashing / count,
        "gini": gini([state.wealth(citizen) for citizen in people]),
        "polarisation": sum(spreads) / len(spreads),
        "rule_breaking": breaches / count,
        "largest_faction": largest / count,
    }
    for arena in playbill(state.staging).arenas:
        values |= arena.measure(state)
    return {name: round(value, 4) for name, value in values.items()}


def _freedom(state: State, law: Constitution, citizen: Citizen) -> float:
    if citizen.confined_until > state.round:
        return 0.0
    moment = Moment(citizen, state.round, state.places[citizen.place].kind, True)
    denied = set(law.bans(moment))
    denied.update(
        duty.clause.action
        for duty in law.all(Conduct)
        if duty.clause.duty == "must" and duty.clause.who in citizen.classes
    )
    if "commoners" in citizen.classes:
        denied.add("vote")
    if any(bound.clause.who in citizen.classes for bound in (*law.all(Curfew), *law.all(Closed))):
        denied.add("roam")
    return max(0, 1 - len(denied) / LIBERTIES) * (1 - citizen.fear)


def gini(values: list[float]) -> float:
    total, count = sum(values), len(values)
    ranked = sum((2 * rank - count - 1) * value for rank, value in enumerate(sorted(values), 1))
    return abs(ranked) / (total * (count - 1)) if total and count > 1 else 0.0


def _spread(values: list[float]) -> float:
    mean = sum(values) / len(values)
    return sqrt(sum((value - mean) ** 2 for value in values) / len(values))
