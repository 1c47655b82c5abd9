"""What the HTML and the Markdown report both say, before either gives it a form."""

from collections.abc import Iterable

from mirosociety.exports.subject import Subject
from mirosociety.report.findings import counted
from mirosociety.report.shape import Moment, Report

Row = tuple[list[str], list[str]]  # its cells, and its citations
Table = tuple[list[str], list[Row]]  # headings first


def uncited(rows: Iterable[list[str]]) -> list[Row]:
    return [(cells, []) for cells in rows]


def dateline(report: Report) -> str:
    return f"{report.town} · {extent(report)}"


def extent(report: Report, between: str = " · ") -> str:
    return f"{counted(report.population, 'citizen')}{between}{counted(report.day, 'day')}"


def factions(report: Report) -> Table:
    return ["Group", "Stood", "Founded", "Peak size", "At the end"], [
        (
            [
                group.name,
                group.purpose,
                f"day {group.founded_day}, by {group.founder}",
                f"{group.peak:,}",
                f"gone on day {group.ended_day}" if group.ended_day else f"{group.members:,}",
            ],
            group.cites,
        )
        for group in report.factions
    ]


def laws(report: Report) -> Table:
    return ["Law", "Proposed by", "In force", "Broken", "Punished"], [
        (
            [
                law.text,
                law.proposer or "decree",
                f"days {law.passed_day} to {law.repealed_day}"
                if law.repealed_day
                else f"from day {law.passed_day}",
                f"{law.broken:,}",
                f"{law.punished:,}",
            ],
            law.cites,
        )
        for law in report.laws
    ]


def rules(report: Report) -> list[tuple[str, str]]:
    """Each founding rule, and how it fared."""
    return [
        (
            rule.text,
            rule.mark
            + f", broken {counted(rule.broken, 'time')}" * bool(rule.broken)
            + f", ended on day {rule.repealed_day}" * bool(rule.repealed_day),
        )
        for rule in report.rules
    ]


def credentials(run: Subject) -> list[str]:
    report = run.report
    quality = " ".join(report.warnings) or "The run passed its quality check."
    lines = [report.notice, f"{run.players} {quality}"]
    if change := run.summary.change:
        lines.append(f"Changed from the run that it was forked from: {' '.join(change)}")
    return [*lines, report.provenance, f"Seed {run.summary.seed}. Digest {run.summary.digest}."]


class Footnotes:
    """Citations, numbered as a reader meets them."""

    def __init__(self, report: Report) -> None:
        self._moments = report.moments
        self._numbers: dict[str, int] = {}

    def numbers(self, cites: list[str]) -> list[int]:
        return sorted(self._numbers.setdefault(id, len(self._numbers) + 1) for id in cites)

    def listed(self) -> list[tuple[int, Moment]]:
        return [(number, self._moments[id]) for id, number in self._numbers.items()]
