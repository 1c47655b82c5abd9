"""The checks that every arena should pass, ours and yours. No model is called and nothing is stored."""

import asyncio
import json
import traceback
from collections.abc import Awaitable, Callable
from math import inf
from typing import get_args

from mirosociety.arenas.acting import Action, Turn
from mirosociety.arenas.playbill import playable, playbill, possible, results
from mirosociety.conformance import probes
from mirosociety.engine.founding import found
from mirosociety.engine.metrics import measure
from mirosociety.engine.round import Engine
from mirosociety.engine.turns import attempt
from mirosociety.genesis.order import fulfil, make_order
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.llm.schema import wire_schema
from mirosociety.minds import deliberation
from mirosociety.store.record import EVENTS, STATE
from mirosociety.world.clauses import Deed
from mirosociety.world.events import OUTSIDE
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import Mistake, Scenario
from mirosociety.world.state import Citizen, State

ROUNDS = 9
POPULATIONS = (2, 7)
MOST_PROMPT_BYTES = 6000


class Fault(Exception):
    """What an arena does wrong, in a sentence."""


def check(scenario: Scenario, rounds: int = ROUNDS, seed: int = 0) -> list[str]:
    """What is wrong with the scenario's arenas, a line for each check that fails."""
    playable(scenario.staging)
    unscripted = scenario.model_copy(update={"script": []})
    faults: dict[str, str] = {}

    async def run() -> None:
        for population in POPULATIONS:
            order = make_order(None, unscripted, population, seed, False)
            cast = await fulfil(order, None, lambda _: None, lambda _: None)
            for test in CHECKS:
                try:
                    await test(found(cast, seed, pressure=False), rounds)
                except Exception as error:
                    faults.setdefault(test.__name__, _in_words(error))

    asyncio.run(run())
    return [f"{name}: {fault}" for name, fault in faults.items()]


def _expect(sound: object, fault: str) -> None:
    if not sound:
        raise Fault(fault)


def _in_words(error: Exception) -> str:
    if isinstance(error, Fault):
        return f"{error}."
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({frame.filename}, line {frame.lineno})"


async def declarations(state: State, rounds: int) -> None:
    """Actions are described, clauses can name their deeds, and a reply can be asked for."""
    bill = playbill(state.staging)
    for action in bill.actions.values():
        _expect(action.__doc__, f"“{action.name}” has no docstring or description")
        _expect(
            action.counts_as in ("", *get_args(Deed)),
            f"no clause knows the deed “{action.counts_as}”",
        )
    wire_schema(deliberation.contract(bill))
    for arena in bill.arenas:
        schema = json.dumps(arena.Data.model_json_schema())
        _expect("uniqueItems" not in schema, f"“{arena.name}” keeps a set, whose order can vary")


async def minds(state: State, rounds: int) -> None:
    """Perceiving, prompts and instinct only read; a view is one's own; instinct's choices fit."""
    async for stage in probes.stages(state, rounds):
        before = STATE.dump_json(stage.state)
        for view in probes.views(stage):
            for part in probes.within(view.sights):
                leaked = _is_more_than_a_sight(part, stage.state, view.me)
                _expect(not leaked, f"a citizen perceives a whole {type(part).__name__}")
            _expect(
                len(probes.prompt(view).encode()) <= MOST_PROMPT_BYTES,
                f"a prompt has more than {MOST_PROMPT_BYTES:,} bytes",
            )
            for action in possible(view):
                _instinct_copes(view, action, stage.state.luck(view.me.id, action.name))
        _expect(STATE.dump_json(stage.state) == before, "perceiving or choosing changed the state")


def _is_more_than_a_sight(part: object, state: State, me: Citizen) -> bool:
    if isinstance(part, Citizen):
        return part is not me
    return isinstance(part, State | Stage) or any(part is data for data in state.arenas.values())


