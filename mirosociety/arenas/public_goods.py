"""The public-goods game, after Fehr and Gächter. A day is a period: give, punish, settle."""

from dataclasses import dataclass
from statistics import fmean
from typing import Annotated, Any

from pydantic import BaseModel, Field

from mirosociety.arenas import published
from mirosociety.arenas.acting import Refused, Turn
from mirosociety.arenas.arena import action
from mirosociety.arenas.games import ExperimentalGame, caveats, deal, sealed
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clock import hour_of
from mirosociety.world.events import OUTSIDE, Event
from mirosociety.world.luck import Luck
from mirosociety.world.results import Result
from mirosociety.world.scenario import Part
from mirosociety.world.state import Citizen, State

TOKEN = 10  # in money, which is whole: a share of the pot is in tenths of a token
LETTERS = "abc"  # the other members of a group, in a new order each period
HARM = 3  # tokens lost for each one spent on punishment
Points = Annotated[int, Field(ge=0, le=10)]


class Terms(Part):
    periods: int = Field(default=10, ge=1, le=120, description="How long the game lasts.")
    group: int = Field(
        default=4, ge=2, le=4, description="Players in a group, which never changes."
    )
    tokens: int = Field(default=20, ge=1, le=1000, description="What each is given in each period.")
    back: float = Field(
        default=0.4,
        ge=0,
        le=2,
        multiple_of=0.1,
        description="To each member, for every token given.",
    )
    punishment: bool = Field(
        default=False, description="A player may pay 1 token to take 3 from another."
    )


class Period(BaseModel):
    given: dict[int, int] = {}
    earned: dict[int, int] = {}  # in money, before any punishment
    spent: dict[int, int] = {}  # points of punishment
    received: dict[int, int] = {}

    @property
    def mean(self) -> float:
        return sum(self.given.values()) / max(1, len(self.earned))


class Pots(BaseModel):
    groups: list[list[int]] = []
    periods: list[Period] = []
    over: bool = False


@dataclass(slots=True)
class Booth:
    """What a player knows: never who gave what, or who punished."""

    period: int
    size: int  # of their group; 0 if they sit out
    mine: int | None  # this and the rest are of the last period whose pot was shared
    others: list[int]
    earned: int
    received: int


