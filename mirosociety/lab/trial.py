"""One run of one arm: all that a worker is sent, and all that it sends back."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from functools import cache
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel

from mirosociety.engine.founding import found
from mirosociety.engine.metrics import measure
from mirosociety.engine.round import Engine
from mirosociety.errors import BadInput
from mirosociety.genesis.order import fulfil, make_order
from mirosociety.lab.plan import Arm, Probe
from mirosociety.lab.probing import Answer, survey
from mirosociety.llm import Client
from mirosociety.store.record import STATE
from mirosociety.store.summary import Speed
from mirosociety.world.clock import ROUNDS_A_DAY, day_of, days
from mirosociety.world.events import Round
from mirosociety.world.inputs import Input
from mirosociety.world.scenario import Part
from mirosociety.world.state import State

OTHER_LUCK = 10**9  # seeds apart
LOGIC = ("world", "law", "arenas", "knowledge", "minds", "engine", "genesis", "story", "lab")


@cache
def version() -> str:
    """Of the code that a run depends on, so that runs of two versions are never compared."""
    package = Path(__file__).parents[1]
    sources = sorted(path.as_posix() for room in LOGIC for path in (package / room).rglob("*.py"))
    code = "".join(Path(source).read_text(encoding="utf-8") for source in sources)
    return sha256(code.encode()).hexdigest()[:16]


class Trial(Part):
    arm: Arm
    seed: int
    days: int
    speed: Speed = "live"
    probe: Probe | None = None

    @property
    def key(self) -> str:
        return sha256((version() + self.model_dump_json()).encode()).hexdigest()[:24]

    async def opening(self) -> State:
        """The town before its first round, with no pressure from outside."""
        arm = self.arm
        if arm.snapshot:
            state = STATE.validate_json(arm.snapshot)
        else:
            order = make_order(None, arm.scenario, None, self.seed, False)
            state = found(await fulfil(order, None, lambda _: None, lambda _: None), self.seed)
        state.seed, state.pressure = self.seed + arm.luck * OTHER_LUCK, None
        state.speed, state.quota = self.speed, None
        state.tally.decisions = dict.fromkeys(state.tally.decisions, 0)
        return state


class Outcome(BaseModel):
    metrics: dict[int, dict[str, float]] = {}  # on the evening of each day
    events: Counter[str] = Counter()  # by kind
    decisions: dict[str, int] = {}
    answers: list[Answer] = []
    repealed: int = 0  # of the rules that the arm was given, by the town's own vote


async def rounds(
    state: State, client: Client | None, last: int, inputs: Sequence[Input]
) -> AsyncGenerator[Round, None]:
    """The town as it stands, and then each round up to the last."""
    engine = Engine(state, client, last)
    try:
        yield Round(state.round, [], measure(state))
        while state.round < last and not state.ending:
            yield await engine.play(inputs)
            inputs = ()
            await asyncio.sleep(0)  # stored replies never wait, and others share this loop
    except asyncio.CancelledError:
        engine.abandon()
        raise
    finally:
        await engine.settle()


async def play(trial: Trial, client: Client | None) -> Outcome:
    state, outcome, probe = await trial.opening(), Outcome(), trial.probe
    async with aclosing(rounds(state, client, days(trial.days), trial.arm.changes)) as played:
        async for round in played:
            outcome.repealed += sum(
                state.statutes[event.rule].proposer is None
                for event in round.events
                if event.kind == "repealed" and event.rule and not event.outside
            )
            outcome.events.update(event.kind for event in round.events if not event.outside)
            outcome.metrics[day := day_of(round.number)] = round.metrics
            if probe and day in probe.days and round.number % ROUNDS_A_DAY == 0:
                outcome.answers += await survey(state, probe, client)
    outcome.decisions = state.tally.decisions
    return outcome


def work(trial: str, expected: str) -> str:
    """What a worker does. JSON goes in and comes out: no key, no path and no model."""
    if version() != expected:
        raise BadInput("A worker has another version of MiroSociety; install the same one on all.")
    return asyncio.run(play(Trial.model_validate_json(trial), None)).model_dump_json()
