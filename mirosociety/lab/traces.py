"""A run's decisions as a chat data set. A run stores no prompts, so replay rebuilds them."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from mirosociety.arenas.playbill import playbill
from mirosociety.engine import attention
from mirosociety.engine.round import Engine
from mirosociety.errors import BadInput, Halt
from mirosociety.game import Game
from mirosociety.lab.conducting import finish
from mirosociety.lab.sense import Circumstances, echoes
from mirosociety.law.view import View
from mirosociety.llm.schema import compact, wire_schema
from mirosociety.minds import deliberation
from mirosociety.minds.deliberation import Decision
from mirosociety.runner.replay import replay
from mirosociety.world.clock import day_of
from mirosociety.world.events import Choice, Event, Round
from mirosociety.world.state import Pending

Json = dict[str, Any]


@dataclass(frozen=True)
class Asked:
    pending: Pending
    ledger: Circumstances
    decision: Json  # what the turn's event will not tell of it


class Witness(Engine):
    """Plays as any engine does, and notes what each citizen was asked, or would have been."""

    asked: dict[int, Asked]

    async def _deliberate(self, views: dict[int, View]) -> dict[int, Choice]:
        self.asked = {}
        for view in () if self._client else attention.deliberators(self.state, views):
            question = deliberation.question(view, view.round)
            self.asked[view.me.id] = Asked(question, Circumstances.of(view), {"plan": view.me.plan})
        return await super()._deliberate(views)

    def _adopt(self, view: View, pending: Pending, decision: Decision | None) -> Choice:
        said = decision.model_dump(mode="json", exclude_none=True) if decision else {}
        self.asked[view.me.id] = Asked(
            pending, Circumstances.of(view), {"plan": view.me.plan} | said
        )
        return super()._adopt(view, pending, decision)


@dataclass
class Traces:
    rows: dict[str, Json] = field(default_factory=dict)  # by prompt: a fork shares its past
    dropped: Counter[str] = field(default_factory=Counter)  # by reason

    @property
    def jsonl(self) -> bytes:
        rows = self.rows.values()
        return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()

    def __str__(self) -> str:
        reasons = ", ".join(f"{count:,} {why}" for why, count in self.dropped.most_common())
        return f"{len(self.rows):,} decisions kept; dropped: {reasons or 'none'}."

    async def add(self, game: Game, id: str) -> None:
        summary = game.status(id).summary

        def note(engine: Witness, round: Round) -> None:
            for turn in round.events:
                if turn.choice and turn.follows is None and turn.actor in engine.asked:
                    source = {"run": id, "day": day_of(turn.round), "citizen": turn.actor}
                    source["by"] = summary.model or turn.choice.by
                    self._weigh(turn, engine, source)

        try:
            same = await replay(game.record(id), summary, Witness, note) == summary.digest
        except Halt:
            same = False
        if not same:
            raise BadInput(
                f"Run {id} does not replay; use the version of MiroSociety that made it."
            )

    def _weigh(self, turn: Event, engine: Witness, source: Json) -> None:
        choice = turn.choice
        assert choice and turn.actor is not None
        asked = engine.asked[turn.actor]
        pending, ledger = asked.pending, asked.ledger
        faults = {
            "invalid": choice.by == "failed",
            "refused": turn.kind == "refused",
            "foolish trades": ledger.foolish(choice),
            "against the ledger": ledger.contradicts(choice),
            "repetitive": echoes(choice, pending.system + pending.user),
            "duplicates": pending.system + pending.user in self.rows,
        }
        if fault := next((why for why, found in faults.items() if found), None):
            self.dropped[fault] += 1
            return
        turns = {"system": pending.system, "user": pending.user}
        turns["assistant"] = compact(_reply(choice, asked, engine))
        messages = [{"role": role, "content": content} for role, content in turns.items()]
        self.rows[pending.system + pending.user] = {"messages": messages, **source}


def _reply(choice: Choice, asked: Asked, engine: Engine) -> Json:
    """The action as it was carried out, in the very shape that the prompt asks for."""
    bill, pending = playbill(engine.state.staging), asked.pending
    numbers = {id: number for number, id in pending.faces.items()}
    target = choice.target or 0
    reply = {"belief": "", **asked.decision, **asdict(choice), **choice.arguments}
    reply["target"] = numbers.get(target, 0) if bill.actions[choice.action].at_person else target
    reply["item"] = choice.item or "none"
    shape = wire_schema(deliberation.contract(bill, tuple(pending.menu)))
    return {key: reply.get(key) for key in shape["properties"]}


def traces(game: Game, ids: Iterable[str]) -> Traces:
    """Of a run without a model, instinct's choices stand as the answers."""
    found = Traces()
    for id in ids:
        finish(found.add(game, id))
    return found
