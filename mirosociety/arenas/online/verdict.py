"""What a run online comes to: the split, its direction, the market's word, and how sure it is."""

from dataclasses import dataclass
from typing import Literal

from mirosociety.world.results import Result

STEADY = 0.05  # a smaller change in the mean stance is no direction
FIRM, SLIGHT = 0.4, 0.1  # a margin: the market's distance from evens, doubled, or else the lead


@dataclass(frozen=True, slots=True)
class Split:
    """Of the people; an institution speaks, and is not counted."""

    pro: int
    con: int
    unsure: int
    mean: float
    spread: float

    @property
    def lead(self) -> float:
        return (self.pro - self.con) / (self.pro + self.con + self.unsure)


@dataclass(frozen=True, slots=True)
class Verdict:
    topic: str
    split: Split
    change: float  # of the mean stance, since the start
    direction: Literal["for", "against", "steady"]
    question: str  # "" without a market
    probability: float | None
    call: bool  # yes, or for
    sureness: Literal["firm", "leaning", "toss-up"]

    @classmethod
    def of(
        cls, topic: str, split: Split, first: float, question: str, probability: float | None
    ) -> "Verdict":
        change = split.mean - first
        margin = split.lead if probability is None else 2 * probability - 1
        doubtful = abs(margin) < SLIGHT or margin * split.lead <= 0
        return cls(
            topic=topic,
            split=split,
            change=change,
            direction="steady" if abs(change) < STEADY else "for" if change > 0 else "against",
            question=question,
            probability=probability,
            call=margin > 0,
            sureness="toss-up" if doubtful else "firm" if abs(margin) >= FIRM else "leaning",
        )

    def result(self) -> Result:
        split = self.split
        way = "steady" if self.direction == "steady" else f"moving {self.direction}"
        rows = [
            ["Split", f"{split.pro} for, {split.con} against, {split.unsure} unsure"],
            ["Direction", f"{way} ({self.change:+.2f} on a scale of -1 to 1)"],
        ]
        if self.probability is not None:
            rows.append(["Market", f"{self.probability:.0%}: {self.question}"])
        rows.append(["Call", f"{'yes' if self.call else 'no'} ({self.sureness})"])
        note = "This is one simulated run, and no forecast; try other seeds."
        return Result(f"Opinion on {self.topic}", ["Measure", "Result"], rows, [note])
