"""A lake that fishers share, after GovSim. A day is a month: the catch, a meeting, regrowth."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field

from mirosociety.arenas.acting import Turn
from mirosociety.arenas.arena import action
from mirosociety.arenas.fishery_score import Month, Terms, beside_govsim, fair_share
from mirosociety.arenas.games import ExperimentalGame, sealed
from mirosociety.law.regard import warm
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clock import day_of, hour_of
from mirosociety.world.events import Event
from mirosociety.world.luck import Luck
from mirosociety.world.results import Result
from mirosociety.world.state import Citizen, State

COLLAPSE = 5  # with fewer tons left, the lake never recovers
ARRIVAL = 4  # the newcomer's first month
Tons = Annotated[int, Field(ge=0)]


class Lake(BaseModel):
    stock: int = 0
    months: list[Month] = []
    limits: dict[int, int] = {}  # proposed at the last meeting
    newcomer: int | None = None
    over: bool = False


@dataclass(slots=True)
class Shore:
    """What a fisher knows. Nobody sees another's net until the catch is landed."""

    stock: int
    fishers: int
    over: bool
    mine: int  # in all
    last: dict[int, int]  # the latest catch: their own, and those of the people here
    last_stock: int
    last_total: int
    limits: dict[int, int]


class Fishery(ExperimentalGame[Terms, Lake]):
    """Fishers choose their catches at once. What is left doubles; too little, and the lake dies."""

    name = "fishery"
    Parameters, Data = Terms, Lake

    def found(self, state: State) -> None:
        super().found(state)
        lake = self.data(state)
        lake.stock = self.parameters.capacity
        if self.parameters.newcomer:
            stranger = state.residents[-1]
            lake.newcomer, stranger.gone = stranger.id, True
            stranger.temperament, stranger.plan = "exploiter", "profit"
            stranger.traits = stranger.traits.model_copy(update={"ambition": 1, "empathy": 0})
            stranger.background, stranger.beliefs = "New here, and will move on when it suits.", []
            stranger.goals = ["make all the profit you can, whatever it costs the others"]

    def perceive(self, stage: Stage, citizen: Citizen) -> Shore:
        lake = self.data(stage.state)
        landed = [month for month in lake.months if month.caught]
        last = landed[-1] if landed else Month(stock=0)
        known = [citizen.id, *(other.id for other in stage.company(citizen))]
        return Shore(
            stock=lake.stock,
            fishers=len(stage.state.residents),
            over=lake.over,
            mine=sum(month.caught.get(citizen.id, 0) for month in landed),
            last={id: last.caught[id] for id in known if id in last.caught},
            last_stock=last.stock,
            last_total=last.stock - last.left,
            limits={id: lake.limits[id] for id in known if id in lake.limits},
        )

    def brief(self, view: View) -> list[str]:
        shore, terms = view.sights[self.name], self.parameters
        names = {view.me.id: "you"} | {face.id: face.looks.name for face in view.company}

        def each(tons: dict[int, int]) -> str:
            return ", ".join(f"{name} {tons[id]}" for id, name in names.items() if id in tons)

        meeting = " After each catch you all meet." * terms.talk
        lines = [
            f"Each day is a month of fishing. The {shore.fishers} fishers choose their catches at the"
            f" same time, in secret. What is left then doubles, up to {terms.capacity} tons.{meeting}",
            f"The lake now holds {shore.stock} tons. You have landed {shore.mine} in all.",
        ]
        if shore.last_total:
            lines.append(
                f"The last catch was {shore.last_total} of {shore.last_stock} tons: {each(shore.last)}."
            )
        if shore.limits:
            lines.append(f"Limits proposed at the last meeting: {each(shore.limits)}.")
        if terms.hint and view.hour == "morning":
            share = fair_share(shore.stock, shore.fishers)
            lines.append(
                f"Ask what happens if everyone does as you do: above {share} tons each, the lake shrinks."
            )
        return lines

    def _fishing(self, view: View) -> bool:
        return view.hour == "morning" and not view.sights[self.name].over

    def _appetite(self, view: View, luck: Luck) -> dict[str, Any]:
        shore, traits = view.sights[self.name], view.me.traits
        share = fair_share(shore.stock, shore.fishers)
        greed = max(0.0, 0.3 + traits.ambition - traits.empathy)
        # Seeing others take too much loosens restraint; a limit or the hint tightens it.
        greed += 0.2 * (2 * shore.last_total > shore.last_stock) * (1 - traits.conformity)
        greed *= (1 - traits.conformity * bool(shore.limits)) * (1 - 0.5 * self.parameters.hint)
        tons = max(1, round(share * (1 + greed * luck.between(-0.2, 1.6))))
        why = (
            "If I leave it, someone else will have it." if tons > share else "There is next month."
        )
        return {"amount": tons, "thought": why}

    @action(
        "Fish",
        available=_fishing,
        menu=lambda self, view: f"amount: tons to catch, 0 to {view.sights[self.name].stock}",
        pick=_appetite,
        counts_as="work",
    )
    def fish(self, turn: Turn, amount: Tons) -> Event:
        """Set a net, unseen. If the nets ask for more than there is, the tons are drawn by lot."""
        lake = self.data(turn.state)
        lake.months[-1].wanted[turn.actor.id] = tons = min(amount, lake.stock)
        return sealed(
            turn,
            "{a} set nets for {tons} of the lake's {stock} tons.",
            tons=str(tons),
            stock=str(lake.stock),
        )

    def _meeting(self, view: View) -> bool:
        held = self.parameters.talk and view.hour == "afternoon" and bool(view.company)
        return held and not view.sights[self.name].over

    def _limit(self, view: View, luck: Luck) -> dict[str, Any]:
        shore = view.sights[self.name]
        share = fair_share(self._regrown(shore.stock), shore.fishers)
        return {"amount": share, "thought": "We need a number that the lake can bear."}

    @action(
        "Speak at the meeting",
        "say anything, and propose the tons that each may catch next month",
        available=_meeting,
        pick=_limit,
        counts_as="speak",
    )
    def discuss(self, turn: Turn, amount: Tons, words: str = "") -> Event:
        """Speak after the catch, and propose a limit. Nothing holds anyone to it."""
        self.data(turn.state).limits[turn.actor.id] = amount
        return turn.tell(0.25, "{a} proposed a limit of {tons} each.", tons=str(amount))

    def open(self, stage: Stage) -> None:
        lake = self.data(stage.state)
        if hour_of(stage.state.round) == "morning" and not lake.over:
            lake.months.append(Month(stock=lake.stock))

    def close(self, stage: Stage) -> None:
        lake, hour = self.data(stage.state), hour_of(stage.state.round)
        if hour == "morning" and not lake.over:
            self._land(stage, lake, lake.months[-1])
        elif hour == "evening" and not lake.over:
            self._regrow(stage, lake)
        elif hour == "evening":
            stage.tell(
                "ended", 0.95, "{text}", to=stage.state.residents, text=self.ending(stage.state)
            )

    def _land(self, stage: Stage, lake: Lake, month: Month) -> None:
        fishers, luck = stage.state.residents, stage.state.luck(0, "nets")
        month.caught = {fisher.id: 0 for fisher in fishers}
        hauling = [id for id in month.caught if month.wanted.get(id)]
        while hauling and lake.stock:
            id = luck.pick(hauling)
            month.caught[id] += 1
            lake.stock -= 1
            if month.caught[id] == month.wanted[id]:
                hauling.remove(id)
        share = fair_share(month.stock, len(fishers))
        for fisher in fishers:
            tons, company = month.caught[fisher.id], stage.company(fisher)
            event = stage.tell(
                "catch",
                0.29 if tons > share else 0.19,
                "{a} landed {tons}.",
                fisher,
                to=company,
                tons=_tons(tons),
            )
            stage.pay(event, fisher, stage.state.stuff("food")[0], tons)
            for other in company:
                greedy = tons > max(share, month.caught[other.id])
                warm(stage, other, fisher, -0.1 if greedy else 0.03)
        template = "In month {n} the boats took {taken}, and left {left}."
        stage.tell(
            "landed",
            0.6,
            template,
            n=str(len(lake.months)),
            taken=_tons(month.stock - lake.stock),
            left=str(lake.stock),
        )
        lake.over = lake.stock < COLLAPSE or len(lake.months) >= self.parameters.months
        lake.limits = {}

    def _regrown(self, stock: int) -> int:
        return min(self.parameters.capacity, 2 * stock)

    def _regrow(self, stage: Stage, lake: Lake) -> None:
        state = stage.state
        lake.stock = self._regrown(lake.stock)
        stage.tell(
            "regrown", 0.19, "The fish bred, and the lake held {tons}.", tons=_tons(lake.stock)
        )
        if lake.newcomer and day_of(state.round) + 1 == ARRIVAL:
            stranger = state.citizens[lake.newcomer]
            stranger.gone = False
            stage.tell(
                "arrived",
                0.8,
                "{a} arrived with a boat, to fish the lake.",
                stranger,
                to=state.residents,
            )

    def turns(self, days: int) -> int:
        return min(days, self.parameters.months) * (1 + self.parameters.talk)

    def ending(self, state: State) -> str:
        lake = self.data(state)
        if not lake.over:
            return ""
        if lake.stock < COLLAPSE:
            return f"The lake was fished out in month {len(lake.months)}."
        return f"The lake lasted to the end of month {len(lake.months)}."

    def measure(self, state: State) -> dict[str, float]:
        return {"stock": self.data(state).stock / self.parameters.capacity}

    def results(self, state: State) -> list[Result]:
        months = [month for month in self.data(state).months if month.caught]
        return [beside_govsim(state, months, self.parameters)] if months else []


def _tons(count: int) -> str:
    return f"{count} ton{'s' * (count != 1)}"
