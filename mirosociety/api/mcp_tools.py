"""The MCP tools. A class's docstring and fields are all that a model is told of its tool.

Results are short plain text, since each stays in the caller's context.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from pydantic import Field

from mirosociety.api import replies
from mirosociety.api.requests import Asked, Branch, Budget, Happening, Question, Society
from mirosociety.api.service import MOST_WAIT, Service
from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.report.shape import Claim
from mirosociety.store.summary import Summary
from mirosociety.world.clock import ROUNDS_A_DAY, day_of, hour_of

MOST_RUNS, MOST_CITIZENS, MOST_MOMENTS, MOST_ROUNDS, MOST_ROWS = 15, 30, 8, 9, 12
PLAYING_ON = "Call resume to play on."


class Tool(Asked, ABC):
    reads_only: ClassVar[bool] = False
    begins: ClassVar[bool] = False  # a run, which needs an owner

    async def call(self, service: Service, game: Game) -> str:
        return await (service.quickly if self.reads_only else service.slowly)(self.answer, game)

    @abstractmethod
    def answer(self, game: Game) -> str: ...


class OfARun(Tool):
    id: str
    """The run's id, from start, fork or status."""


class Start(Society, Tool):
    """Start a simulation of a town whose citizens live under a set of rules.

    Give one of `preset`, `rules` and `scenario`. It returns the run's id at once and plays in the
    background: call status with `wait` next. With a model it costs money and takes minutes, so
    begin small (10 citizens, 5 days); on instinct it takes about a second.
    """

    begins = True

    def answer(self, game: Game) -> str:
        return f"Started run {game.start(**self.arguments(game))}. Call status with its id."


class Status(Tool):
    """Where a run stands: its progress, cost, metrics and days of note, or why it has paused.

    With no `id`, it lists your latest runs.
    """

    reads_only = True
    id: str | None = None
    wait: float = Field(0, ge=0, le=MOST_WAIT)
    """Seconds to wait for the run to end or pause. Call again if it is still running."""

    async def call(self, service: Service, game: Game) -> str:
        if self.id is not None:
            await service.rest(game, self.id, self.wait)
        return await super().call(service, game)

    def answer(self, game: Game) -> str:
        if self.id is None:
            return _lines(*map(_brief, game.runs()[:MOST_RUNS])) or "You have no runs yet."
        now = game.status(self.id)
        run, usage = now.summary, now.summary.usage
        cost = "price unknown" if usage.unpriced_tokens else f"${usage.dollars:.4f}"
        marks = sorted(game.marks(self.id), key=lambda mark: -mark.weight)[:MOST_MOMENTS]
        return _lines(
            _brief(run),
            f"Paused ({run.cause}). {run.message or PLAYING_ON}" * (run.status == "paused"),
            now.activity,
            run.ending,
            f"Played by {run.model or 'instinct'}; {usage.calls:,} model calls, {cost}.",
            f"Rounds 1 to {now.round} can be read with frame." * bool(now.round),
            _listed("Changed", run.change),
            _metrics(run.metrics),
            _listed(
                "Days of note",
                (f"Round {it.round}: {it.text}" for it in sorted(marks, key=lambda it: it.round)),
            ),
            _listed("Warnings", run.warnings),
        )


class Frame(OfARun):
    """Read the story of a round or a few: headlines, the narrator's scene, and citizens' ids.

    Rounds count from 1, three to a day, so day 4 is rounds 10 to 12.
    """

    reads_only = True
    round: int | None = None
    """The first to read: the latest, if left out."""
    count: int = Field(1, ge=1, le=MOST_ROUNDS)
    """How many rounds."""

    def answer(self, game: Game) -> str:
        told, reached = [], game.status(self.id).round
        if reached or self.round is not None:
            first = max(1, reached - self.count + 1) if self.round is None else self.round
            told = [replies.frame(game, self.id, first)]
            told += replies.frames(game, self.id, first + 1, first + self.count - 1)
        town = game.state(self.id)
        seen = {who for it in told for event in it.events for who in (event.actor, event.target)}
        people = sorted(town.residents, key=lambda citizen: citizen.id not in seen)
        listed = sorted(people[:MOST_CITIZENS], key=lambda citizen: citizen.id)
        others = f"; and {len(people) - len(listed)} more" * (len(people) > len(listed))
        return _lines(
            *(map(_story, told) if told else ["No round has been played yet."]),
            _metrics(told[-1].metrics if told else {}),
            f"Citizens, by id: {'; '.join(f'{c.id} {c.name} ({c.role})' for c in listed)}{others}",
        )


class Interview(Question, OfARun):
    """Ask one citizen a question, during a run or after it.

    They answer in character from only what they know, and remember your earlier questions.
    Nothing changes in the town.
    """

    citizen: int
    """Their id, from frame."""

    def answer(self, game: Game) -> str:
        said = game.interview(self.id, self.citizen, self.question, self.day)
        return f"{game.names(self.id)[self.citizen]}, on day {day_of(said.round)}: {said.answer}"


