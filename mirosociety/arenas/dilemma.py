"""A two-player choice, repeated in fixed pairs. Its payoffs make it a prisoner's dilemma or another."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, Field

from mirosociety.arenas.acting import Turn
from mirosociety.arenas.arena import action
from mirosociety.arenas.games import ExperimentalGame, caveats, deal, sealed
from mirosociety.arenas.nash import Payoffs, beside_nash
from mirosociety.law.regard import warm
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clock import hour_of
from mirosociety.world.events import Event
from mirosociety.world.luck import Luck
from mirosociety.world.results import Result
from mirosociety.world.scenario import Part
from mirosociety.world.state import Citizen, State

Move = Literal["share", "keep"]
MOVES: tuple[Move, Move] = get_args(Move)
Payoff = Annotated[int, Field(ge=0, le=1000)]
RECALLED = 5  # periods
OUTCOMES = {
    ("share", "share"): (0.55, "{a} and {t} both shared."),
    ("keep", "share"): (0.6, "{a} kept while {t} shared."),
    ("keep", "keep"): (0.55, "{a} and {t} both kept."),
}


class Terms(Part):
    periods: int = Field(default=10, ge=1, le=120, description="How long the game lasts.")
    both_share: Payoff = Field(default=3, description="To each, if both share.")
    both_keep: Payoff = Field(default=1, description="To each, if both keep.")
    lone_sharer: Payoff = Field(default=0, description="To one who shares with one who keeps.")
    lone_keeper: Payoff = Field(default=5, description="To one who keeps while the other shares.")

    @property
    def payoffs(self) -> Payoffs:
        return [
            [(self.both_share, self.both_share), (self.lone_sharer, self.lone_keeper)],
            [(self.lone_keeper, self.lone_sharer), (self.both_keep, self.both_keep)],
        ]


class Pairs(BaseModel):
    pairs: list[list[int]] = []
    moves: dict[int, Move] = {}  # today's, until they are shown
    periods: list[dict[int, Move]] = []
    passes: int = 0


@dataclass(slots=True)
class Match:
    left: int  # periods; none for someone who sits out
    past: list[tuple[Move, Move]]  # their own move, and their partner's


class Dilemma(ExperimentalGame[Terms, Pairs]):
    """Two players each share or keep, at the same time. The report gives the Nash equilibria."""

    name = "dilemma"
    Parameters, Data = Terms, Pairs

    def found(self, state: State) -> None:
        super().found(state)
        self.data(state).pairs = deal(state, 2)

    def perceive(self, stage: Stage, citizen: Citizen) -> Match:
        game, me = self.data(stage.state), citizen.id
        for pair in game.pairs:
            if me in pair:
                (partner,) = set(pair) - {me}
                past = [(moves[me], moves[partner]) for moves in game.periods[-RECALLED:]]
                return Match(self.parameters.periods - len(game.periods), past)
        return Match(0, [])

    def brief(self, view: View) -> list[str]:
        match, terms = view.sights[self.name], self.parameters
        past = "; ".join(f"you {mine}, they {theirs}" for mine, theirs in match.past)
        return [
            f"Each day you and the same partner choose at once. Both share: {terms.both_share} each."
            f" Both keep: {terms.both_keep} each. If only one shares, they get {terms.lone_sharer}"
            f" and the keeper {terms.lone_keeper}. Plays left: {match.left}.",
            f"Lately, oldest first: {past}." * bool(past),
        ]

    def _playing(self, view: View) -> bool:
        return view.hour == "morning" and bool(view.sights[self.name].left)

    def _answer(self, view: View, luck: Luck) -> dict[str, Any]:
        """Tit for tat, as far as character allows."""
        past, traits = view.sights[self.name].past, view.me.traits
        if past and past[-1][1] == "keep":
            forgiving = luck.chance(0.5 * traits.empathy)
            return {"move": "share" if forgiving else "keep", "thought": "Once bitten."}
        tempted = luck.chance(0.6 * traits.ambition * (1 - traits.honesty))
        return {"move": "keep" if tempted else "share", "thought": "They have given me no cause."}

    @action("Choose", available=_playing, pick=_answer)
    def choose(self, turn: Turn, move: Move) -> Event:
        """Share or keep, unseen until both have chosen. Making no valid move counts as keeping."""
        self.data(turn.state).moves[turn.actor.id] = move
        return sealed(turn, "{a} chose to {move}.", move=move)

    def close(self, stage: Stage) -> None:
        state, game = stage.state, self.data(stage.state)
        if hour_of(state.round) != "morning" or self.ending(state):
            return
        moves: dict[int, Move] = {
            id: game.moves.get(id, "keep") for pair in game.pairs for id in pair
        }
        game.periods.append(moves)
        game.passes, game.moves = game.passes + len(moves) - len(game.moves), {}
        for pair in game.pairs:
            # "keep" sorts first, so a lone keeper is the actor.
            one, two = sorted((state.citizens[id] for id in pair), key=lambda c: moves[c.id])
            first, second = (MOVES.index(moves[player.id]) for player in (one, two))
            weight, template = OUTCOMES[moves[one.id], moves[two.id]]
            event = stage.tell("shown", weight, template, one, two, to=[two], private=True)
            payoffs = self.parameters.payoffs[first][second]
            for player, other, won in ((one, two, payoffs[0]), (two, one, payoffs[1])):
                stage.pay(event, player, "money", won)
                warm(stage, player, other, 0.1 if moves[other.id] == "share" else -0.15)

    def turns(self, days: int) -> int:
        return min(days, self.parameters.periods)

    def ending(self, state: State) -> str:
        played = len(self.data(state).periods)
        return f"The game ended with period {played}." * (played >= self.parameters.periods)

    def measure(self, state: State) -> dict[str, float]:
        moves = [move for period in self.data(state).periods[-1:] for move in period.values()]
        return {"sharing": moves.count("share") / max(1, len(moves))}

    def results(self, state: State) -> list[Result]:
        game = self.data(state)
        plays = [
            (MOVES.index(moves[one]), MOVES.index(moves[two]))
            for moves in game.periods
            for one, two in game.pairs
        ]
        if not plays:
            return []
        result = beside_nash(MOVES, self.parameters.payoffs, plays)
        more = caveats(
            state, game.passes, "Instinct plays a loose tit for tat, whatever the payoffs."
        )
        return [replace(result, notes=result.notes + more)]
