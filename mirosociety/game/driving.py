"""Taking in a new run, setting a run going, and giving it a model."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

from mirosociety.arenas.playbill import playable
from mirosociety.errors import Conflict, Halt
from mirosociety.game.budgets import stored_budget, written
from mirosociety.game.core import Core
from mirosociety.llm import Budget, Client, Endpoint
from mirosociety.runner.run import Run
from mirosociety.store.record import Record

T = TypeVar("T")


class Driving(Core):
    @contextmanager
    def _new_run(self) -> Iterator[tuple[str, Record]]:
        """An empty record to fill, which becomes the caller's run or else leaves nothing behind."""
        id, record = self._library.create()
        try:
            with closing(record):
                yield id, record
            self._admit(self._open(id))
        except BaseException:
            self._discard(id, announced=False)
            if self._keeper:  # a kept copy would come back as a run of the host's
                self._keeper.forget(id)
            raise

    def _admit(self, run: Run) -> None:
        summary, stored = run.summary, run.record.summary()
        to_play = stored is not None and stored.status == "running"
        with_model = to_play and run.needs_model
        if with_model:
            self._endpoint_for(run)
        if guest := self._guest:
            if to_play:
                self._door.let_play(guest, self._floor.runs)
            self._door.let_keep(guest, summary, run.record.state(summary.rounds))
        own_key = with_model and self._keyring.own(self._visitor) is not None
        owner = self._visitor.id if self._visitor else ""
        self._register.enter(summary.id, owner, own_key, summary.parent)

    def _begin(self, id: str, paced: bool, held: bool, began: float | None) -> None:
        """A new run, which is announced before it can play."""
        run = self._run(id)
        run.began = began or run.began

        async def begin() -> None:
            await self._go(run, stored_budget(run), paced, held=held)
            run.announce_beginning()

        self._await(begin())

    async def _go(
        self, run: Run, budget: Budget, paced: bool, step: bool = False, held: bool = False
    ) -> None:
        id, completed = run.summary.id, run.summary.status == "completed"
        self._door.let_steer(self._visitor, id)
        if run.summary.status == "stopped":
            raise Conflict("This run was stopped, and cannot be resumed.")
        if completed and budget == stored_budget(run):
            return
        if run.order.base:
            playable(run.order.base.staging)
        if (guest := self._guest) and not completed and not run.active:
            self._door.let_play(guest, self._floor.runs)
        client = self._connect(run) if run.needs_model else run.client
        with run.claimed():
            run.record.note(run.summary, budget=written(budget))
            # That fact is in no ZIP, so an imported run reaches no server.
            run.toolbox.server = self._tool_server if run.record.fact("tools") else None
            if client:
                client.budget = budget
                limits = client.limits
                run.update(max_dollars=limits.max_dollars, max_tokens=limits.max_tokens)
            if not completed:  # otherwise the new budget is for interviews
                run.reader.speed = self._reading_speed if paced else None
                run.go(step, held)

    def _client(self, run: Run) -> Client:
        """For one question, event or report of the run's owner."""
        self._door.let_steer(self._visitor, run.summary.id)
        self._door.ration(self._visitor, "questions")
        return self._connect(run)

    def _asking(self, run: Run, ask: Callable[[Client], Awaitable[T]], advice: str = "") -> T:
        """What would pause a run refuses a question, with the `advice` added."""

        async def asking() -> T:
            return await ask(self._client(run))

        try:
            return self._await(asking())
        except Halt as halt:
            raise Conflict(f"{halt} {advice}".strip()) from None

    def _connect(self, run: Run) -> Client:
        endpoint = self._endpoint_for(run)
        client = run.client = run.client or Client(endpoint, run.record.replies, stored_budget(run))
        client.endpoint = endpoint
        if guest := self._guest:
            client.allowance = self._keyring.allowance(guest)
        elif not run.active:
            client.allowance = None
        return client

    def _endpoint_for(self, run: Run) -> Endpoint:
        if own := self._keyring.own(self._visitor):
            return own
        if self._register.deed(run.summary.id).own_key:
            raise Conflict("This run was begun on a key of your own; bring a key to go on with it.")
        if self._keyring.hosted:  # a run begun on the local model moves to it
            return self._keyring.hosted
        played = run.order.played_by_model
        if (run.order.mind == "endpoint" and run.needs_model) or (
            played and self.settings.on_space
        ):
            remedy = "bring a key of your own" if self._guest else "set LLM_BASE_URL"
            raise Conflict(f"This run uses a model endpoint; {remedy} to go on with it.")
        return self._keyring.local
