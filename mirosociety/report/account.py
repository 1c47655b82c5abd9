"""The report from the record alone. A model's report is this one with its prose replaced."""

from itertools import pairwise
from statistics import fmean

from mirosociety.arenas.playbill import results
from mirosociety.engine import quality
from mirosociety.engine.metrics import HEADLINE, METRICS
from mirosociety.genesis.portraits import SIMULATED
from mirosociety.law.stage import topics
from mirosociety.report import findings
from mirosociety.report.chronicle import Chronicle, Fact, fact_of, in_order, varied
from mirosociety.report.shape import (
    NOT_A_FORECAST,
    Claim,
    Group,
    Law,
    Period,
    Report,
    Series,
    Sparkline,
    Volatility,
)
from mirosociety.story.readings import readings
from mirosociety.world.clock import day_of
from mirosociety.world.events import Event
from mirosociety.world.state import THE_RULES

FROM_THE_RECORD = "Built from the record alone: every sentence is a count, a measure or an event."
KEY_MOMENTS, STRETCHES = 8, 5
STRIFE = 0.4  # conflict begins at nothing, so it is judged by its level and not by its rise
TURNS = {
    "prosperity": ("grew richer", "grew poorer"),
    "trust": ("learnt to trust", "lost its trust"),
    "freedom": ("grew freer", "grew less free"),
}


def key_events(run: Chronicle) -> list[Event]:
    """Among equals the earliest would always win, so each stretch of the run gives its own."""
    most, picked = min(KEY_MOMENTS, run.day + 2), list[Event]()
    edges = sorted({round(run.day * part / STRETCHES) for part in range(STRETCHES + 1)})
    for before, last in pairwise(edges):
        picked += varied(run.events(before + 1, last), 1, picked)
    return in_order(picked + varied(run.events(1, run.day), most - len(picked), picked))


def period_facts(run: Chronicle, first: int, last: int) -> list[Fact]:
    events = in_order(varied(run.events(first, last), 3))
    return [*map(fact_of, events), findings.business(run, first, last)]


def account(run: Chronicle) -> Report:
    def claim(fact: Fact) -> Claim:
        return run.claim(fact.line, fact.events)

    end, stances, laws = run.end, run.stances(), _laws(run)
    winners, losers = findings.fortunes(run)
    surprise, decisions = findings.surprise(run), end.tally.decisions
    movers = findings.movers(run, 1, run.day, [*HEADLINE, "gini", "polarisation"])
    return Report(
        round=end.round,
        day=run.day,
        town=end.town.name,
        setting=end.town.description,
        population=len(run.start.residents),
        title=claim(_title(run)),
        story=[*map(claim, findings.overview(run))],
        key_moments=[run.claim(event.line, [event]) for event in key_events(run)],
        surprise=claim(surprise) if surprise else None,
        trends=[claim(findings.course(run, name, 1, run.day)) for name in movers[:4]],
        periods=[Period(*span, [*map(claim, period_facts(run, *span))]) for span in run.periods],
        series=[
            Series(
                name, findings.label(name).capitalize(), meaning, [row[name] for row in run.metrics]
            )
            for name, meaning in METRICS.items()
        ],
        factions=_groups(run),
        rules=[law for law in laws if law.passed_day is None],
        laws=[law for law in laws if law.passed_day is not None],
        winners=[*map(claim, winners)],
        losers=[*map(claim, losers)],
        peak=claim(findings.peak(run)),
        volatility=_volatility(run),
        stance_days=list(stances),
        stances=[
            Sparkline(c.id, c.name, c.role, [day.get(c.id) for day in stances.values()])
            for c in sorted(end.citizens.values(), key=lambda c: -c.stances[THE_RULES].value)
        ],
        warnings=quality.warnings(end),
        model_share=decisions["model"] / max(1, sum(decisions.values())),
        moments=dict(run.moments),
        provenance=FROM_THE_RECORD,
        results=results(end),
        notice=_notice(run),
    )


def _notice(run: Chronicle) -> str:
    """A model's prose may drop the label from a real name, so every report says it outright."""
    names = (citizen.name for citizen in run.end.citizens.values())
    real = ", ".join(name.removesuffix(SIMULATED) for name in names if name.endswith(SIMULATED))
    warning = f" Nothing here was really said or done by these, who are only simulated: {real}."
    return NOT_A_FORECAST + warning * bool(real)


def _title(run: Chronicle) -> Fact:
    if run.end.ending:
        last = varied(run.events(run.day, run.day), 1)
        return Fact("title", [f"{run.end.town.name}: {run.end.ending.removesuffix('.')}"], last)
    (pro, con), (pro_now, con_now) = findings.sides(run.start), findings.sides(run.end)
    margin = 0.1 * len(run.end.residents)
    if pro_now - con_now > margin:
        verdict = "stood by its rules" if pro - con > margin else "came round to its rules"
    elif con_now - pro_now > margin:
        verdict = "never accepted its rules" if con - pro > margin else "turned against its rules"
    else:
        verdict = "was divided over its rules"
    metric = findings.movers(run, 1, run.day, list(TURNS))[0]
    change = run.metrics[-1][metric] - run.metrics[0][metric]
    turn = f" and {TURNS[metric][change < 0]}" * (abs(change) >= 2 * findings.STILL)
    if fmean(row["conflict"] for row in run.metrics[len(run.metrics) // 2 :]) > STRIFE:
        turn = " and fell to quarrelling"
    return Fact("title", [f"{run.end.town.name} {verdict}{turn}"], findings.opinion(run).events)


def _groups(run: Chronicle) -> list[Group]:
    named = topics(run.end)
    groups = [
        Group(
            name=faction.name,
            purpose=f"{'for' if faction.side > 0 else 'against'} {named[faction.topic]}",
            founder=run.end.name(faction.founder),
            founded_day=day_of(faction.founded),
            ended_day=day_of(ending.round) if ending else None,
            peak=faction.peak,
            members=0 if ending else len(faction.members),
            cites=run.cite(findings.founding(run, faction.founder, faction.founded)),
        )
        for faction, ending in run.factions.values()
    ]
    return sorted(groups, key=lambda group: (-group.peak, group.founded_day))


def _laws(run: Chronicle) -> list[Law]:
    return [
        Law(
            text=law.text,
            mark=law.mark,
            passed_day=None if law.id in run.start.statutes else law.passed_day or 1,
            repealed_day=law.repealed_day,
            proposer=run.end.name(law.proposer) if law.proposer else None,
            broken=law.broken,
            punished=law.punished,
            cites=run.cite(event for event in run.milestones if event.rule == law.id),
        )
        for law in readings(run.end)
    ]


def _volatility(run: Chronicle) -> Volatility:
    moves = [fmean(abs(b[m] - a[m]) for m in HEADLINE) for a, b in pairwise(run.metrics)]
    value, half = fmean(moves), len(moves) // 2
    text = f"The five main measures moved by {value:.3f} a day on average"
    if not half:
        return Volatility(value, "steady", f"{text}.")
    early, late = fmean(moves[:half]), fmean(moves[half:])
    text += f": {early:.3f} in the first half of the run and {late:.3f} in the second."
    if late > 1.2 * early:
        return Volatility(value, "rising", f"The town grew more restless. {text}")
    if late < early / 1.2:
        return Volatility(value, "falling", f"The town settled down. {text}")
    return Volatility(value, "steady", f"The pace of change held steady. {text}")
