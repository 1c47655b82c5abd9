"""The market's own state. Goods, money and prices are the town's; nothing here grows with a run."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from mirosociety.arenas.market.terms import Terms
from mirosociety.law.constitution import Binding
from mirosociety.law.stage import Stage
from mirosociety.world.clauses import Price
from mirosociety.world.clock import days
from mirosociety.world.state import NEVER, State

NAME = "market"
HISTORY = days(30)  # rounds of prices that a snapshot holds
Temper = Literal["calm", "boom", "bubble", "slump"]


class Order(BaseModel):
    side: Literal["buy", "sell"]
    asked: int
    amount: int  # still to be filled
    price: int  # the most that they will pay, or the least that they will take
    placed: int
    why: str


class Filled(BaseModel):
    citizen: int
    good: str
    order: Order


class Stall(BaseModel):
    """One good, as the last auction left it."""

    history: list[float] = Field(default_factory=list)  # its price after each of the last rounds
    wanted: int = 0  # this and the next: orders near the price that went unfilled
    offered: int = 0
    sold: int = 0  # in all
    temper: Temper = "calm"


class Tip(BaseModel):
    """What a claim leads its believers to expect. Only the Patron's has a reckoning."""

    good: str
    rise: bool
    round: int
    due: int | None = None
    true: bool = False


class Omen(BaseModel):
    """An act of a legend that is still to come; one past the last is the telling of its source."""

    round: int
    legend: str
    act: int


class Short(BaseModel):
    good: str
    stake: int
    entry: float
    due: int


class Credit(BaseModel):
    citizen: int
    owed: int
    due: int


class Affairs(BaseModel):
    """The Patron's."""

    purse: int = 0
    shorts: list[Short] = Field(default_factory=list)
    loans: list[Credit] = Field(default_factory=list)
    payoffs: list[int] = Field(default_factory=list)  # of the latest shorts
    wariness: dict[int, float] = Field(default_factory=dict)
    hushed: dict[int, int] = Field(default_factory=dict)  # citizen: the round that a bribe lasts to
    heat: float = 0.0
    meddled: int = NEVER  # the last round with a move or a reckoning
    verdict: int | None = None  # the round in which an open inquiry ends
    convictions: int = 0
    frozen_until: int = NEVER


class Books(BaseModel):
    orders: dict[int, dict[str, Order]] = Field(default_factory=dict)  # by citizen, then good
    filled: list[Filled] = Field(default_factory=list)  # the latest, for their reasons
    stalls: dict[str, Stall] = Field(default_factory=dict)
    tips: dict[int, Tip] = Field(default_factory=dict)  # by claim
    told: list[str] = Field(default_factory=list)  # legends
    omens: list[Omen] = Field(default_factory=list)
    frost: bool = False
    patron: Affairs = Field(default_factory=Affairs)


@dataclass(frozen=True, slots=True)
class Pit:
    """The market during one round."""

    stage: Stage
    terms: Terms
    books: Books

    @property
    def state(self) -> State:
        return self.stage.state

    def coins(self, count: int) -> str:
        return self.stage.amount(count, "money")

    def bounded(self, good: str, price: float) -> tuple[float, Binding[Price] | None]:
        """Within the law, and within bounds that keep a runaway price finite."""
        usual = self.terms.goods[good].price
        price, control = self.stage.law.lawful(good, min(max(price, 1, usual / 5), 8 * usual))
        return round(price, 2), control

    def set_price(self, good: str, price: float) -> None:
        self.state.prices[good], control = self.bounded(good, price)
        if control:
            control.bite()
