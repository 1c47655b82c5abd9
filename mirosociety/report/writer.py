"""A model writes the report in stages, and only what passes the checks goes on to the next."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from mirosociety.engine.metrics import HEADLINE
from mirosociety.errors import Halt
from mirosociety.llm import Client
from mirosociety.llm.reading import C
from mirosociety.llm.together import together
from mirosociety.report import findings, prompts
from mirosociety.report.account import FROM_THE_RECORD, key_events, period_facts
from mirosociety.report.checks import Checker, Unfounded
from mirosociety.report.chronicle import Chronicle, Fact, fact_of, in_order, varied
from mirosociety.report.findings import counted
from mirosociety.report.lookups import backgrounds, look_up
from mirosociety.report.prompts import Article, Draft, Inquiry, Summary
from mirosociety.report.shape import Claim, Period, Report, Step
from mirosociety.report.tongues import TONGUES
from mirosociety.world.events import Event, Line

FOLD = 5  # summaries that one prompt reads
PERIOD_EVENTS = 33
FEWEST_EVENTS = 18  # a short span gets fewer, so that what was said is not cut off
LONGEST_TITLE = 120


@dataclass(frozen=True, slots=True)
class Passage:
    """A sentence that is known to keep to its facts."""

    line: Line
    facts: list[Fact]


@dataclass(frozen=True, slots=True)
class Span:
    first: int
    last: int
    passages: list[Passage]  # the model's; none if they all failed
    notes: list[Passage]  # what the next stage reads: those, or else the record's


def _passages(facts: Iterable[Fact]) -> list[Passage]:
    return [Passage(fact.line, [fact]) for fact in facts]


class Writer:
    def __init__(
        self, run: Chronicle, client: Client, edition: int, on_step: Callable[[Step], None]
    ) -> None:
        self._run, self._client, self._edition, self._on_step = run, client, edition, on_step
        self._language = run.end.town.language if run.end.town.language in TONGUES else "en"
        self._checker = Checker(run, TONGUES[self._language])
        self._steps: list[Step] = []
        self._kept = self._dropped = 0

    async def rewrite(self, plain: Report) -> Report:
        """Wherever the model's words fail, those of `plain` stand."""
        try:
            report = await self._write(plain)
        except Halt as halt:
            if halt.cause != "model":
                raise
            report, self._kept = plain, 0
        model = self._client.endpoint.name if self._client.endpoint else "a model"
        dropped = f"{counted(self._dropped, 'claim was', 'claims were')} dropped"
        provenance = (
            f"Written by {model}. Code checked the citations, names, quotations and figures of each"
            f" of its claims against the record: {self._kept:,} passed, and {dropped}."
            if self._kept
            else f"Nothing that {model} wrote could be used: {dropped}. {FROM_THE_RECORD}"
        )
        if self._kept and self._run.end.town.language not in ("", self._language):
            provenance += " It is in English, since code cannot check the town's own language."
        return replace(
            report, moments=dict(self._run.moments), provenance=provenance, steps=self._steps,
            writer=model if self._kept else None, language=self._language if self._kept else "en",
            kept=self._kept, dropped=self._dropped, edition=self._edition,
        )  # fmt: skip

    async def _write(self, plain: Report) -> Report:
        run = self._run
        spans = months = await together(self._summarise(*period) for period in run.periods)
        while len(spans) > FOLD:
            groups = (spans[start : start + FOLD] for start in range(0, len(spans), FOLD))
            spans = await together(map(self._find_trends, groups))
        trends = await self._find_trends(spans)

        winners, losers = findings.fortunes(run)
        found = [*findings.overview(run), *winners[:1], *losers[:1], findings.surprise(run)]
        notes = trends.notes + _passages([*filter(None, found), *map(fact_of, key_events(run))])
        notes += await self._inquire(notes)
        notes += _passages(await asyncio.to_thread(backgrounds, run, key_events(run)))
        story = moments = surprise = title = list[Passage]()
        if article := await self._ask(prompts.WRITE.format(last=run.day), notes, Article, 1000):
            parts = (article.story, article.moments, [article.surprise], [article.title])
            story, moments, surprise, title = await together(self._sift(p, notes) for p in parts)
        self._step(Step("report", "Wrote the report."))
        titles = [claim for claim in self._claims(title) if len(claim.text) <= LONGEST_TITLE]
        return replace(
            plain,
            title=replace(titles[0], text=titles[0].text.rstrip(".。")) if titles else plain.title,
            story=self._claims(story) + plain.story * (len(story) < 2),
            key_moments=sorted(self._claims(moments), key=lambda c: c.day) or plain.key_moments,
            surprise=next(iter(self._claims(surprise)), plain.surprise),
            trends=self._claims(trends.passages) or plain.trends,
            periods=[
                Period(month.first, month.last, self._claims(month.passages) or period.claims)
                for month, period in zip(months, plain.periods, strict=True)
            ],
        )

    async def _summarise(self, first: int, last: int) -> Span:
        """Every day gives its main event, and the room that is left goes to the weightiest."""
        run = self._run
        events: list[Event] = []
        for day in range(first, last + 1):
            today = run.events(day, day)
            events += varied(today, 1, events[-1:]) or today[:1]
        most = min(PERIOD_EVENTS, FEWEST_EVENTS + (last - first + 1) // 2)
        events += varied(run.events(first, last), most - len(events), events)
        facts = [*map(fact_of, in_order(events)), *self._measures(first, last, 2)]
        task = prompts.SUMMARISE.format(first=first, last=last)
        passages = await self._claims_on(task, _passages(facts))
        self._step(Step("summary", f"Summed up days {first} to {last}."))
        return Span(first, last, passages, passages or _passages(period_facts(run, first, last)))

    async def _find_trends(self, spans: Sequence[Span]) -> Span:
        first, last = spans[0].first, spans[-1].last
        measures = _passages(self._measures(first, last, len(HEADLINE)))
        notes = [note for span in spans for note in span.notes] + measures
        passages = await self._claims_on(prompts.TRENDS.format(first=first, last=last), notes)
        self._step(Step("trends", f"Looked for trends in days {first} to {last}."))
        return Span(first, last, passages, passages or measures[:3])

    def _measures(self, first: int, last: int, most: int) -> list[Fact]:
        run = self._run
        courses = [findings.course(run, m, first, last) for m in findings.movers(run, first, last)]
        return [findings.business(run, first, last), *courses[:most]]

    async def _inquire(self, notes: list[Passage]) -> list[Passage]:
        inquiry = await self._ask(prompts.INQUIRE.format(last=self._run.day), notes, Inquiry, 200)
        found: list[Fact] = []
        for lookup in inquiry.lookups if inquiry else ():
            what, facts = await asyncio.to_thread(look_up, self._run, lookup)
            cites = self._run.cite(event for fact in facts for event in fact.events)
            self._step(Step("lookup", f"Looked up {what}.", cites))
            found += facts
        return [passage for passage in _passages(found) if passage not in notes]

    async def _claims_on(self, task: str, notes: list[Passage]) -> list[Passage]:
        summary = await self._ask(task, notes, Summary, 500)
        return await self._sift(summary.claims if summary else [], notes)

    async def _ask(
        self, task: str, notes: Sequence[Passage], contract: type[C], reply: int
    ) -> C | None:
        entries = [(" ".join(fact.id for fact in note.facts), note.line) for note in notes]
        tongue = self._checker.tongue
        prompt = prompts.prompt(self._run, tongue, self._edition, task, entries, reply)
        return await self._client.ask(prompt, contract)

    async def _sift(self, drafts: Sequence[Draft], notes: Sequence[Passage]) -> list[Passage]:
        shown = {fact.id: fact for note in notes for fact in note.facts}
        verdicts = await together(self._judge(draft, shown) for draft in drafts)
        passages = [passage for passage in verdicts if passage]
        self._kept += len(passages)
        self._dropped += len(drafts) - len(passages)
        return passages

    async def _judge(
        self, draft: Draft, shown: dict[str, Fact], may_revise: bool = True
    ) -> Passage | None:
        ids = dict.fromkeys(id for cite in draft.cites for id in cite.strip("[] ").split())
        if not ids or ids.keys() - shown.keys():
            return None
        facts = [shown[id] for id in ids]
        try:
            return Passage(self._checker.check(draft.text, facts), facts)
        except Unfounded as fault:
            task = prompts.REVISE.format(why=prompts.cut(str(fault), 300), text=draft.text)
        revised = may_revise and await self._ask(task, _passages(facts), Draft, 200)
        return await self._judge(revised, shown, may_revise=False) if revised else None

    def _claims(self, passages: Iterable[Passage]) -> list[Claim]:
        """A count brings one example, so that a claim is not buried in citations."""
        return [
            self._run.claim(p.line, in_order(fact.events[0] for fact in p.facts), by_model=True)
            for p in passages
        ]

    def _step(self, step: Step) -> None:
        self._steps.append(step)
        self._on_step(step)
