"""Getting one attempt answered: through the queue, the budget, the dialects and the retries."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from mirosociety.errors import Halt
from mirosociety.llm.budget import Purse
from mirosociety.llm.dialect import Dialect
from mirosociety.llm.endpoint import Endpoint
from mirosociety.llm.faults import Fault, Kind
from mirosociety.llm.prices import cost, greatest_cost
from mirosociety.llm.prompt import Attempt
from mirosociety.llm.schema import Json
from mirosociety.store.replies import Replies, Reply, Usage

Listener = Callable[[str], None] | None


class Courier:
    """Carries the calls of one run. A halt ends all that are waiting, and is then forgotten."""

    def __init__(self, endpoint: Endpoint, replies: Replies, purse: Purse) -> None:
        self.endpoint, self._replies, self._purse = endpoint, replies, purse
        self._under_way = 0
        self._halt: Halt | None = None
        self._halted = asyncio.Event()
        self._waits: list[tuple[float, str]] = []  # until when, and why
        self.refusals: dict[str, str] = {}  # the endpoint's last one, for each kind of prompt

    @property
    def notice(self) -> str:
        until, why = max(self._waits.copy(), default=(0, ""))  # other threads read this
        seconds = max(1, math.ceil(until - time.monotonic()))
        return f"{why}; trying again in {seconds} s" if why else self.endpoint.notice

    @contextmanager
    def errand(self) -> Iterator[None]:
        self._under_way += 1
        try:
            yield
        except Halt as halt:
            # The budget needs no help to fail quickly, and may be raised at any moment.
            if halt.cause not in ("budget", "allowance") and not self._halt:
                self._halt = halt
                self._halted.set()
            raise
        finally:
            self._under_way -= 1
            if not self._under_way:
                self._halt = None
                self._halted.clear()

    async def deliver(self, attempt: Attempt, listener: Listener) -> Reply:
        """The reply, already stored. A prompt that the endpoint will not take gets an empty one."""
        endpoint = self.endpoint
        ticket = endpoint.slots.ticket(urgent=attempt.contract is None)
        failures: Counter[Kind] = Counter()
        while True:
            self._stop_if_halted()
            async with endpoint.slots.hold(ticket):
                self._stop_if_halted()
                try:
                    return await self._negotiate(attempt, listener)
                except Fault as fault:
                    failures[fault.kind] += 1
                    if fault.kind in (Kind.BUSY, Kind.OVERLOADED, Kind.SILENT):
                        endpoint.slots.narrow()
                    if (seconds := fault.wait(failures[fault.kind])) is None:
                        raise endpoint.halt(fault) from None
                    # The slot is kept meanwhile, or the next in line would meet the same fault.
                    await self._pause(seconds, fault.headline(endpoint.host))

    async def _negotiate(self, attempt: Attempt, listener: Listener) -> Reply:
        """Ask for less until the endpoint accepts. A guess is remembered only if it works."""
        endpoint = self.endpoint
        await endpoint.open()
        limit = attempt.max_tokens + endpoint.room
        guess: Dialect | None = None
        while True:
            known = endpoint.dialect
            dialect = guess or known
            spell_schema = endpoint.ignores_schema or attempt.number > 1
            request = dialect.request(attempt, endpoint.name, limit, spell_schema)
            try:
                reply = await self._send(attempt, request, limit, listener)
            except Fault as fault:
                refused = fault.kind is Kind.REQUEST
                if fault.kind is Kind.TOO_LONG and limit > attempt.prompt.max_tokens:
                    limit = max(limit // 2, attempt.prompt.max_tokens)
                elif refused and endpoint.dialect != known:
                    guess = None  # another call has learnt something meanwhile
                elif refused and (corrected := dialect.corrected(request, fault.clues)):
                    if guess:
                        guess = corrected
                    else:
                        endpoint.dialect = corrected
                elif refused and attempt.schema not in endpoint.answered:
                    if not (guess := dialect.guessed(request)):
                        return self._give_up(attempt, fault)
                else:
                    return self._give_up(attempt, fault)
            else:
                if guess and endpoint.dialect == known:
                    endpoint.dialect = guess
                return reply

    async def _send(self, attempt: Attempt, request: Json, limit: int, listener: Listener) -> Reply:
        endpoint, kind = self.endpoint, attempt.prompt.kind
        price = endpoint.price
        greatest = greatest_cost(request, limit, price)
        async with self._purse.reserve(greatest, not endpoint.brought) as settle:
            began = time.monotonic()
            try:
                self._stop_if_halted()
                wire = await endpoint.open()  # only now: its key may have gone meanwhile
                answer = await wire.complete(request, listener)
            except BaseException as error:  # a cancelled call is billed too
                billed = error.billed if isinstance(error, Fault) else not isinstance(error, Halt)
                settle(spent := cost(request, limit, price, None) if billed else Usage())
                if billed:
                    self._replies.charge(kind, spent)
                raise
            settle(spent := cost(request, limit, price, answer))
            reply = answer.reply(limit, wants_json=attempt.contract is not None)
            self._replies.keep(attempt.key, kind, reply, spent)
        if kind == "decision":
            endpoint.time_decision(time.monotonic() - began)
        endpoint.learn(attempt, answer, reply, limit)
        self.refusals.pop(kind, None)
        return reply

    def _give_up(self, attempt: Attempt, fault: Fault) -> Reply:
        """A refusal of this one prompt is a bad reply. Any other fault is the endpoint's."""
        takes_others = fault.kind is Kind.REQUEST and self.endpoint.answered
        if fault.kind not in (Kind.CONTENT, Kind.TOO_LONG) and not takes_others:
            raise fault
        self.refusals[attempt.prompt.kind] = fault.message
        self._replies.keep(attempt.key, attempt.prompt.kind, Reply(""), Usage())
        return Reply("")

    async def _pause(self, seconds: float, why: str) -> None:
        wait = (time.monotonic() + seconds, why)
        self._waits.append(wait)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._halted.wait(), seconds)
        finally:
            self._waits.remove(wait)

    def _stop_if_halted(self) -> None:
        if self._halt:
            raise Halt(self._halt.cause, str(self._halt))
