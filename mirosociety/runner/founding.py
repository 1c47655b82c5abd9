"""A run before its first round: its documents are read, and its town and people written."""

from collections.abc import Callable

from mirosociety.genesis.grounding import Brief, Grounds, ground, study
from mirosociety.genesis.order import Order, fulfil
from mirosociety.knowledge.canon import CANON
from mirosociety.llm import Client
from mirosociety.store.record import Record
from mirosociety.world.scenario import Persona, Scenario, Town


class Founding:
    """Its attributes say how far it has got, for whoever is watching."""

    def __init__(self, record: Record, update_summary: Callable[..., None]) -> None:
        self._record, self._update_summary = record, update_summary
        self.step = ""  # of reading its documents, in a sentence
        self.passages: tuple[int, int] | None = None  # read so far, and in all
        self.town: Town | None = None
        self.arrivals: tuple[Persona, ...] = ()

    def activity(self, order: Order) -> str:
        if not self.town:
            return "Designing the town…"
        if not order.base and len(self.arrivals) < order.population:
            return "Writing its people…"
        return "Reading the rules…"

    async def write(self, order: Order, client: Client | None) -> Scenario:
        self.arrivals, grounds = (), None
        if order.brief and client:
            grounds = await self._ground(client, order.brief, order)
            self._update_summary(rules=order.text or "\n".join(grounds.premise.rules))
        return await fulfil(order, client, self._on_town, self._on_arrival, grounds)

    async def _ground(self, client: Client, brief: Brief, order: Order) -> Grounds:
        """The reading is stored at once, since a scenario may not be chosen for days."""
        if not (stored := self._record.fact("canon")):
            self._update_summary(title=brief.title)
            read = brief.canon or await study(client, brief, self._on_step)
            self._record.set_fact("canon", stored := CANON.dump_json(read).decode())
        canon = CANON.validate_json(stored)
        audience = bool(order.audience)
        grounds = await ground(client, brief, canon, order.population, audience, self._on_step)
        self._record.set_fact("canon", CANON.dump_json(grounds.canon).decode())
        self._on_step("", None)
        return grounds

    def _on_step(self, step: str, passages: tuple[int, int] | None) -> None:
        self.step, self.passages = step, passages

    def _on_town(self, town: Town) -> None:
        self.town = town
        self._update_summary(title=town.name)

    def _on_arrival(self, persona: Persona) -> None:
        self.arrivals = (*self.arrivals, persona)
