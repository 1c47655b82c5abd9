"""Operations that read a run, or put questions to it."""

from dataclasses import asdict

from mirosociety.game import Game
from mirosociety.report.shape import Report
from mirosociety.ui import frames, panes, prose
from mirosociety.ui.desk import Data, operation
from mirosociety.ui.wording import say
from mirosociety.world.clock import ROUNDS_A_DAY
from mirosociety.world.events import spell

MOST_RUNS_LISTED = 200


@operation
def runs(game: Game) -> list[Data]:
    return [panes.brief(summary) for summary in game.runs()[:MOST_RUNS_LISTED]]


@operation
def frame(game: Game, cursor: frames.Cursor | None) -> Data | None:
    return frames.frame(game, cursor) if cursor else None


@operation
def chapters(game: Game, run: str, first: int, last: int) -> list[Data]:
    told = game.chapters(run, first, min(last, first + frames.MOST_CHAPTERS - 1))
    return prose.chapters(told, game.state(run))


@operation
def cited(game: Game, run: str, round: int, event: str) -> str | None:
    """The words of an event that a report cites; the story may have had no room for it."""
    told = game.chapters(run, round, round)
    found = (it for chapter in told for it in chapter.events if it.id == event)
    return next((spell(it.line, game.state(run).name) for it in found), None)


@operation
def interview(game: Game, run: str, citizen: int, question: str, day: int | None = None) -> Data:
    return asdict(game.interview(run, citizen, question, day))


@operation
def survey(
    game: Game, run: str, question: str, faction: int | None = None, day: int | None = None
) -> list[tuple[int, str]]:
    return list(game.survey(run, question, faction, day).items())


@operation
def compare(game: Game, run: str, other: str) -> Data:
    def side(id: str) -> Data:
        daily = [row for row in game.metrics(id) if row["round"] % ROUNDS_A_DAY == 0]
        series = {name: [round(row[name], 3) for row in daily] for name in daily[0]}
        return panes.brief(game.status(id).summary) | {"series": series}

    comparison = game.compare(run, other)
    fates = [{"name": fate.name, "lots": [*map(say, fate.lots)]} for fate in comparison.fates]
    return asdict(comparison) | {"fates": fates, "sides": [side(run), side(other)]}


@operation
def report(game: Game, run: str) -> Data:
    """Costs nothing: the stored one, or one from the record."""
    return {
        "report": _shown(game.current_report(run)),
        "run": panes.brief(game.status(run).summary),
        "mine": game.owns(run),
        "stored": game.report(run) is not None,
        "steps": report_steps(game, run),
    }


@operation
def write_report(game: Game, run: str, fresh: bool) -> Data:
    return _shown(game.write_report(run, fresh))


@operation
def report_steps(game: Game, run: str) -> list[str] | None:
    """None unless the report is being written."""
    steps = game.report_steps(run) if game.owns(run) else None
    return None if steps is None else [say(step.text) for step in steps]


def _shown(report: Report) -> Data:
    shown = asdict(report)
    for worded in (*shown["steps"], shown["volatility"]):
        worded["text"] = say(worded["text"])
    return shown | {
        "notice": say(report.notice),
        "provenance": say(report.provenance),
        "warnings": [*map(say, report.warnings)],
    }
