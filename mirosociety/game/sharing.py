"""Who else sees a run: the gallery and private links; and deleting it."""

import secrets
import time
from contextlib import closing
from dataclasses import dataclass
from typing import Literal

from mirosociety import showcase
from mirosociety.errors import BadInput, Conflict, Forbidden, NotFound
from mirosociety.game.core import Core
from mirosociety.game.visitors import fingerprint
from mirosociety.genesis.order import whole_number
from mirosociety.runner.run import Run
from mirosociety.store.library import unknown
from mirosociety.store.register import LINK_ID, SORTS, Link
from mirosociety.store.summary import Summary
from mirosociety.story.comparison import moments
from mirosociety.story.narrator import OF_NOTE
from mirosociety.views import Moment
from mirosociety.world.clock import ROUNDS_A_DAY

CARDS_A_PAGE = 24
MOST_LINKS = 20
MOST_LINK_DAYS = 3650
DAY = 86_400


@dataclass(frozen=True, slots=True)
class Card:
    summary: Summary
    published: float  # seconds since the epoch
    views: int
    forks: int


@dataclass(frozen=True, slots=True)
class Census:
    """How many runs are the caller's, are in the gallery, are playing, and wait for a place."""

    yours: int
    published: int
    playing: int
    waiting: int


@dataclass(frozen=True, slots=True)
class Preview:
    summary: Summary
    metrics: list[dict[str, float]]  # at the end of each day, from day 0
    moments: list[Moment]  # the days of note


class Sharing(Core):
    def census(self) -> Census:
        line = self._floor.runs
        playing = len(line[: self._floor.most])
        yours = self._summaries(published=False)
        return Census(len(yours), len(self._register.published()), playing, len(line) - playing)

    def owns(self, id: str) -> bool:
        """Whether the caller may steer it. False for an unknown id too."""
        return self._door.owns(self._visitor, id)

    def published(self, id: str) -> bool:
        self._run(id)
        return bool(self._register.deed(id).published)

    def publish(self, id: str) -> None:
        self._check_shareable(id)
        self._founded(id)
        self._register.publish(id)

    def unpublish(self, id: str) -> None:
        self._owned(id)
        self._register.unpublish(id)

    def gallery(
        self, sort: Literal["recent", "viewed", "forked"] = "recent", page: int = 1
    ) -> list[Card]:
        """Pages count from 1, and hold up to CARDS_A_PAGE."""
        if sort not in SORTS:
            raise BadInput("The gallery sorts by recent, viewed or forked.")
        skip = (whole_number("The page", page, 1, 1_000_000) - 1) * CARDS_A_PAGE
        rows = self._register.gallery(sort, CARDS_A_PAGE, skip)
        found = {it.id: self._discreet(it) for it in self._library.summaries(id for id, *_ in rows)}
        return [Card(found[id], *figures) for id, *figures in rows if id in found]  # type: ignore[arg-type]

    def exhibit(self) -> None:
        """For the host: put the showcase in the gallery, unless it has been removed from there."""
        self._check_host()
        for id in sorted(showcase.RUNS, key=lambda id: id == showcase.TOWN):
            if not self._library.has(id):
                self._library.take(id, showcase.RUNS[id])
            self._register.enter(id, "", False, self._open(id).summary.parent)
            self._register.publish(id)

    def catalogue(self, most: int) -> dict[str, float]:
        """The ids of the published runs, newest first, and when each was published."""
        rows = self._register.gallery("recent", most, 0)
        return {id: published for id, published, *_ in rows if self._library.has(id)}

    def preview(self, id: str) -> Preview:
        """Of a published run only, whoever asks. It is no view, and keeps no run playing."""
        if not (self._library.has(id) and self._register.deed(id).published):
            raise unknown(id)
        with closing(self._library.open(id)) as record:
            summary = self._library.summary(record)
            rows = record.metrics(0, summary.rounds)
            daily = [row for round, row in rows if round % ROUNDS_A_DAY == 0]
            return Preview(summary, daily, moments(record, summary.rounds, OF_NOTE))

    def share(self, id: str, days: float | None = None) -> str:
        """The secret of a new read-only link, for `visitor(link=)`. It cannot be shown again."""
        self._check_shareable(id)
        if days is not None and not 0 < days <= MOST_LINK_DAYS:
            raise BadInput(
                f"A link can last up to {MOST_LINK_DAYS:,} days, or until it is revoked."
            )
        if len(self._register.links(id)) >= MOST_LINKS:
            raise Conflict(f"A run can have {MOST_LINKS} links; revoke one first.")
        secret = secrets.token_hex(16)
        self._register.add_link(id, fingerprint(secret), days and days * DAY)
        return secret

    def links(self, id: str) -> list[Link]:
        """Those that still open the run, oldest first."""
        self._owned(id)
        return self._register.links(id)

    def revoke(self, id: str, link: str) -> None:
        """`link` is a link's id or its secret."""
        if not (named := {it.id for it in self.links(id)} & {link, fingerprint(link)[:LINK_ID]}):
            raise NotFound("This run has no such link.")
        self._register.revoke(id, named.pop())

    def delete(self, id: str) -> None:
        """Everything of it goes, even while it plays. Its forks stay."""
        self._door.let_steer(self._visitor, id)

        async def discard(run: Run | None) -> None:
            while run and run.active:
                await run.interrupt(stop=True)
            self._discard(id)

        self._await(discard(self._runs.get(id)))
        if self._keeper:
            self._keeper.forget(id)

    def remove(self, id: str) -> None:
        """For the host: out of the gallery for good, with its links. Its owner keeps the run."""
        self._check_host()
        self._door.let_read(None, id)
        self._register.remove(id)

    def prune(self, days: float) -> list[str]:
        """For the host: delete visitors' unpublished runs that were begun so many days ago."""
        self._check_host()
        if not days >= 0:
            raise BadInput("The number of days must be 0 or more.")
        runs = self._library.summaries(self._register.unpublished_of_visitors())
        before = time.time() - days * DAY
        old = [run.id for run in runs if run.created < before and run.status != "running"]
        for id in old:
            self.delete(id)
        return old

    def _check_host(self) -> None:
        if self._guest:
            raise Forbidden("Only the host of this site can do that.")

    def _check_shareable(self, id: str) -> None:
        self._owned(id)
        if self._register.deed(id).removed:
            raise Forbidden(
                "The host has removed this run from the gallery, so it cannot be shared."
            )
