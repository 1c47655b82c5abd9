"""A run in brief: its row in the index, and what `--json` prints."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from mirosociety.store.replies import Usage
from mirosociety.world.clock import ROUNDS_A_DAY, days

Speed = Literal["live", "fast"]


@dataclass(slots=True)
class Summary:
    id: str
    title: str  # the town's name, once it has one
    rules: str
    created: float  # seconds since the epoch
    population: int
    days: int  # planned
    seed: int
    speed: Speed
    model: str | None  # none when instinct plays alone
    parent: str | None = None  # of a fork
    fork_day: int | None = None  # the last day that it shares with its parent
    change: list[str] = field(default_factory=list)  # what the fork changed, in sentences
    status: Literal["running", "paused", "stopped", "completed"] = "running"
    cause: str = ""  # of a pause: user, interrupted, budget, bad-key, quota, unreachable, model, …
    message: str = ""  # the cause and its remedy, in words
    rounds: int = 0  # played and stored
    ending: str = ""  # why an arena ended it, perhaps before its planned days
    digest: str = ""
    scenes: int = 0
    seconds_to_first_scene: float | None = None
    decisions: dict[str, int] = field(default_factory=dict)  # model, instinct, failed
    usage: Usage = field(default_factory=Usage)
    max_dollars: float | None = None  # the limits in force
    max_tokens: int | None = None
    metrics: dict[str, float] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)  # of the quality check, in sentences

    @property
    def last_round(self) -> int:
        return self.rounds if self.ending else days(self.days)


def as_json(summary: Summary) -> dict[str, Any]:
    """For programs, to whom `days` are those played."""
    return asdict(summary) | {"days": summary.rounds // ROUNDS_A_DAY, "planned_days": summary.days}