class PublicGoods(ExperimentalGame[Terms, Pots]):
    """Each keeps tokens or gives them to a pot that pays the whole group."""

    name = "public-goods"
    Parameters, Data = Terms, Pots

    def found(self, state: State) -> None:
        super().found(state)
        self.data(state).groups = deal(state, self.parameters.group)

    def _others(self, state: State, id: int, period: int) -> list[int]:
        group = next((group for group in self.data(state).groups if id in group), [])
        return Luck(state.seed, period, id, "letters").shuffled([o for o in group if o != id])

    def perceive(self, stage: Stage, citizen: Citizen) -> Booth:
        pots, id = self.data(stage.state), citizen.id
        shared = [period for period in pots.periods if period.earned]
        others = self._others(stage.state, id, len(shared))
        size = len(others) + 1 if others and not pots.over else 0
        if not (shared and others):
            return Booth(len(pots.periods), size, mine=None, others=[], earned=0, received=0)
        last = shared[-1]
        return Booth(
            len(pots.periods),
            size,
            mine=last.given.get(id, 0),
            others=[last.given.get(other, 0) for other in others],
            earned=last.earned[id],
            received=last.received.get(id, 0),
        )

    def brief(self, view: View) -> list[str]:
        booth, terms = view.sights[self.name], self.parameters
        if not booth.size:
            return []
        sanctions = f" Then each sees what the others gave, and may pay 1 token to take {HARM} from any of them."
        lines = [
            f"Period {booth.period} of {terms.periods}, in a fixed, anonymous group of {booth.size}."
            f" Each period you get {terms.tokens} tokens to keep or to give to a pot. For every token"
            f" in the pot, each member gets {terms.back:g}, whoever gave it.{sanctions * terms.punishment}"
        ]
        if booth.mine is not None:
            gifts = ", ".join(f"{a} {n}" for a, n in zip(LETTERS, booth.others, strict=False))
            when = "Last period" if view.hour == "morning" else "This period"
            earned = _tokens(booth.earned)
            lines.append(
                f"{when} you gave {booth.mine}, and the others: {gifts}. You earned {earned}."
            )
            if booth.received:
                lines[-1] += f" The others spent {booth.received} on punishing you."
        return lines

    def _giving(self, view: View) -> bool:
        return view.hour == "morning" and bool(view.sights[self.name].size)

    def _gift(self, view: View, luck: Luck) -> dict[str, Any]:
        """A conditional co-operator, calibrated to the published means."""
        booth, terms, traits = view.sights[self.name], self.parameters, view.me.traits
        if booth.mine is None:
            gift = terms.tokens * (0.28 + 0.5 * traits.empathy + luck.between(-0.35, 0.35))
        else:
            gift = (booth.mine + fmean(booth.others)) / 2 + luck.between(-0.12, 0.12) * terms.tokens
            if terms.punishment:
                gift += 0.2 * booth.received
            else:
                gift *= (1 - 0.14 * traits.ambition) * (0.8 if booth.period == terms.periods else 1)
        why = "Somebody has to start." if booth.mine is None else "I give about what they give."
        return {"amount": max(0, min(terms.tokens, round(gift))), "thought": why}

    @action(
        "Contribute",
        available=_giving,
        menu=lambda self, view: f"amount: tokens for the pot, 0 to {self.parameters.tokens}",
        pick=_gift,
        counts_as="give",
    )
    def contribute(self, turn: Turn, amount: Annotated[int, Field(ge=0)]) -> Event:
        """Put tokens into the group's pot, unseen, and keep the rest."""
        if amount > self.parameters.tokens:
            raise Refused(f"there were only {self.parameters.tokens} tokens to give")
        self.data(turn.state).periods[-1].given[turn.actor.id] = amount
        return sealed(
            turn, "{a} gave {n} of {all} tokens.", n=str(amount), all=str(self.parameters.tokens)
        )

    def _punishing(self, view: View) -> bool:
        due = self.parameters.punishment and view.hour == "afternoon"
        return due and bool(view.sights[self.name].size)

    def _grudges(self, view: View, luck: Luck) -> dict[str, Any]:
        booth, temper = view.sights[self.name], view.me.traits.confrontation
        affordable = min(10, view.me.holdings["money"] // TOKEN // len(LETTERS))
        gaps = [(booth.mine - gift) / self.parameters.tokens for gift in booth.others]
        points = [max(0, min(affordable, int(10 * temper * gap + luck.draw()))) for gap in gaps]
        why = "They should not profit by it." if any(points) else "It is not worth a token."
        return dict(zip(LETTERS, points, strict=False)) | {"thought": why}

    @action(
        "Punish",
        "tokens to spend against each; 0 spares them",
        available=_punishing,
        pick=_grudges,
    )
    def punish(self, turn: Turn, a: Points = 0, b: Points = 0, c: Points = 0) -> Event:
        """Spend tokens against the others in the group. Nobody loses more than the period paid."""
        periods, me = self.data(turn.state).periods, turn.actor
        points = dict(zip(self._others(turn.state, me.id, len(periods)), (a, b, c), strict=False))
        spent = sum(points.values())
        if spent * TOKEN > me.holdings["money"]:
            raise Refused("it would cost more than there was to spend")
        periods[-1].spent[me.id] = spent
        for id, count in points.items():
            periods[-1].received[id] = periods[-1].received.get(id, 0) + count
        template = "{a} spent {n} on punishment." if spent else "{a} punished nobody."
        event = sealed(turn, template, n=_tokens(spent * TOKEN))
        turn.stage.move(event, me.id, OUTSIDE, "money", spent * TOKEN)
        return event

    def open(self, stage: Stage) -> None:
        pots = self.data(stage.state)
        if hour_of(stage.state.round) == "morning" and not pots.over:
            pots.periods.append(Period())

    def close(self, stage: Stage) -> None:
        pots, hour = self.data(stage.state), hour_of(stage.state.round)
        if pots.over:
            return
        if hour == "morning":
            self._share(stage, pots, pots.periods[-1])
        elif hour == "afternoon":
            self._fine(stage, pots.periods[-1])
        else:
            pots.over = len(pots.periods) >= self.parameters.periods
            template = "Period {n} closed. On average, {mean} of {all} tokens were given."
            stage.tell(
                "period",
                0.6,
                template,
                n=str(len(pots.periods)),
                mean=f"{pots.periods[-1].mean:.1f}",
                all=str(self.parameters.tokens),
            )

    def _share(self, stage: Stage, pots: Pots, period: Period) -> None:
        terms = self.parameters
        for group in pots.groups:
            pot = sum(period.given.get(id, 0) for id in group)
            for id in group:
                kept = terms.tokens - period.given.get(id, 0)
                period.earned[id] = earned = kept * TOKEN + pot * round(terms.back * TOKEN)
                player, template = stage.state.citizens[id], "{a} earned {n}, from a pot of {pot}."
                event = stage.tell(
                    "paid", 0.19, template, player, private=True, n=_tokens(earned), pot=str(pot)
                )
                stage.pay(event, player, "money", earned)

    def _fine(self, stage: Stage, period: Period) -> None:
        for id, points in period.received.items():
            player = stage.state.citizens[id]
            if loss := min(points * HARM * TOKEN, period.earned[id], player.holdings["money"]):
                template = "{a} gave {gift}, and lost {n} to punishment."
                event = stage.tell(
                    "fined",
                    0.35,
                    template,
                    player,
                    private=True,
                    gift=str(period.given.get(id, 0)),
                    n=_tokens(loss),
                )
                stage.move(event, id, OUTSIDE, "money", loss)

    def turns(self, days: int) -> int:
        return min(days, self.parameters.periods) * (1 + self.parameters.punishment)

    def ending(self, state: State) -> str:
        pots = self.data(state)
        return f"The game ended with period {len(pots.periods)}." * pots.over

    def measure(self, state: State) -> dict[str, float]:
        periods = self.data(state).periods
        return {"contribution": periods[-1].mean / self.parameters.tokens if periods else 0.0}

    def results(self, state: State) -> list[Result]:
        pots, terms = self.data(state), self.parameters
        if not (periods := [period for period in pots.periods if period.earned]):
            return []
        figures = [
            ("This run", periods[0].mean, periods[-1].mean),
            *published.PUBLIC_GOODS[terms.punishment],
        ]
        notes = [
            f"This run, period by period: {', '.join(f'{period.mean:.1f}' for period in periods)}.",
            f"The people are {published.HERRMANN}.",
        ]
        whole = all(len(group) == terms.group for group in pots.groups)
        if not whole or terms != Terms(punishment=terms.punishment):
            notes.append(
                "This run's groups or options differ from theirs, so the rows do not compare."
            )
        passes = sum(len(period.earned) - len(period.given) for period in periods)
        notes += caveats(
            state,
            passes,
            "Instinct was tuned to these figures: a match is calibration, not validation.",
        )
        title = (
            f"Tokens given {'with' if terms.punishment else 'without'} punishment, beside people's"
        )
        rows = [[who, f"{first:.1f}", f"{last:.1f}"] for who, first, last in figures]
        return [Result(title, ["Players", "First period", "Last period"], rows, notes)]


def _tokens(money: int) -> str:
    return f"{money / TOKEN:g} token{'s' * (money != TOKEN)}"
