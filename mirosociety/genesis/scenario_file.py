"""Scenarios as YAML, the presets among them. A mistake is reported with its line and field."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from mirosociety.arenas.playbill import playable, playbill
from mirosociety.errors import BadInput
from mirosociety.world.clauses import KINDS
from mirosociety.world.scenario import Mistake, Scenario, Staging, Venue, field_at, predicate

TOWNS = (
    "no-lies", "full-communism", "everyone-armed", "total-surveillance", "direct-democracy",
    "no-digital", "meritocracy", "anonymity",
)  # fmt: skip
ONLINE = (
    "corporate-crisis", "crypto-launch", "political-debate", "product-announcement",
    "campus-controversy", "historical-what-if",
)  # fmt: skip
PRESETS: tuple[str, ...] = (
    *TOWNS,
    *ONLINE,
    "wood",
    "resource-market",
    "workshop",
    "fishery",
    "public-goods",
    "dilemma",
)
MOST_BYTES = 2_000_000
MOST_DEPTH = 12
MOST_VALUES = 200_000  # with anchors expanded

# Every scalar stays text until a field says what it is: a town called No is not `false`.
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
Trail = tuple[str | int, ...]
Invalid = ValidationError | Mistake | list[ErrorDetails]


def preset(id: str) -> Scenario:
    if id not in PRESETS:
        raise BadInput(f"There is no preset called “{id[:40]}”; choose from {', '.join(PRESETS)}.")
    return _shipped(id)


def plain_town() -> Scenario:
    return _shipped("plain-town")


@cache
def _shipped(name: str) -> Scenario:
    package = Path(__file__).parents[1]
    # Inside the package once installed; beside it in a checkout.
    folder = package / "presets" if (package / "presets").is_dir() else package.parent / "presets"
    return read_scenario((folder / f"{name}.yaml").read_bytes())


def write_scenario(scenario: Scenario) -> str:
    data = scenario.model_dump(mode="json", exclude=set(Staging.model_fields))
    data |= scenario.staging.model_dump(mode="json", exclude_defaults=True)
    for rule in data["rules"]:
        rule["clauses"] = [{"kind": clause["kind"], **clause} for clause in rule["clauses"]]
    return yaml.safe_dump(
        data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )


def read_scenario(data: bytes) -> Scenario:
    """A file with rules alone is played in the plain town."""
    if len(data) > MOST_BYTES:
        raise BadInput(f"A scenario file may have at most {MOST_BYTES // 1_000_000} MB.")
    lines: dict[Trail, int] = {}
    fields = _value(root, (), lines, count()) if (root := _compose(data)) else None
    if not isinstance(fields, dict) or not fields:
        raise BadInput("Line 1: a scenario file starts with fields such as “rules:” and “town:”.")
    if isinstance(rules := fields.get("rules"), list):
        fields["rules"] = [{"text": rule} if isinstance(rule, str) else rule for rule in rules]
    if "town" not in fields:
        fields = plain_town().model_dump(include={"town", "names", "cast"}) | fields
    try:
        scenario = Scenario.model_validate(fields)
        playbill(scenario.staging)
        return scenario
    except (ValidationError, Mistake) as error:
        trail, complaint = _first_mistake(error)
        line = next(lines[trail[:end]] for end in range(len(trail), -1, -1) if trail[:end] in lines)
        raise BadInput(f"Line {line}, {field_at(trail)}: {complaint}.") from None


def with_rules(scenario: Scenario, rules: Sequence[Any]) -> Scenario:
    try:
        return Scenario.model_validate({**dict(scenario), "rules": rules})
    except ValidationError as error:
        raise explain(error) from None


def with_parameters(scenario: Scenario, settings: Sequence[str]) -> Scenario:
    """Each setting is "name=value", for whichever of the scenario's arenas has that parameter."""
    known = [arena.Parameters.model_fields for arena in playable(scenario.staging).arenas]
    values = [dict(venue.parameters) for venue in scenario.arenas]
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        if not (rows := [row for row, fields in enumerate(known) if name in fields]):
            names = ", ".join(name for fields in known for name in fields) or "none"
            raise BadInput(
                f"There is no parameter called “{name[:40]}”; this scenario has {names}."
            )
        for row in rows:
            values[row][name] = value
    arenas = [
        Venue(name=v.name, parameters=p) for v, p in zip(scenario.arenas, values, strict=True)
    ]
    scenario = scenario.model_copy(update={"arenas": arenas})
    playable(scenario.staging)
    return scenario


def explain(error: Invalid) -> BadInput:
    trail, complaint = _first_mistake(error)
    return BadInput(f"In {field_at(trail)}: {complaint}.")


def _compose(data: bytes) -> yaml.Node | None:
    try:
        node: yaml.Node | None = yaml.compose(data, Loader)
        return node
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line if mark else 0
        found = [*data.splitlines()[line : line + 1], b""][0][:60].decode(errors="replace")
        hint = "indent with plain spaces, and put quotes around text that holds “: ”"
        raise BadInput(
            f"Line {line + 1} is not valid YAML ({error.problem}): {found!r}; {hint}."
        ) from None
    except yaml.YAMLError:
        raise BadInput("The scenario file is not UTF-8 text; save it as UTF-8.") from None


def _value(node: yaml.Node, trail: Trail, lines: dict[Trail, int], counter: Iterator[int]) -> Any:
    lines.setdefault(trail, node.start_mark.line + 1)
    if next(counter) > MOST_VALUES or len(trail) > MOST_DEPTH:
        raise BadInput(
            f"Line {lines[trail]}: the file nests too deep, or its anchors expand too far."
        )
    if isinstance(node, yaml.SequenceNode):
        return [
            _value(row, (*trail, index), lines, counter) for index, row in enumerate(node.value)
        ]
    if not isinstance(node, yaml.MappingNode):
        if "clauses" not in trail:
            return node.value
        # A clause holds only numbers and words of the vocabulary, so “Fine.” and “50%” are clear.
        return normalize("NFKC", node.value).lower().rstrip(" .%")
    fields = {}
    for key, value in node.value:
        here, line = (*trail, str(key.value)[:40]), key.start_mark.line + 1
        if here in lines:
            raise BadInput(
                f"Line {line}, {field_at(here)}: it was already given on line {lines[here]}."
            )
        lines[here] = line
        if not _is_null(value):
            fields[here[-1]] = _value(value, here, lines, counter)
    return fields


def _is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")


def _first_mistake(error: Invalid) -> tuple[Trail, str]:
    if isinstance(error, Mistake):
        return error.path, str(error)
    # A misspelt field is also a missing one, and the misspelling is what to point at.
    mistakes = error if isinstance(error, list) else error.errors()
    first = min(mistakes, key=lambda mistake: mistake["type"] != "extra_forbidden")
    trail = first["loc"]
    if trail[2:3] == ("clauses",):
        trail = trail[:4] + trail[5:]  # pydantic puts the clause's kind into the path
    if isinstance(cause := first.get("ctx", {}).get("error"), Mistake):
        return (*trail, *cause.path), str(cause)
    match first["type"]:
        case "union_tag_invalid" | "union_tag_not_found":
            return (*trail, "kind"), f"should be one of {', '.join(KINDS)}"
        case "extra_forbidden":
            return trail, "there is no such field"
        case "missing":
            return trail, "this field is required"
        case "model_type" | "model_attributes_type":
            return trail, "should be a set of “field: value” pairs"
    given = first["input"]
    found = f", not “{str(given)[:40]}”" if isinstance(given, str | int | float) else ""
    return trail, predicate(first["msg"]) + found
