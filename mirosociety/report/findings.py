"""What can be counted in a run, put into sentences. A model is given these same sentences."""

from collections.abc import Sequence

from mirosociety.engine.metrics import HEADLINE
from mirosociety.report.chronicle import Chronicle, Fact, in_order, varied
from mirosociety.world.clock import day_of
from mirosociety.world.events import Event, Line
from mirosociety.world.state import THE_RULES, State

LEANING = 0.15  # a weaker stance is undecided
STILL = 0.03  # a smaller change in a metric is none
LABELS = {"gini": "inequality", "rule_breaking": "rule-breaking"}
WRONGS = {
    "take": ("theft", "thefts"),
    "threaten": ("threat", "threats"),
    "fight": ("fight", "fights"),
    "defaulted": ("unpaid debt", "unpaid debts"),
}
KINDNESSES = {
    "give": ("gift", "gifts"),
    "lend": ("loan", "loans"),
    "reconciled": ("reconciliation", "reconciliations"),
}
BUSINESS = {
    "passed": ("new law", "new laws"),
    "repealed": ("repeal", "repeals"),
    "protest": ("protest", "protests"),
    "dispute": ("quarrel", "quarrels"),
    "punished": ("punishment", "punishments"),
}
Nouns = dict[str, tuple[str, str]]


def label(metric: str) -> str:
    return LABELS.get(metric, metric.replace("_", " "))


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def sides(state: State) -> tuple[int, int]:
    """How many are for the rules, and how many against."""
    values = [citizen.stances[THE_RULES].value for citizen in state.residents]
    return sum(v > LEANING for v in values), sum(v < -LEANING for v in values)


def _tally(run: Chronicle, first: int, last: int, nouns: Nouns) -> str:
    counts = {kind: run.count(first, last, kind) for kind in nouns}
    return listed([counted(count, *nouns[kind]) for kind, count in counts.items() if count])


def _examples(run: Chronicle, first: int, last: int, *kinds: str) -> list[Event]:
    return in_order(varied(run.events(first, last, *kinds) or run.events(first, last), 2))


def _foremost(run: Chronicle, nouns: Nouns, more: str) -> tuple[Line, list[Event]]:
    """Who did the most of these, if anyone stands out."""
    totals = {id: sum(run.deeds[kind][id] for kind in nouns) for id in run.end.citizens}
    (most, who), (second, _) = sorted(((n, id) for id, n in totals.items()), reverse=True)[:2]
    if most < 2 or most == second:
        return [], []
    deed = next(run.first_deeds[kind, who] for kind in nouns if (kind, who) in run.first_deeds)
    return [" ", who, f" had a hand in {most:,} of them, {more}."], [deed]


def opinion(run: Chronicle) -> Fact:
    (pro, con), (pro_now, con_now) = sides(run.start), sides(run.end)
    after = (
        f"On day {run.day} the count stood just the same."
        if (pro, con) == (pro_now, con_now)
        else f"By day {run.day} it was {pro_now:,} for and {con_now:,} against."
    )
    protests = run.count(1, run.day, "protest")
    text = (
        f"{run.end.town.name} began with {len(run.start.residents):,} people, {pro:,} of them for"
        f" its rules and {con:,} against. {after}"
    )
    if protests:
        text += f" Along the way came {counted(protests, 'protest')}."
    return Fact("opinion", [text], _examples(run, 1, run.day, "protest", "speak", "converted"))


def lawmaking(run: Chronicle) -> Fact | None:
    passed, repealed, lost = (run.count(1, run.day, k) for k in ("passed", "repealed", "rejected"))
    if not passed + repealed + lost:
        return None
    deeds = [
        f"passed {counted(passed, 'law')}" * bool(passed),
        f"struck out {counted(repealed, 'rule')}" * bool(repealed),
        f"turned down {counted(lost, 'proposal')}" * bool(lost),
    ]
    line: Line = [f"The town {listed([deed for deed in deeds if deed])}."]
    first = next((event for event in run.milestones if event.kind == "passed"), None)
    if not (first and (statute := run.end.statutes.get(first.rule or 0))):
        return Fact("laws", line, _examples(run, 1, run.day, "passed", "repealed", "rejected"))
    line.append(f" Its first new law came on day {day_of(first.round)}")
    line += [", from ", statute.proposer] if statute.proposer else []
    return Fact("laws", [*line, f": “{statute.rule.text}”"], [first])


