"""A market on one question, and the bridge: traders read the posts, and posters see the price."""

from dataclasses import dataclass, replace
from math import exp, log
from statistics import fmean
from typing import Annotated, Literal

from pydantic import Field

from mirosociety.arenas.acting import Action, Refused, Turn
from mirosociety.arenas.online.board import Board
from mirosociety.arenas.online.maker import SHARE, Pool
from mirosociety.arenas.online.opinion import Online, OnlineTerms, Outset, leisure
from mirosociety.arenas.online.posts import Screen
from mirosociety.arenas.playbill import playbill
from mirosociety.law.regard import assure, feel, lean, warm
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clock import days, hour_of
from mirosociety.world.events import OUTSIDE, Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import USUAL_DAYS, Text
from mirosociety.world.state import Citizen, State

DEPTH = 5  # coins in the pool for each citizen
SWING = 0.08  # a day's move in the price that is worth telling
EDGE = 0.05  # instinct does not trade on a smaller difference from the price
OWN_VIEW, THE_CROWD = 2.0, 1.5  # log-odds for a stance of 1, and for posts that are all for
HERDING = 0.4  # the stance moved by a change of 1 in the price, in someone unsure


class Terms(OnlineTerms):
    question: Text = ""  # YES is the side that those for the topic expect
    opening: Annotated[float, Field(ge=0.02, le=0.98)] = 0.5
    day: Annotated[int, Field(ge=1)] = USUAL_DAYS  # it is settled that evening
    outcome: Literal["majority", "yes", "no"] = "majority"  # more people for than against; or fixed
    liquidity: Annotated[int, Field(ge=10, le=10**6)] | None = None  # else by the population


@dataclass(slots=True)
class Position:
    yes: int = 0  # hundredths of a share
    no: int = 0
    spent: int = 0  # less what came back

    def profit(self, price: float) -> float:
        """At that price, before the cost of selling."""
        return (self.yes * price + self.no * (1 - price)) / SHARE - self.spent


class Book(Outset):
    pool: Pool = Pool()
    positions: dict[int, Position] = Field(default_factory=dict)
    noticed: float = 0.5  # the price when people last looked
    morning: float = 0.5
    yesterday: float = 0.5  # in the morning
    trades: int = 0
    volume: int = 0
    outcome: bool | None = None


@dataclass(frozen=True, slots=True)
class Slip:
    """What one citizen can see of the market."""

    question: str
    price: float
    yesterday: float
    outcome: bool | None
    position: Position


class Prediction(Online[Terms, Book]):
    """A market in YES and NO shares on one dated question, with a constant-product maker."""

    name = "prediction"
    Parameters = Terms
    Data = Book

    def actions(self) -> list[Action]:
        return [BuyShares(self, "buy_yes"), BuyShares(self, "buy_no"), SellShares(self), Wait(self)]

    def question(self, state: State) -> str:
        topic, terms = self.subject(state), self.parameters
        return terms.question or f"Will more people be for {topic} than against on day {terms.day}?"

    def odds(self, state: State) -> tuple[str, float]:
        return self.question(state), self.data(state).pool.price

    def found(self, state: State) -> None:
        super().found(state)
        book, terms = self.data(state), self.parameters
        book.pool = Pool.opened(terms.liquidity or DEPTH * len(state.citizens), terms.opening)
        book.noticed = book.morning = book.yesterday = book.pool.price

    def open(self, stage: Stage) -> None:
        book = self.data(stage.state)
        move, book.noticed = book.pool.price - book.noticed, book.pool.price
        if hour_of(stage.state.round) == "morning":
            book.yesterday, book.morning = book.morning, book.pool.price
        for citizen in stage.state.residents:
            if move and not citizen.institution:
                self._notice(stage, citizen, move)

    def _notice(self, stage: Stage, citizen: Citizen, move: float) -> None:
        """A move draws a stance after it, firms up those it favours, and vindicates their posts."""
        state = stage.state
        topic = self.topic(state.town)
        stance = citizen.stances[topic]
        lean(citizen, topic, HERDING * move * (1 - stance.confidence))
        assure(stance, 0.5 * move * stance.value)
        for board in (it for it in playbill(state.staging).arenas if isinstance(it, Board)):
            for post in board.perceive(stage, citizen).known.values():
                if post.signer in citizen.ties and state.round - post.round <= days(1):
                    warm(stage, citizen, state.citizens[post.signer], move * post.value)

    def perceive(self, stage: Stage, citizen: Citizen) -> Slip:
        book = self.data(stage.state)
        position = replace(book.positions.get(citizen.id, Position()))
        return Slip(
            self.question(stage.state), book.pool.price, book.yesterday, book.outcome, position
        )

    def belief(self, view: View) -> float:
        """Instinct's probability: the opening one, moved by their stance and by what they read."""
        screens = [sight for sight in view.sights.values() if isinstance(sight, Screen)]
        read = [post.value for screen in screens for post in screen.known.values()]
        opening = self.parameters.opening
        odds = log(opening / (1 - opening)) + OWN_VIEW * self.stance(view)
        return 1 / (1 + exp(-odds - THE_CROWD * fmean([0, *read])))

    def brief(self, view: View) -> list[str]:
        slip: Slip = view.sights[self.name]
        held, price = slip.position, slip.price
        if slip.outcome is not None:
            return [f"Market: {slip.question} Settled {'YES' if slip.outcome else 'NO'}."]
        shares = "".join(
            f", {count / SHARE:.0f} {side}"
            for side, count in (("YES", held.yes), ("NO", held.no))
            if count
        )
        return [
            f"Market: {slip.question} YES costs {price:.2f} (yesterday {slip.yesterday:.2f}, at"
            f" first {self.parameters.opening:.2f}); a right share pays 1 on day"
            f" {self.parameters.day}. You have {view.me.holdings['money']} money{shares}"
            f"{f', profit {held.profit(price):+.0f}' * bool(shares)}."
        ]

    def close(self, stage: Stage) -> None:
        state, book = stage.state, self.data(stage.state)
        if book.outcome is not None or hour_of(state.round) != "evening":
            return
        if abs(move := book.pool.price - book.morning) >= SWING:
            stage.tell(
                "swing", 0.65, "The market {went} from {was} to {now} in a day: {question}",
                went="rose" if move > 0 else "fell", was=f"{book.morning:.0%}",
                now=f"{book.pool.price:.0%}", question=self.question(state),
            )  # fmt: skip
        if state.round >= days(self.parameters.day):
            self._resolve(stage, book)

    def _resolve(self, stage: Stage, book: Book) -> None:
        state, split, outcome = stage.state, self.split(stage.state), self.parameters.outcome
        book.outcome = split.pro > split.con if outcome == "majority" else outcome == "yes"
        event = stage.tell(
            "resolved", 0.9, "The market closed at {price} and was settled {answer}: {question}",
            to=state.residents, price=f"{book.pool.price:.0%}",
            answer="YES" if book.outcome else "NO", question=self.question(state),
        )  # fmt: skip
        for id, held in book.positions.items():
            if not state.citizens[id].gone:
                won = (held.yes if book.outcome else held.no) // SHARE
                book.pool.vault -= stage.move(event, OUTSIDE, id, "money", won)
                held.spent -= won
                feel(state.citizens[id], mood=0.2 if held.spent < 0 else -0.2)
            held.yes = held.no = 0

    def measure(self, state: State) -> dict[str, float]:
        return super().measure(state) | {"probability": self.data(state).pool.price}


