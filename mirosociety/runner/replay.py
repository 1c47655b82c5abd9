"""A check within one version: the logic, run again on the stored replies, gives the same run."""

from collections.abc import Callable
from typing import TypeVar

from mirosociety.arenas.playbill import playable
from mirosociety.engine.round import Engine
from mirosociety.genesis.order import Order
from mirosociety.knowledge.index import index_of
from mirosociety.llm import Budget, Client
from mirosociety.store.record import Digest, Record
from mirosociety.store.summary import Summary
from mirosociety.tools.toolbox import Toolbox
from mirosociety.world.clock import days
from mirosociety.world.events import Round

E = TypeVar("E", bound=Engine)


async def replay(
    record: Record, summary: Summary, kind: type[E], on_round: Callable[[E, Round], None]
) -> str:
    """The digest that it comes to. No model is called, and nothing is written."""
    order = Order.model_validate_json(record.fact("order") or "")
    state, digest, index = record.state(0), Digest(), index_of(record)
    index = index and index.recorded(record.replies, replaying=True)
    assert state
    playable(state.staging)
    digest.add([])
    with_model = summary.rounds if order.played_by_model else days(order.recorded_days)
    for client, until in (
        (Client(None, record.replies, Budget()), with_model),
        (None, summary.rounds),
    ):
        engine = kind(state, client, days(summary.days), index, Toolbox(record.replies))
        try:
            while state.round < until:
                digest.add((round := await engine.play(record.inputs(state.round + 1))).events)
                on_round(engine, round)
        finally:
            await engine.settle()
    return digest.seal(state)[0]