def founding(run: Chronicle, founder: int, round: int) -> list[Event]:
    return [e for e in run.milestones if e.round == round and e.actor == founder][:1]


def allegiance(run: Chronicle) -> Fact | None:
    if not run.factions:
        return None
    group, ending = max(run.factions.values(), key=lambda entry: entry[0].peak)
    opening = f"People banded into {len(run.factions):,} groups. The largest was"
    if len(run.factions) == 1:
        opening = "Only one group formed:"
    if ending:
        fate = f"was gone by day {day_of(ending.round)}"
    elif len(group.members) == group.peak:
        fate = "has them still"
    else:
        fate = f"has {len(group.members):,} now"
    line: Line = [
        f"{opening} {group.name}, which ",
        group.founder,
        f" founded on day {day_of(group.founded)}",
        f"; it grew to {group.peak:,} members, and {fate}."
        if group.peak > 1
        else " and nobody joined.",
    ]
    events = founding(run, group.founder, group.founded) + ([ending] if ending else [])
    return Fact("groups", line, events or _examples(run, 1, run.day, "founded", "join"))


def wrongdoing(run: Chronicle) -> Fact | None:
    if not (wrongs := _tally(run, 1, run.day, WRONGS)):
        return None
    who, deed = _foremost(run, WRONGS, "more than anyone else")
    punished = run.count(1, run.day, "punished")
    justice = f" The rules brought {counted(punished, 'punishment')} in all." * bool(punished)
    line = [f"Not everyone behaved: the record holds {wrongs}.", *who, justice]
    return Fact("wrongs", line, in_order([*deed, *_examples(run, 1, run.day, *WRONGS)]))


def kindness(run: Chronicle) -> Fact | None:
    if not (kindnesses := _tally(run, 1, run.day, KINDNESSES)):
        return None
    who, deed = _foremost(run, KINDNESSES, "and nobody did more")
    hungry = run.count(1, run.day, "hungry")
    want = f" Even so, someone went to bed hungry {counted(hungry, 'time')}." * (hungry > 1)
    line = [f"Neighbours also looked after each other, with {kindnesses}.", *who, want]
    return Fact("kindness", line, in_order([*deed, *_examples(run, 1, run.day, *KINDNESSES)]))


def upheaval(run: Chronicle) -> Fact | None:
    """So that the rules get no credit or blame for what was done to the town."""
    shocks = [e for e in run.events(1, run.day) if e.outside and e.follows is None]
    if not shocks:
        return None
    [worst] = varied(shocks, 1)
    opening = f"Not all of it was the town's own doing. This came from outside on day {day_of(worst.round)}: "
    return Fact("shocks", [opening, *worst.line], [worst])


def overview(run: Chronicle) -> list[Fact]:
    findings = (opinion, lawmaking, allegiance, wrongdoing, kindness, upheaval)
    return [fact for find in findings if (fact := find(run))]


def business(run: Chronicle, first: int, last: int) -> Fact:
    nouns = BUSINESS | WRONGS
    tally = _tally(run, first, last, nouns) or "no law, protest, quarrel or theft"
    text = f"Days {first} to {last} saw {tally}." if last > first else f"Day {last} saw {tally}."
    return Fact(f"count{first}-{last}", [text], _examples(run, first, last, *nouns))


def movers(run: Chronicle, first: int, last: int, among: Sequence[str] = HEADLINE) -> list[str]:
    """Metrics, the most changed first."""
    before, after = run.metrics[first - 1], run.metrics[last]
    return sorted(among, key=lambda name: -abs(after[name] - before[name]))