class Betting(Action):
    def __init__(self, market: Prediction, name: str = "") -> None:
        self.market, self.name = market, name or self.name

    def slip(self, view: View) -> Slip:
        slip: Slip = view.sights[self.market.name]
        return slip

    def possible(self, view: View) -> bool:
        return self.slip(view).outcome is None and not view.me.institution

    def edge(self, view: View, yes: bool) -> float:
        """How much too cheap that side looks."""
        return (self.market.belief(view) - self.slip(view).price) * (1 if yes else -1)

    def record(self, turn: Turn, template: str, yes: bool, shares: int, coins: int) -> Event:
        """`coins` is what they paid; less than nothing for a sale."""
        book, me = self.market.data(turn.state), turn.actor
        held = book.positions.setdefault(me.id, Position())
        held.yes, held.no = held.yes + shares * yes, held.no + shares * (not yes)
        held.spent += coins
        book.trades, book.volume = book.trades + 1, book.volume + abs(coins)
        event = turn.tell(
            min(0.45, 0.15 + abs(coins) / 100), template, to=(), words="",
            sum=turn.stage.amount(abs(coins), "money"), side="YES" if yes else "NO",
            price=f"{book.pool.price:.0%}",
        )  # fmt: skip
        turn.stage.adjust(event, me, "money", -coins)
        return event


class BuyShares(Betting):
    """Spend an amount of money on YES or on NO shares. Each pays 1 if it turns out right."""

    usage = "amount"
    counts_as = "bet"
    serves = ("profit",)

    @property
    def yes(self) -> bool:
        return self.name == "buy_yes"

    def possible(self, view: View) -> bool:
        return super().possible(view) and view.me.holdings["money"] > 0

    def urge(self, view: View) -> float:
        if "money" in view.lacks:
            return 0.0
        edge = max(0, self.edge(view, self.yes) - EDGE)
        return leisure(view) * edge * (1.5 + 3 * view.me.traits.ambition)

    def pick(self, view: View, luck: Luck) -> Choice:
        stake = round(view.me.holdings["money"] * self.edge(view, self.yes) * 0.45)
        return self.choose(view, "The market has this wrong.", amount=max(1, stake))

    def perform(self, turn: Turn) -> Event:
        if (coins := min(turn.choice.amount, turn.actor.holdings["money"])) < 1:
            raise Refused("a bet needs an amount of money that you have")
        shares = self.market.data(turn.state).pool.buy(self.yes, coins)
        template = "{a} put {sum} on {side}; the market stands at {price}."
        return self.record(turn, template, self.yes, shares, coins)


class SellShares(Betting):
    """Sell that many shares of the side that one holds most of, or all of them if no amount is given."""

    name = "sell_shares"
    usage = "amount"
    counts_as = "bet"

    def holding(self, view: View) -> tuple[bool, int]:
        held = self.slip(view).position
        return held.yes >= held.no, max(held.yes, held.no)

    def possible(self, view: View) -> bool:
        return super().possible(view) and self.holding(view)[1] >= 2 * SHARE

    def urge(self, view: View) -> float:
        return 6 * max(0, -self.edge(view, self.holding(view)[0]) - EDGE) + 0.5 * view.me.hungry

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "Time to get out.")

    def perform(self, turn: Turn) -> Event:
        pool, (yes, held) = self.market.data(turn.state).pool, self.holding(turn.view)
        shares = min(held, max(0, turn.choice.amount) * SHARE) or held
        if not pool.proceeds(yes, shares):
            raise Refused("those shares would not fetch a coin")
        coins = pool.sell(yes, shares)
        template = "{a} sold {side} for {sum}; the market stands at {price}."
        return self.record(turn, template, yes, -shares, -coins)


class Wait(Betting):
    """Watch the price, and trade nothing."""

    name = "wait_and_see"

    def urge(self, view: View) -> float:
        return 0.05

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "The price looks about right.")

    def perform(self, turn: Turn) -> Event:
        return turn.tell(0.04, "{a} watched the market and waited.", to=(), words="")
