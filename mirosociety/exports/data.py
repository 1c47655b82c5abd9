"""Exports for programs and spreadsheets."""

import csv
import io
import json
from collections.abc import Iterator
from dataclasses import asdict

from mirosociety.exports.markup import cell, tag
from mirosociety.exports.subject import Subject
from mirosociety.genesis.scenario_file import write_scenario
from mirosociety.release import VERSION
from mirosociety.world.clock import ROUNDS_A_DAY, day_of, hour_of
from mirosociety.world.events import spell
from mirosociety.world.scenario import Scenario
from mirosociety.world.state import THE_RULES, Citizen, State

Row = dict[str, str | int | float]
TIE: Row = {"kind": "", "trust": 0.0}  # a sample, for the names and types of its fields
GRAPH_TYPES = {str: "string", int: "long", float: "double"}


def events(run: Subject) -> Iterator[str]:
    """JSON Lines, one event on each."""
    name = run.state.name
    for round, happened in run.record.events(1, run.summary.rounds):
        when = {"day": day_of(round), "time": hour_of(round)}
        rows = (
            {"id": event.id, **when, "text": spell(event.line, name), **_fields(event)}
            for event in happened
        )
        yield "".join(json.dumps(row, ensure_ascii=False, default=_fields) + "\n" for row in rows)


def _fields(data: object) -> dict[str, object]:
    """Like `asdict`, which would take most of the time in copying every list of witnesses."""
    return {name: getattr(data, name) for name in data.__slots__}  # type: ignore[attr-defined]


def daily_metrics(run: Subject) -> list[dict[str, float]]:
    rows = run.record.metrics(0, run.summary.rounds)
    return [{"day": day_of(round), **row} for round, row in rows if round % ROUNDS_A_DAY == 0]


def metrics(run: Subject) -> Iterator[str]:
    """CSV, one row for the end of each day. Day 0 is the town as it was founded."""
    text = io.StringIO()
    table = csv.DictWriter(text, ["day", *run.summary.metrics], lineterminator="\n")
    table.writeheader()
    table.writerows(daily_metrics(run))
    yield text.getvalue()


def people(state: State) -> list[Row]:
    return [_person(state, citizen) for citizen in state.citizens.values()]


def _person(state: State, c: Citizen) -> Row:
    first: Row = {
        "id": c.id,
        "name": c.name,
        "role": c.role,
        "age": c.age,
        "temperament": c.temperament,
        "faction": state.factions[c.faction].name if c.faction in state.factions else "",
        "stance": float(c.stances[THE_RULES].value),
        "mood": float(c.mood),
        "fear": float(c.fear),
        "wealth": round(float(state.wealth(c)), 2),
    }
    last: Row = {**c.traits.model_dump(), "gone": int(c.gone)}
    taken = {*first, *last, *TIE}  # a market's goods can be called anything
    held = {f"{name} held" if name in taken else name: n for name, n in c.holdings.items()}
    return {**first, **held, **last}


def citizens(run: Subject) -> Iterator[str]:
    """CSV. Text is quoted, so that no spreadsheet begins a new cell at a semicolon in it."""
    rows, text = people(run.state), io.StringIO()
    table = csv.DictWriter(text, list(rows[0]), lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    table.writerow({name: cell(name) for name in rows[0]})
    table.writerows({k: cell(v) if isinstance(v, str) else v for k, v in r.items()} for r in rows)
    yield text.getvalue()


def scenario(run: Subject) -> Iterator[str]:
    """YAML that `run --scenario` reads."""
    yield write_scenario(Scenario.model_validate_json(run.record.fact("scenario") or ""))


def graph(run: Subject) -> Iterator[str]:
    """GraphML: a node for each citizen, and an arrow for how far each trusts another."""

    def keys(of: str, row: Row) -> Iterator[str]:
        for name, value in row.items():
            about = {"for": of, "attr.name": name, "attr.type": GRAPH_TYPES[type(value)]}
            yield tag("key", id=name, **about)

    def data(row: Row) -> Iterator[str]:
        for name, value in row.items():
            yield tag("data", value if isinstance(value, str) else json.dumps(value), key=name)

    nodes = {str(row.pop("id")): row for row in people(run.state)}
    edges = (
        tag("edge", data({"kind": tie.kind, "trust": tie.trust}), source=id, target=other)
        for id, citizen in run.state.citizens.items()
        for other, tie in citizen.ties.items()
    )
    yield '<?xml version="1.0" encoding="UTF-8"?>\n' + tag(
        "graphml",
        keys("node", next(iter(nodes.values()))),
        keys("edge", TIE),
        tag(
            "graph",
            (tag("node", data(n), id=id) for id, n in nodes.items()),
            edges,
            edgedefault="directed",
        ),
        xmlns="http://graphml.graphdrawing.org/xmlns",
    )


def result(run: Subject) -> Iterator[str]:
    """JSON: how the run came out, for comparing it with others."""
    summary, report = run.summary, run.report
    outcome = {
        "title": report.title.text,
        "town": report.town,
        "rules": [rule.text for rule in report.rules],
        "population": summary.population,
        "days": report.day,
        "seed": summary.seed,
        "model": summary.model,
        "digest": summary.digest,
        "exported_by": VERSION,
        "decisions": summary.decisions,
        "model_share": report.model_share,
        "metrics": {
            s.name: {
                "start": s.values[0],
                "end": s.values[-1],
                "low": min(s.values),
                "high": max(s.values),
            }
            for s in report.series
        },
        "volatility": asdict(report.volatility),
        "peak": asdict(report.peak),
        "factions": [*map(asdict, report.factions)],
        "laws": [*map(asdict, report.laws)],
        "warnings": report.warnings,
        "notice": report.notice,
    }
    yield json.dumps(outcome, ensure_ascii=False, indent=2) + "\n"
