"""An experiment as its author writes it: one society, and how each arm differs from it."""

import re
from collections.abc import Hashable
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import BeforeValidator, Field, JsonValue, ValidationError, model_validator

from mirosociety.arenas.playbill import playbill
from mirosociety.errors import BadInput
from mirosociety.genesis import scenario_file
from mirosociety.genesis.scenario_file import MOST_BYTES, explain
from mirosociety.lab.plan import MOST_ARMS, Arm, Plan, Procedure
from mirosociety.world.phrases import capitalised
from mirosociety.world.scenario import (
    MOST_CITIZENS,
    MOST_DAYS,
    Mistake,
    Name,
    Part,
    Rule,
    Scenario,
)

STEP = re.compile(r"\[(\d{1,6})\]|([^.\[\]]+)")


def _written(rule: object) -> object:
    return {"text": rule} if isinstance(rule, str) else rule


Written = Annotated[Rule, BeforeValidator(_written)]


class Variation(Part):
    """Applied in the order of its fields. Rules and rows count from 1."""

    preset: str | None = None
    set: dict[str, JsonValue] = Field(default_factory=dict)  # by path: rules[1].clauses[1].rate
    rules: list[Written] | None = None
    without: list[int] = Field(default_factory=list)
    add: list[Written] = Field(default_factory=list)
    luck: Annotated[int, Field(ge=0, le=1000)] = 0

    @model_validator(mode="before")
    @classmethod
    def _may_be_blank(cls, value: object) -> object:
        return value or {}

    def of(self, base: Scenario) -> Scenario:
        fields = (scenario_file.preset(self.preset) if self.preset else base).model_dump()
        fields["population"] = base.population or fields["population"]
        for path, value in self.set.items():
            _put(fields, path, value)
        rules = fields["rules"] if self.rules is None else self.rules
        for number in self.without:
            if not 1 <= number <= len(rules):
                raise BadInput(f"There is no rule {number} to do without; there are {len(rules)}.")
        kept = [rule for number, rule in enumerate(rules, 1) if number not in self.without]
        fields["rules"] = [*map(_written, kept), *self.add]
        scenario = Scenario.model_validate(fields)
        playbill(scenario.staging)
        return scenario


class Sweep(Part):
    parameter: str
    values: Annotated[list[JsonValue], Field(min_length=2, max_length=MOST_ARMS)]


class Design(Procedure):
    preset: str | None = None
    scenario: Path | Scenario | None = None
    population: Annotated[int, Field(ge=2, le=MOST_CITIZENS)] | None = None
    days: Annotated[int, Field(ge=1, le=MOST_DAYS)] | None = None
    arms: dict[Name, Variation] | None = None
    sweep: Sweep | None = None

    @classmethod
    def of(cls, fields: dict[str, Any]) -> Self:
        for name in fields:
            if name not in cls.model_fields:
                known = ", ".join(cls.model_fields)
                raise BadInput(f"An experiment has no field “{name[:40]}”; choose from {known}.")
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise explain(error) from None

    def plan(self) -> Plan:
        base = self._base()
        base = base.model_copy(update={"population": self.population or base.population})
        arms = {}
        for name, variation in self._variations().items():
            try:
                arms[name] = Arm(scenario=variation.of(base), luck=variation.luck)
            except (ValidationError, Mistake) as error:
                raise BadInput(f"The arm “{name}” cannot be played. {explain(error)}") from None
        return planned(self, arms, self.days or base.days)

    def _base(self) -> Scenario:
        match self.preset, self.scenario:
            case str(preset), None:
                return scenario_file.preset(preset)
            case None, Scenario() as scenario:
                return scenario
            case None, Path() as path:
                data = _read(path)
                try:
                    return scenario_file.read_scenario(data)
                except BadInput as error:  # or its line would be looked for in the experiment
                    raise BadInput(f"{path}: {error}") from None
            case None, None:
                return scenario_file.plain_town()
        raise BadInput("Give a preset or a scenario, not both.")

    def _variations(self) -> dict[str, Variation]:
        if self.sweep and self.arms is not None:
            raise BadInput("Give arms or a sweep, not both.")
        if sweep := self.sweep:
            name = sweep.parameter.rpartition(".")[2]
            arms = {f"{name} {v}": Variation(set={sweep.parameter: v}) for v in sweep.values}
            if len(arms) < len(sweep.values):
                raise BadInput("The sweep has one of its values twice.")
            return arms
        if self.arms is None:
            return {"no rules": Variation(rules=[]), "the rules": Variation()}
        return self.arms


def planned(procedure: Procedure, arms: dict[str, Arm], days: int, first_day: int = 0) -> Plan:
    shared = {name: getattr(procedure, name) for name in Procedure.model_fields}
    try:
        return Plan(**shared, arms=arms, days=days, first_day=first_day)
    except ValidationError as error:
        reason = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise BadInput(f"{capitalised(reason)}.") from None


class _Loader(yaml.BaseLoader):
    """Scalars stay text, as in a scenario. YAML alone would keep only the later of two arms."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        fields, seen = super().construct_mapping(node, deep), set()
        for key, _ in node.value:
            if key.value in seen:
                raise BadInput(
                    f"Line {key.start_mark.line + 1}: “{key.value[:40]}” is given twice."
                )
            seen.add(key.value)
        return fields


def read_design(path: Path) -> dict[str, Any]:
    """The fields of an experiment file. A scenario that it names is looked for beside it."""
    try:
        fields = yaml.load(_read(path), _Loader)
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(fields, dict):
        raise BadInput("An experiment file starts with fields such as “preset:” and “arms:”.")
    if "rules" in fields:
        raise BadInput(
            f"{path} has “rules:”, as a scenario does; give it with --scenario, or name it under"
            " “scenario:” in an experiment file."
        )
    if isinstance(scenario := fields.get("scenario"), str):
        fields["scenario"] = path.parent / scenario
    return fields


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise BadInput(f"{path} may have at most {MOST_BYTES // 1_000_000} MB.")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None


def _put(fields: Any, path: str, value: JsonValue) -> None:
    steps = [name or int(row) - 1 for row, name in STEP.findall(path)]
    if steps == ["days"]:
        raise BadInput("All arms play the same number of days.")
    try:
        if -1 in steps:  # row 0, which Python would take for the last
            raise IndexError
        for step in steps[:-1]:
            fields = fields[step]
        fields[steps[-1]] = value
    except (LookupError, TypeError):
        raise BadInput(
            f"The scenario has nothing at “{path[:80]}”; a path looks like rules[1].clauses[1].rate."
        ) from None