class Inject(Happening, OfARun):
    """Make something happen in the next round. Give exactly one of `text`, `shock` and `rumour`.

    The run must not have ended. To choose the moment, or for a run that has ended, first call
    fork at that day with `held`, wait for it with status, and inject into the fork.
    """

    resume: bool = True
    """Whether a held or paused run then plays on. Set it to false to inject more first."""

    def answer(self, game: Game) -> str:
        event = self.inject(game, self.id)
        lands = f"On day {day_of(event.round)}, {hour_of(event.round)} (round {event.round})"
        return _lines(f"{lands}: {event.text}", *event.effects, self._go_on(game))

    def _go_on(self, game: Game) -> str:
        if not self.resume or game.status(self.id).summary.status != "paused":
            return ""
        try:
            game.resume(self.id, paced=False)
        except BadInput as error:  # the event is recorded, so the call must not be made again
            return f"The run is still paused. {error}"
        return "The run is playing on."


class Resume(Budget, OfARun):
    """Play on with a run that is paused or held.

    One that paused at its budget needs a higher limit, which is for the whole run. That spends
    more of the user's money, so ask them first.
    """

    def answer(self, game: Game) -> str:
        game.resume(**self.model_dump(), paced=False)
        return f"Run {self.id} is playing on. Call status with `wait`."


class Fork(Branch, OfARun):
    """Ask "what if?": start a new run that shares this one's past up to a day, and its luck.

    Give a `change` in words, or set `held` and then inject a shock. It returns the new run's id.
    When that has ended, report with `against` says how the two differ. With no change and more
    `days`, it carries on a run that has ended.
    """

    begins = True

    def answer(self, game: Game) -> str:
        fork = game.fork(**self.model_dump())
        return f"Started run {fork}, a fork after day {self.day}. Call status with its id."


class Report(OfARun):
    """Sum up a run so far: what happened, key moments, how each metric moved and how rules fared.

    Every statement rests on recorded events. With `against`, it compares two runs instead.
    """

    against: str | None = None
    """The id of another run, such as a fork's parent."""
    with_model: bool = False
    """Have the run's model write it. That costs a few calls; otherwise it is free."""

    def answer(self, game: Game) -> str:
        if self.against is not None:
            return _compared(game, self.id, self.against)
        report = (game.write_report if self.with_model else game.current_report)(self.id)
        return _lines(
            f"{report.town}, day {report.day}: {report.title.text}",
            _listed("What happened", (claim.text for claim in report.story)),
            _listed("Key moments", map(_dated, report.key_moments)),
            _listed("The surprise", [report.surprise.text] if report.surprise else []),
            _metrics({it.name: it.values[0] for it in report.series}, "At the start"),
            _metrics({it.name: it.values[-1] for it in report.series}, "Now"),
            _listed(
                "Rules",
                (
                    f"{rule.text} ({rule.mark}; broken {rule.broken}, punished {rule.punished})"
                    for rule in (*report.rules, *report.laws)
                ),
            ),
            *(
                _listed(table.title, (" | ".join(row) for row in (table.headings, *table.rows)))
                for table in report.results
            ),
            _listed("Warnings", report.warnings),
            f"{report.provenance} {report.notice}",
        )


TOOLS: dict[str, type[Tool]] = {
    tool.__name__.lower(): tool
    for tool in (Start, Status, Frame, Interview, Inject, Resume, Fork, Report)
}


def _compared(game: Game, one: str, other: str) -> str:
    found, parts = game.compare(one, other), []
    last = found.day * ROUNDS_A_DAY
    for id, parting, moments in zip((one, other), found.parting, found.moments, strict=True):
        parts += [
            f"Run {id}",
            f"First to differ, day {parting.day}: {parting.text}" if parting else "",
            _metrics(replies.frame(game, id, last).metrics if last else {}),
            _listed("Since then", (f"Day {it.day}: {it.text}" for it in moments)),
        ]
    return _lines(
        f"Up to day {found.day}{'' if any(found.parting) else ', the two are the same'}.",
        *parts,
        _listed("Lives that differ", (f"{it.name}: {' / '.join(it.lots)}" for it in found.fates)),
        "One pair of runs is an anecdote: with another seed the difference may vanish.",
    )


def _brief(run: Summary) -> str:
    fork = f", forked from {run.parent} after day {run.fork_day}" * bool(run.parent)
    return (
        f"Run {run.id}, {run.title or 'not yet named'}: {run.status},"
        f" {run.rounds // ROUNDS_A_DAY} of {run.days} days, {run.population} citizens{fork}."
    )


def _story(frame: replies.Frame) -> str:
    return _lines(
        f"Round {frame.round}: day {frame.day}, {frame.time}",
        *(f"- {event.text}" for event in frame.events),
        frame.scene,
        "(The scene is still being written.)" * frame.writing,
    )


def _dated(claim: Claim) -> str:
    return f"Day {claim.day}: {claim.text}"


def _metrics(values: dict[str, float], title: str = "Metrics, from 0 to 1") -> str:
    figures = ", ".join(f"{name} {value:.2f}" for name, value in values.items())
    return figures and f"{title}: {figures}"


def _listed(title: str, items: Iterable[str]) -> str:
    if not (rows := [f"- {item}" for item in items]):
        return ""
    more = f"- and {len(rows) - MOST_ROWS} more" * (len(rows) > MOST_ROWS)
    return _lines(f"{title}:", *rows[:MOST_ROWS], more)


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
