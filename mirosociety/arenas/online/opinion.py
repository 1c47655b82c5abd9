"""Where a society stands on the one topic that it argues about online."""

from statistics import fmean, pstdev
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field

from mirosociety.arenas.arena import Arena
from mirosociety.arenas.online.verdict import Split, Verdict
from mirosociety.arenas.playbill import playbill
from mirosociety.law.stage import topics
from mirosociety.law.view import View
from mirosociety.world.results import Result
from mirosociety.world.scenario import Part, Staging, Town
from mirosociety.world.state import State

UNSURE = 0.1  # a weaker stance takes no side
Leaning = Literal["for", "against", "none"]


class OnlineTerms(Part):
    topic: Annotated[int, Field(ge=0, le=4)] = 1  # 0 is the rules; 1 the town's first tension


class Outset(BaseModel):
    first_stance: float = 0.0  # the mean, before the first round


P = TypeVar("P", bound=OnlineTerms)
D = TypeVar("D", bound=Outset)


class Online(Arena[P, D]):
    remote = True

    def topic(self, town: Town) -> int:
        return min(self.parameters.topic, len(town.tensions))

    def subject(self, state: State) -> str:
        return topics(state)[self.topic(state.town)]

    def stance(self, view: View) -> float:
        return view.me.stances[self.topic(view.town)].value

    def split(self, state: State) -> Split:
        people = [c for c in state.residents if not c.institution] or state.residents
        values = [citizen.stances[self.topic(state.town)].value for citizen in people]
        pro, con = sum(v > UNSURE for v in values), sum(v < -UNSURE for v in values)
        return Split(pro, con, len(values) - pro - con, fmean(values), pstdev(values))

    def odds(self, state: State) -> tuple[str, float | None]:
        """The market's question and probability, if this is one."""
        return "", None

    def verdict(self, state: State) -> Verdict:
        first = self.data(state).first_stance
        return Verdict.of(self.subject(state), self.split(state), first, *self.odds(state))

    def found(self, state: State) -> None:
        self.data(state).first_stance = self.split(state).mean

    def measure(self, state: State) -> dict[str, float]:
        if self is not leading(state.staging):
            return {}
        split = self.split(state)
        return {"support": (split.mean + 1) / 2, "support_spread": split.spread / 2}

    def results(self, state: State) -> list[Result]:
        return [self.verdict(state).result()] if self is leading(state.staging) else []


def leading(staging: Staging) -> Online[Any, Any] | None:
    """The arena that speaks for all three: the market, if there is one."""
    online = [arena for arena in playbill(staging).arenas if isinstance(arena, Online)]
    return min(online, key=lambda arena: arena.name != "prediction", default=None)


def leisure(view: View) -> float:
    """Those who must also earn a living have less time for a screen."""
    return 1.0 if playbill(view.staging).remote else 0.3


def side_of(value: float) -> Leaning:
    return "for" if value > UNSURE else "against" if value < -UNSURE else "none"