def _instinct_copes(view: View, action: Action, luck: Luck) -> None:
    _expect(0 <= action.urge(view) < inf, f"the urge to “{action.name}” is not a number from 0 up")
    choice, targets = action.pick(view, luck), action.targets(view)
    aimed = targets is None or choice.target in targets
    _expect(aimed, f"instinct aims “{action.name}” at something that is not among its targets")
    try:
        action.read(choice)
    except Mistake as mistake:
        raise Fault(
            f"in instinct's “{action.name}”, {mistake.path[-1]} {mistake}; give it a pick"
        ) from None


async def refusals(state: State, rounds: int) -> None:
    """Any choice is carried out or refused, and a refusal changes nothing."""
    async for stage in probes.stages(state, rounds):
        for view in probes.views(stage):
            for action in possible(view):
                choice = probes.any_choice(view, action, stage.state.luck(view.me.id, action.name))
                before = probes.stakes(stage.state)
                if attempt(Turn(stage, view, choice), action).kind == "refused":
                    _expect(
                        probes.stakes(stage.state) == before,
                        f"“{action.name}” changed the state and then refused",
                    )


async def record(state: State, rounds: int) -> None:
    """Whatever people do, goods move only through events, and all can be stored and read."""
    books, names = probes.books(state), measure(state).keys()
    async for round in probes.unruly(state, rounds):
        for event in round.events:
            _expect(0 <= event.weight <= 1, f"the weight of “{event.kind}” is not from 0 to 1")
            named = {part for part in event.line if isinstance(part, int)}
            _expect(
                named <= state.citizens.keys(),
                f"“{event.kind}” has a number where a citizen should be; pass it as text",
            )
            for giver, taker, resource, count in event.moves:
                _expect(type(count) is int, f"“{event.kind}” moves a fraction")
                books[giver, resource] -= count
                books[taker, resource] += count
        held = probes.books(state)
        astray = sorted(
            {key[1] for key in (*books, *held) if key[0] != OUTSIDE and books[key] != held[key]}
        )
        _expect(not astray, f"{', '.join(astray)} changed hands without stage.move")
        _expect(
            EVENTS.validate_json(EVENTS.dump_json(round.events)) == round.events,
            "an event cannot be stored",
        )
        _expect(all(map(str.isidentifier, names)), "a metric's name is not one plain word")
        _expect(round.metrics.keys() == names, "the metrics are not the same ones in every round")
        _expect(
            all(0 <= value <= 1 for value in round.metrics.values()), "a metric is not from 0 to 1"
        )
        for result in results(state):
            whole = all(len(row) == len(result.headings) for row in result.rows)
            text = all(isinstance(cell, str) for row in result.rows for cell in row)
            _expect(whole and text, f"“{result.title}” needs a text under each heading")


async def secrets(state: State, rounds: int) -> None:
    """What is said in private, or only thought, is in nobody else's next prompt."""
    async for round in probes.unruly(state, rounds):
        stage = probes.next_stage(state)
        prompts = {view.me.id: probes.prompt(view) for view in probes.views(stage)}
        for event in round.events:
            if not (choice := event.choice) or choice.by != "player":
                continue
            for id, prompt in prompts.items():
                overheard = (
                    event.private
                    and id not in event.witnesses
                    and choice.words
                    and choice.words in prompt
                )
                read = choice.thought in prompt and not stage.law.exposes("thoughts")
                _expect(
                    id == event.actor or not (overheard or read),
                    f"a secret of “{choice.action}” reached a bystander",
                )


async def snapshots(state: State, rounds: int) -> None:
    """A run that is stored and loaded after every round goes just as one that is not."""
    stored, engine = STATE.dump_json(state), Engine(state, None, rounds)
    while state.round < rounds and not state.ending:
        twin = STATE.validate_json(stored)
        same = await engine.play() == await Engine(twin, None, rounds).play()
        stored = STATE.dump_json(state)
        _expect(
            same and STATE.dump_json(twin) == stored,
            f"round {state.round} went two ways; keep all state in Data, and draw only from luck",
        )


CHECKS: tuple[Callable[[State, int], Awaitable[None]], ...] = (
    declarations, minds, refusals, record, secrets, snapshots,
)  # fmt: skip