def course(run: Chronicle, metric: str, first: int, last: int) -> Fact:
    """How a metric moved. It cites the main event of the day on which it moved most."""
    values = {day: round(run.metrics[day][metric], 2) for day in range(first - 1, last + 1)}
    start, end = values[first - 1], values[last]
    verb = "rose" if end > start else "fell"
    text = f"{label(metric).capitalize()} " + (
        f"{verb} from {start:.2f} to {end:.2f} by day {last}"
        if abs(end - start) >= STILL
        else f"stood at {end:.2f} on day {last}, about where it began"
    )
    far = max(
        values, key=lambda day: max(values[day] - max(start, end), min(start, end) - values[day])
    )
    if values[far] > max(start, end) + STILL:
        text += f", after a high of {values[far]:.2f} on day {far}"
    elif values[far] < min(start, end) - STILL:
        text += f", after a low of {values[far]:.2f} on day {far}"
    sharpest = max(range(first, last + 1), key=lambda day: abs(values[day] - values[day - 1]))
    return Fact(f"{metric}{first}-{last}", [f"{text}."], varied(run.events(sharpest, sharpest), 1))


def fortunes(run: Chronicle) -> tuple[list[Fact], list[Fact]]:
    """Those whose wealth grew most, and those whose wealth grew least."""
    start, end = run.start, run.end
    worth = {
        c.id: (round(start.wealth(start.citizens[c.id])), round(end.wealth(c)))
        for c in end.residents
        if c.id in start.citizens
    }

    def fact(id: int, gained: bool) -> Fact:
        before, after = worth[id]
        words = f", {end.citizens[id].role}, went from {before:,} to {after:,} {end.town.calls('money')} in wealth."
        dealing = run.dealings.get((id, gained))
        deeds = (
            [dealing[1]] if dealing else [e for (_, who), e in run.first_deeds.items() if who == id]
        )
        return Fact(f"wealth{id}", [id, words], deeds[:1] or _examples(run, run.day, run.day))

    ranked = sorted(worth, key=lambda id: worth[id][0] - worth[id][1])
    few = min(3, len(ranked) // 2)
    return [fact(id, True) for id in ranked[:few]], [fact(id, False) for id in ranked[::-1][:few]]


def surprise(run: Chronicle) -> Fact | None:
    return _undoing(run) or _change_of_sides(run) or _rarity(run)


def _undoing(run: Chronicle) -> Fact | None:
    for event in run.milestones:
        if event.kind == "repealed" and (statute := run.start.statutes.get(event.rule or 0)):
            text = f"On day {day_of(event.round)} the town undid a founding rule: “{statute.rule.text}”"
            return Fact("surprise", [text], [event])
    return None


def _change_of_sides(run: Chronicle) -> Fact | None:
    turns = []
    for citizen in run.end.residents:
        if citizen.id in run.start.citizens and citizen.id in run.last_words:
            then = run.start.citizens[citizen.id].stances[THE_RULES].value
            now = citizen.stances[THE_RULES].value
            if then * now < 0 and min(abs(then), abs(now)) > LEANING:
                turns.append((abs(now - then), citizen.id, now > 0))
    if not turns:
        return None
    _, id, now_for = max(turns)
    then_side, side = ("against", "for") if now_for else ("for", "against")
    words = f", {run.end.citizens[id].role}, began {then_side} the rules and ended {side} them."
    words += " Nobody who changed sides moved further."
    changes = [e for e in run.milestones if e.kind == "converted" and e.actor == id]
    return Fact("surprise", [id, words], changes[-1:] or [run.last_words[id]])


def _rarity(run: Chronicle) -> Fact | None:
    weighty = [e for e in run.events(1, run.day) if e.weight >= 0.6 and not e.outside]
    if not (once := [e for e in weighty if run.count(1, run.day, e.kind) == 1]):
        return None
    [event] = varied(once, 1)
    opening = f"Nothing else in the run was like this, on day {day_of(event.round)}: "
    return Fact("surprise", [opening, *event.line], [event])


def peak(run: Chronicle) -> Fact:
    events = varied(run.peak, 3)
    events = in_order([events[0], *(event for event in events if event.weight >= 0.4)])
    moment = run.moments[run.cite(events)[0]]
    line: Line = [f"The town was never busier than on the {moment.time} of day {moment.day}."]
    return Fact("peak", line + [part for event in events for part in (" ", *event.line)], events)
