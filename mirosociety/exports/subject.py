"""The run that is being exported."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from mirosociety.report.shape import Report
from mirosociety.store.record import Record
from mirosociety.store.summary import Summary
from mirosociety.world.state import State


@dataclass
class Subject:
    record: Record
    summary: Summary
    make_report: Callable[[], Report]

    @cached_property
    def report(self) -> Report:
        return self.make_report()

    @cached_property
    def state(self) -> State:
        state = self.record.state(self.summary.rounds)
        assert state
        return state

    @property
    def players(self) -> str:
        # A fork of a recording may go on by instinct, after days that a model played.
        if not (self.summary.model or self.summary.decisions.get("model")):
            return "Played on instinct, with no model."
        model, share = self.summary.model or "A model", self.report.model_share
        return f"{model} made {share:.0%} of the decisions, and instinct the rest."


@dataclass(frozen=True, slots=True)
class Format:
    label: str
    suffix: str  # what its file's name ends with; no two formats share one
    media_type: str
    writer: Callable[[Subject], Iterator[str] | Iterator[bytes]]
    binary: bool = False

    def write(self, run: Subject) -> Iterator[bytes]:
        return (piece.encode() if isinstance(piece, str) else piece for piece in self.writer(run))
