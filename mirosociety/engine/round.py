"""One round, from the user's inputs to the record."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mirosociety.arenas import fading
from mirosociety.arenas.playbill import TOOLS, has_a_move, playbill, possible
from mirosociety.arenas.tools import ABSENT, Tools
from mirosociety.engine import attention, conversation, quality
from mirosociety.engine.gathering import gather
from mirosociety.engine.interventions import intervene
from mirosociety.engine.metrics import measure
from mirosociety.engine.pressure import press
from mirosociety.engine.turns import call_to_account, take_turn
from mirosociety.knowledge.index import Index
from mirosociety.law import levies, offices
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.llm import Client
from mirosociety.llm.together import together
from mirosociety.minds import deliberation, instinct, reaction, reading, reflection
from mirosociety.minds.lore import informed
from mirosociety.tools.toolbox import Toolbox
from mirosociety.world import memory
from mirosociety.world.clock import ROUNDS_A_DAY, days, hour_of
from mirosociety.world.events import Choice, Round
from mirosociety.world.inputs import Act, Input, Pace
from mirosociety.world.state import Pending, State

# In Fast a deliberation takes effect a day after it was asked, so that several are always in flight.
FAST_DELAY = ROUNDS_A_DAY
REFLECTION = days(30)
MOST_REFLECTING = 40  # with a model; the less influential reflect on instinct


class Engine:
    """Plays a state forward. After a Halt the state is half played: load it afresh."""

    def __init__(
        self,
        state: State,
        client: Client | None,
        last_round: int,
        index: Index | None = None,
        toolbox: Toolbox | None = None,
        long_memory: bool = False,
    ) -> None:
        self.state = state
        self._playbill = playbill(state.staging)
        self._client, self._index, self._toolbox = client, index, toolbox
        self._last_round, self._long_memory = last_round, long_memory
        self._calls: dict[int, asyncio.Task[deliberation.Decision | None]] = {}

    def begin(self, inputs: Iterable[Input]) -> Stage:
        """The next round as far as the moment of choice. On a spare state, it is a preview."""
        self.state.round += 1
        self._open(stage := Stage(self.state), inputs)
        return stage

    async def play(self, inputs: Sequence[Input] = ()) -> Round:
        state, stage = self.state, self.begin(inputs)
        eyes = self._playbill.eyes(stage)
        views = {citizen.id: eyes.view(citizen) for citizen in state.residents}
        movers = {id: v for id, v in views.items() if not self._playbill.by_turns or has_a_move(v)}
        played = self._played(movers, inputs)
        scripted = self._scripted(movers) | played
        choices = scripted | await self._deliberate(
            {id: v for id, v in movers.items() if id not in scripted}
        )
        for id, view in movers.items():
            if id not in choices:
                choices[id] = instinct.choose(view, state.luck(id, "instinct"))

        stage.watching = {id for id, choice in choices.items() if choice.action == "observe"}
        for view in sorted(
            movers.values(), key=lambda view: (-view.me.holdings["influence"], view.me.id)
        ):
            take_turn(stage, view, choices[view.me.id])
        listeners = {id: view for id, view in views.items() if id not in played}
        await together([self._converse(stage, listeners), self._read_proposals()])
        await self._call_tools(stage)

        self._close(stage)
        if state.round % REFLECTION == 0:
            await self._reflect(stage)
        metrics = measure(state)
        if press(stage, metrics):
            metrics = measure(state)
        quality.take_stock(state, stage.events)
        for citizen in state.citizens.values():
            memory.tidy(citizen, state.round)
        return Round(state.round, stage.events, metrics)

    async def settle(self) -> None:
        """Let the deliberations under way arrive, so that what was paid for is kept."""
        await asyncio.gather(*self._calls.values(), return_exceptions=True)

    def abandon(self) -> None:
        for call in self._calls.values():
            call.cancel()

    def _open(self, stage: Stage, inputs: Iterable[Input]) -> None:
        if hour_of(self.state.round) == "morning":
            fading.forget(stage)
        for input in inputs:
            if isinstance(input, Pace):
                self.state.speed, self.state.quota = input.speed, input.quota
            elif not isinstance(input, Act):
                intervene(stage, input)
        offices.appoint(stage)
        levies.collect(stage)
        for citizen in self.state.citizens.values():
            citizen.earned[self.state.round % ROUNDS_A_DAY] = {}
        gather(stage)
        for arena in self._playbill.arenas:
            arena.open(stage)

    def _close(self, stage: Stage) -> None:
        hour = hour_of(self.state.round)
        if hour == "evening":
            call_to_account(stage)
        for arena in self._playbill.arenas:
            arena.close(stage)
        if hour == "evening":
            fading.sleep(stage)
            offices.rerank(stage)
            endings = (arena.ending(self.state) for arena in self._playbill.arenas)
            self.state.ending = next(filter(None, endings), "")
        if not stage.events:  # the record has no empty rounds
            stage.tell("lull", 0.01, "The hours went by.")

    def _played(self, views: dict[int, View], inputs: Iterable[Input]) -> dict[int, Choice]:
        return {
            act.citizen: replace(act.choice, by="player")
            for act in inputs
            if isinstance(act, Act)
            and act.citizen in views
            and act.choice.action in self._playbill.actions
        }

    def _scripted(self, views: dict[int, View]) -> dict[int, Choice]:
        """A cue for this round; or else the first standing one that can be done; or else rest."""
        cues, choices = self.state.staging.cues, {}
        for id, view in views.items() if cues else ():
            if timed := cues.get((id, self.state.round)):
                choices[id] = timed[0].choice
            elif standing := cues.get((id, None)):
                open_now = {action.name for action in possible(view)}
                due = (cue.choice for cue in standing if cue.action in open_now)
                choices[id] = next(due, Choice("rest", by="script"))
        return choices

    async def _deliberate(self, views: dict[int, View]) -> dict[int, Choice]:
        state, client = self.state, self._client
        if not client:
            return {}
        everyone = self._playbill.by_turns
        late = state.speed == "fast" and len(views) > attention.SMALL_CAST and not everyone
        delay = FAST_DELAY if late else 0
        for view in views.values() if everyone else attention.deliberators(state, views):
            if state.round + delay <= self._last_round:
                view.me.deliberated = state.round
                state.pending.append(
                    deliberation.question(
                        informed(view, self._index), state.round + delay, self._long_memory
                    )
                )
        for pending in state.pending:
            if pending.citizen not in self._calls:
                self._calls[pending.citizen] = asyncio.create_task(
                    deliberation.ask(client, pending, self._playbill)
                )
        due = [pending for pending in state.pending if pending.due <= state.round]
        decisions = await together([self._calls[pending.citizen] for pending in due])
        choices = {}
        for pending, decision in zip(due, decisions, strict=True):
            del self._calls[pending.citizen]
            state.pending.remove(pending)
            if pending.citizen in views:
                choices[pending.citizen] = self._adopt(views[pending.citizen], pending, decision)
        return choices

    def _adopt(
        self, view: View, pending: Pending, decision: deliberation.Decision | None
    ) -> Choice:
        if decision:
            return deliberation.adopt(view, pending, decision)
        choice = instinct.choose(view, self.state.luck(view.me.id, "instinct"))
        choice.by = "failed"
        return choice

    async def _converse(self, stage: Stage, views: dict[int, View]) -> None:
        openings, client = conversation.openings(stage, views), self._client
        choices: list[Choice | None] = []
        # In the first round the reader is waiting for the story to begin, so instinct reacts.
        lively = self.state.speed == "live" and self.state.round > 1
        if client:
            spoken = [
                (heard, view)
                for heard, view in openings
                if heard.words and (lively or conversation.from_player(heard))
            ]
            spoken = spoken[: min(conversation.WITH_A_MODEL, self.state.quota or len(spoken))]
            choices = await together(
                [
                    reaction.ask(
                        client,
                        informed(view, self._index, line),
                        line,
                        heard.actor,
                        self._long_memory,
                    )
                    for heard, view in spoken
                    for line in [stage.as_known(heard.line, view.me)]
                ]
            )
            asked = {view.me.id for _, view in spoken}
            openings = spoken + [
                (heard, view) for heard, view in openings if view.me.id not in asked
            ]
        for heard, view in openings[len(choices) :]:
            choices.append(instinct.react(view, heard, self.state.luck(view.me.id, "react")))
        for (heard, view), choice in zip(openings, choices, strict=True):
            if choice:
                conversation.react(stage, view, heard, choice)

    async def _read_proposals(self) -> None:
        """Words become clauses before the first vote is cast."""
        unread = [p for p in self.state.proposals.values() if not (p.rule or p.repeals)]
        if self._client:
            laws = await together(
                [reading.read_law(self._client, p.text, self.state.town) for p in unread]
            )
            for proposal, law in zip(unread, laws, strict=True):
                proposal.rule = law

    async def _call_tools(self, stage: Stage) -> None:
        if isinstance(tools := self._playbill.arena(TOOLS), Tools):
            calls, box = tools.calls(stage), self._toolbox
            answers = await together(map(box.answer, calls)) if box else [ABSENT] * len(calls)
            tools.deliver(stage, answers)

    async def _reflect(self, stage: Stage) -> None:
        eyes, client = self._playbill.eyes(stage), self._client
        by_influence = sorted(
            self.state.residents, key=lambda citizen: -citizen.holdings["influence"]
        )
        views = [eyes.view(citizen) for citizen in by_influence]
        insights = (
            await together([reflection.ask(client, view) for view in views[:MOST_REFLECTING]])
            if client
            else []
        )
        for index, view in enumerate(views):
            reflection.revise(stage, view, insights[index] if index < len(insights) else None)
