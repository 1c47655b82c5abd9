"""An experiment, spelt out in full: its arms, and what is asked of each."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mirosociety.errors import BadInput
from mirosociety.genesis.order import MOST_SEED
from mirosociety.store.record import STATE
from mirosociety.store.summary import Speed
from mirosociety.world.inputs import Abolition, Enactment, Intervention
from mirosociety.world.scenario import MOST_DAYS, Name, Part, Rule, Scenario, Text

MOST_ARMS, MOST_SEEDS = 20, 1000
MOST_TOWN_DAYS = 1_000_000  # in all its runs: the result is held in memory
MOST_ANSWERS = 1_000_000
Day = Annotated[int, Field(ge=0, le=MOST_DAYS)]


class RolePlayed(BadInput):
    """The arms differ only in words, which need a model to be felt."""


class Probe(Part):
    """One question, put to every citizen on the evening of each of these days.

    With options, a model must pick one, and the share that picks each is an outcome.
    """

    question: Annotated[Text, Field(min_length=1)]
    days: Annotated[list[Day], Field(min_length=1, max_length=100)]
    options: Annotated[list[Name], Field(max_length=10)] = Field(default_factory=list)


class Procedure(Part):
    """What all arms have in common."""

    seeds: Annotated[int, Field(ge=3, le=MOST_SEEDS)] = 20
    first_seed: Annotated[int, Field(ge=0, le=MOST_SEED // 2)] = 0
    mind: Literal["instinct", "model"] = "instinct"
    speed: Speed = "live"
    outcomes: list[Name] = Field(["metrics"], min_length=1)
    measure: Literal["mean", "end"] = "mean"  # of a metric, over the days of one run
    probe: Probe | None = None


class Arm(Part):
    scenario: Scenario
    snapshot: str | None = None  # a town to go on from, instead of founding the scenario
    changes: list[Intervention] = Field(default_factory=list)  # made before its first round
    luck: int = 0  # arms share their luck unless this differs

    @property
    def rules(self) -> list[Rule]:
        """Those in force when play begins."""
        if not self.snapshot:
            return self.scenario.rules
        effects = [effect for change in self.changes for effect in change.effects]
        ended = {effect.rule for effect in effects if isinstance(effect, Abolition)}
        standing = STATE.validate_json(self.snapshot).in_force
        return [statute.rule for statute in standing if statute.id not in ended] + [
            effect.rule for effect in effects if isinstance(effect, Enactment)
        ]

    @property
    def felt(self) -> tuple[object, ...]:
        """All that instinct can tell about this arm."""
        clauses = Counter(clause for rule in self.rules for clause in rule.clauses)
        effects = [
            effect
            for change in self.changes
            for effect in change.effects
            if not isinstance(effect, Abolition | Enactment)
        ]
        slanders = [change.about for change in self.changes if change.about]
        return clauses, effects, slanders, self.scenario.model_dump(exclude={"rules"}), self.luck


class Plan(Procedure):
    """The first arm is the control."""

    arms: dict[str, Arm]
    days: int
    first_day: int = 0  # the last day that a snapshot has already played

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not 2 <= len(self.arms) <= MOST_ARMS:
            raise ValueError(f"an experiment has 2 to {MOST_ARMS} arms")
        if self.runs * self.length > MOST_TOWN_DAYS:
            raise ValueError(f"its runs may have at most {MOST_TOWN_DAYS:,} days in all")
        if probe := self.probe:
            if not self.first_day <= min(probe.days) <= max(probe.days) <= self.days:
                raise ValueError(f"a probe's days must be from {self.first_day} to {self.days}")
            if probe.options and self.mind == "instinct":
                raise ValueError("instinct cannot pick among a probe's options; set “mind: model”")
            if self.answers > MOST_ANSWERS:
                raise ValueError(f"a probe may gather at most {MOST_ANSWERS:,} answers")
        return self

    @property
    def runs(self) -> int:
        return self.seeds * len(self.arms)

    @property
    def length(self) -> int:
        """The days that each run plays."""
        return self.days - self.first_day

    @property
    def citizens(self) -> int:
        """In all its runs together."""
        return self.seeds * sum(arm.scenario.usual_population for arm in self.arms.values())

    @property
    def answers(self) -> int:
        return self.citizens * len(set(self.probe.days)) if self.probe else 0

    def against(self, control: str) -> Self:
        """The same runs, with another arm as the control."""
        if control not in self.arms:
            arms = ", ".join(f"“{name}”" for name in self.arms)
            raise BadInput(f"There is no arm called “{control[:40]}”; choose from {arms}.")
        plan = self.model_copy(update={"arms": {control: self.arms[control]} | self.arms})
        plan.unfelt()
        return plan

    def unfelt(self) -> list[str]:
        """The words that set the arms apart and that instinct ignores.

        Raises RolePlayed if they are all that sets an arm apart.
        """
        (control_name, control), *others = self.arms.items()
        words: list[str] = []
        for name, arm in others:
            if arm == control:
                raise BadInput(f"The arms “{control_name}” and “{name}” are the same.")
            if self.mind == "instinct" and arm.felt == control.felt:
                raise RolePlayed(
                    f"“{name}” differs from “{control_name}” only in words that are role-played, which"
                    " instinct cannot feel; run this experiment with a model (--mind model)."
                )
            ours, theirs = arm.rules, control.rules
            words += [
                rule.role_played or rule.text
                for rule in (*ours, *theirs)
                if rule.acted and (rule in ours) != (rule in theirs)
            ]
        return list(dict.fromkeys(words)) if self.mind == "instinct" else []
