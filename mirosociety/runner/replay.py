"""A check within one version: the logic, run again on the stored replies, gives the same run."""

from collections.abc import Callable
from itertools import groupby
from typing import TypeVar

from mirosociety.arenas.playbill import playable
from mirosociety.engine.round import Engine
from mirosociety.genesis.order import Order
from mirosociety.knowledge.index import index_of
from mirosociety.llm import Budget, Client
from mirosociety.store.record import Digest, Record
from mirosociety.store.summary import Summary
from mirosociety.tools.toolbox import Toolbox
from mirosociety.world.clock import day_of, days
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
    stretches = groupby(
        range(1, summary.rounds + 1), lambda number: order.as_played(day_of(number), summary.days)
    )
    for (by_model, planned), numbers in stretches:
        client = Client(None, record.replies, Budget()) if by_model else None
        engine = kind(
            state, client, days(planned), index, Toolbox(record.replies), order.long_memory
        )
        try:
            for number in numbers:
                digest.add((round := await engine.play(record.inputs(number))).events)
                on_round(engine, round)
        finally:
            await engine.settle()
    return digest.seal(state)[0]
