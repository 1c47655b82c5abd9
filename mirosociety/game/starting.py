"""Beginning a run, and pausing, resuming and ending it."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict, Unpack

from mirosociety.errors import BadInput
from mirosociety.game.budgets import stored_budget, with_limits, written
from mirosociety.game.equipping import Equipping
from mirosociety.game.estimating import estimate
from mirosociety.genesis import scenario_file
from mirosociety.genesis.audience import Segment
from mirosociety.genesis.grounding import Brief
from mirosociety.genesis.order import Order, make_order
from mirosociety.genesis.venues import venues
from mirosociety.llm import Budget, Endpoint
from mirosociety.runner.run import Run
from mirosociety.store.summary import Speed, Summary
from mirosociety.views import Estimate
from mirosociety.world.clock import ROUNDS_A_DAY
from mirosociety.world.scenario import Scenario


class Start(TypedDict, total=False):
    """The keywords of `start` and `estimate`."""

    rules: str | None
    preset: str | None
    scenario: Scenario | None
    brief: Brief | None
    audience: Sequence[Segment]
    arenas: Sequence[str]  # all that the society is to have, in place of its usual ones
    tools: bool  # give citizens the tools that the host allows
    population: int | None
    days: int | None
    seed: int | None  # otherwise by chance
    speed: Speed  # otherwise live
    pressure: bool  # on, unless it is False
    long_memory: bool  # several times the memories in a prompt, for a third more tokens
    instinct: bool  # a model only writes the town and reads typed rules
    max_dollars: float | None
    max_tokens: int | None
    paced: bool  # held to a reader's pace
    held: bool  # founded, and then waiting before its first round
    began: float | None  # by time.monotonic(), if the wait for the first scene began earlier


@dataclass(frozen=True, slots=True)
class Plan:
    """A start, checked."""

    order: Order
    days: int
    speed: Speed
    budget: Budget


class Starting(Equipping):
    blank = staticmethod(scenario_file.plain_town)
    read_scenario = staticmethod(scenario_file.read_scenario)
    write_scenario = staticmethod(scenario_file.write_scenario)
    with_rules = staticmethod(scenario_file.with_rules)
    with_parameters = staticmethod(scenario_file.with_parameters)

    def presets(self) -> dict[str, Scenario]:
        return {id: scenario_file.preset(id) for id in scenario_file.PRESETS}

    def start(self, **asked: Unpack[Start]) -> str:
        """Begin a run and return its id."""
        plan = self._plan(asked)
        order, budget = plan.order, plan.budget
        if asked.get("tools"):
            order = self._equipped(order)
        model = self._mind().name if order.played_by_model else None
        title = order.base.town.name if order.base and not order.unnamed else ""
        with self._new_run() as (id, record):
            summary = Summary(
                id=id,
                title=title,
                rules=order.text,
                created=time.time(),
                population=order.population,
                days=plan.days,
                seed=order.seed,
                speed=plan.speed,
                model=model,
            )
            granted = {"tools": "granted"} if order.tools else {}
            record.note(summary, order=order.model_dump_json(), budget=written(budget), **granted)
        self._begin(id, asked.get("paced", False), asked.get("held", False), asked.get("began"))
        return id

    def estimate(self, **asked: Unpack[Start]) -> Estimate:
        """What `start` would take. Nothing is called or stored."""
        plan = self._plan(asked)
        order = plan.order
        endpoint = None if order.mind == "instinct" and not order.needs_model else self._mind()
        reading = self._reading_speed if asked.get("paced") else None
        rounds, tools = plan.days * ROUNDS_A_DAY, len(self.tools) if asked.get("tools") else 0
        return estimate(order, rounds, plan.speed, reading, endpoint, plan.budget, tools=tools)

    def _plan(self, asked: Start) -> Plan:
        if unknown := sorted(asked.keys() - Start.__annotations__.keys()):
            known = ", ".join(Start.__annotations__)
            raise TypeError(f"A start takes no argument {unknown[0]!r}; choose from {known}.")
        if not isinstance(asked.get("scenario"), Scenario | None):
            raise TypeError("A scenario is given as game.read_scenario(the bytes of its file).")
        order = self._order(asked)
        days, speed = order.days(asked.get("days")), asked.get("speed", "live")
        if speed not in ("live", "fast"):
            raise BadInput("The speed must be live or fast.")
        order = order.model_copy(update={"long_memory": bool(asked.get("long_memory"))})
        if arenas := asked.get("arenas"):
            order = order.model_copy(update={"arenas": venues(arenas, order.base, days)})
        if asked.get("tools"):
            self._check_tools(order)
        budget = with_limits(Budget(), asked.get("max_dollars"), asked.get("max_tokens"))
        return Plan(order, days, speed, budget)

    def _mind(self) -> Endpoint:
        return self._endpoint or self._keyring.local

    def _order(self, asked: Start) -> Order:
        preset, seed, instinct = asked.get("preset"), asked.get("seed"), asked.get("instinct")
        order = make_order(
            asked.get("rules"),
            asked.get("scenario") or (scenario_file.preset(preset) if preset else None),
            asked.get("population"),
            secrets.randbelow(1_000_000) if seed is None else seed,
            asked.get("pressure", True),
            asked.get("brief"),
            asked.get("audience", ()),
        )
        hosted = not self._mind().local
        if order.needs_model and not hosted and self.settings.on_space:
            if order.brief:
                raise BadInput("On this Space, bring a key of your own to have documents read.")
            return order.sparing(self.blank())
        if order.needs_model or (hosted and not instinct):
            mind = "endpoint" if hosted else "local"
            return order.model_copy(update={"mind": mind, "played_by_model": not instinct})
        return order

    def pause(self, id: str) -> None:
        async def pause(run: Run) -> None:
            run.pause()

        self._await(pause(self._owned(id)))

    def resume(
        self,
        id: str,
        max_dollars: float | None = None,
        max_tokens: int | None = None,
        paced: bool = True,
        held: bool = False,
    ) -> None:
        """Go on, with a new limit for the whole run if one is given. If `held`, play no round."""
        run = self._owned(id)
        budget = with_limits(stored_budget(run), max_dollars, max_tokens)
        self._await(self._go(run, budget, paced, held=held))

    def step(self, id: str) -> None:
        run = self._owned(id)
        self._await(self._go(run, stored_budget(run), paced=True, step=True))

    def stop(self, id: str) -> None:
        """End a run for good. What has happened stays."""
        if (run := self._owned(id)).summary.status != "completed":
            self._await(run.interrupt(stop=True))

    def interrupt(self, id: str) -> None:
        """Pause at once, giving up the calls under way."""
        self._await(self._owned(id).interrupt())

    def wait(self, id: str, timeout: float | None = None) -> bool:
        """Whether the run came to rest in that time."""

        async def rest(run: Run) -> bool:
            try:
                return await asyncio.wait_for(run.idle.wait(), timeout)
            except TimeoutError:
                return False

        return self._await(rest(self._run(id)))
