"""A check within one version: the logic, run again on the stored replies, gives the same run."""

from collections.abc import Callable

from mirosociety.arenas.playbill import playable
from mirosociety.engine.round import Engine
from mirosociety.knowledge.index import index_of
from mirosociety.llm import Budget, Client
from mirosociety.runner.run import Run
from mirosociety.store.record import Digest
from mirosociety.tools.toolbox import Toolbox
from mirosociety.world.clock import days


async def replay(run: Run, on_round: Callable[[int], None]) -> str:
    """The digest that it comes to. No model is called, and nothing is written."""
    record, state, digest = run.record, run.record.state(0), Digest()
    assert state
    playable(state.staging)
    client = Client(None, record.replies, Budget()) if run.order.played_by_model else None
    last = days(run.summary.days)
    engine = Engine(state, client, last, index_of(record), Toolbox(record.replies))
    digest.add([])
    try:
        while state.round < run.summary.rounds:
            digest.add((await engine.play(record.inputs(state.round + 1))).events)
            on_round(state.round)
    finally:
        await engine.settle()
    return digest.seal(state)[0]
