"""What a scenario can set: the goods, how people talk, the legends and the Patron."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from mirosociety.world.clauses import Resource
from mirosociety.world.scenario import Name, Part, Text

Occasion = Literal["produce", "sell", "buy", "hoard", "panic", "tattle", "treat", "burned"]
Sayings = dict[Occasion, Annotated[list[Text], Field(max_length=8)]]
MOST_MONEY = 100_000
Money = Annotated[int, Field(ge=1, le=MOST_MONEY)]


class Good(Part):
    kind: Literal["food", "goods"] = "goods"
    price: Annotated[int, Field(ge=2, le=1000)] = 10  # the usual one
    need: Annotated[float, Field(ge=0.1, le=10)] = 1  # a day, for each person
    batch: Annotated[int, Field(ge=1, le=1000)] = 10  # what a round of work yields
    spoils: Annotated[float, Field(ge=0, le=1)] = 0.02  # of a stock, each night
    fuel: bool = False  # twice as much is needed in a frost
    makers: list[Name] = Field(default_factory=list)  # roles
    work: list[Name] = Field(default_factory=list, max_length=8)  # "felled an ash"


class Act(Part):
    """One turn in a legend. Everyone hears its `text`."""

    after: Annotated[int, Field(ge=0, le=90)] = 0  # rounds since the legend began
    text: Annotated[Text, Field(min_length=1)]
    expect: Literal["rise", "fall"] | None = None  # what it leads people to expect of the price
    price: Annotated[int, Field(ge=-90, le=300)] = 0  # this and the next, as percent of change
    stocks: Annotated[int, Field(ge=-100, le=300)] = 0
    harvest: Annotated[int, Field(ge=0, le=300)] | None = None


class Legend(Part):
    good: Name
    acts: Annotated[list[Act], Field(min_length=1, max_length=8)]
    source: Text = ""  # the history that it retells, revealed afterwards


class Patronage(Part):
    purse: Money = 600
    stake: Money = 200  # of the gambit
    gambit: Name  # the legend that the gambit bets on
    magistrate: Name = "the magistrate"


def staples() -> dict[str, Good]:
    return {
        "loaves": Good(kind="food", price=8, need=1.5, batch=12, spoils=0.05),
        "logs": Good(price=12, batch=8, fuel=True),
        "nails": Good(price=12, batch=8, spoils=0),
    }


class Terms(Part):
    goods: Annotated[dict[Name, Good], Field(min_length=2, max_length=8, default_factory=staples)]
    purse: Money = 200  # what each citizen starts with, on average
    frost: Annotated[int, Field(ge=0, le=365)] = 0  # every so many days end in three of frost
    fervour: Annotated[float, Field(ge=0, le=2)] = 0.5  # how far people chase a moving price
    sayings: dict[int, Sayings] = Field(default_factory=dict)  # by citizen; GOOD is filled in
    legends: Annotated[dict[Name, Legend], Field(max_length=24, default_factory=dict)]
    patron: Patronage | None = None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for name in self.goods:
            if name in (*get_args(Resource), "all", "none"):
                raise ValueError(f"a good cannot be called “{name}”")
        for kind in ("food", "goods"):
            if not any(good.kind == kind for good in self.goods.values()):
                raise ValueError(f"one of the goods must be of the kind {kind}")
        for legend in self.legends.values():
            if legend.good not in self.goods:
                raise ValueError(f"a legend is about “{legend.good}”, which is not a good")
        if self.patron and self.patron.gambit not in self.legends:
            raise ValueError(f"the gambit's legend, “{self.patron.gambit}”, is not a legend")
        return self

    def craft(self, citizen: int, role: str) -> str:
        """What a citizen makes. Those whose role makes nothing take the goods in turn."""
        own = (name for name, good in self.goods.items() if role in good.makers)
        return next(own, list(self.goods)[citizen % len(self.goods)])
