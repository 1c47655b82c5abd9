"""What an experiment is likely to take, before it is begun."""

from dataclasses import asdict, dataclass
from math import ceil

from mirosociety.engine import attention
from mirosociety.game.estimating import CALLS, estimate
from mirosociety.genesis.order import make_order
from mirosociety.lab.plan import Plan
from mirosociety.llm import Budget, Endpoint
from mirosociety.world.clock import days

STARTING_SECONDS = 2.0


@dataclass(frozen=True, repr=False)
class Cost:
    runs: int
    seconds: float
    tokens: int
    dollars: float | None  # none if the model's price is unknown
    cap: Budget

    @property
    def over_cap(self) -> bool:
        tokens, dollars = self.cap.max_tokens, self.cap.max_dollars
        return (tokens is not None and self.tokens > tokens) or (
            dollars is not None and (self.dollars or 0) > dollars
        )

    def as_json(self) -> dict[str, object]:
        return asdict(self) | {"over_cap": self.over_cap}

    def __repr__(self) -> str:
        time = (
            f"{self.seconds:.0f} s" if self.seconds < 120 else f"{self.seconds / 60:,.0f} minutes"
        )
        if not self.tokens:
            return f"{self.runs:,} runs on instinct: free, and about {time}."
        price = "at an unknown price" if self.dollars is None else f"for about ${self.dollars:,.2f}"
        caps = []
        if self.cap.max_dollars is not None:
            caps.append(f"${self.cap.max_dollars:g}")
        if self.cap.max_tokens is not None:
            caps.append(f"{self.cap.max_tokens:,} tokens")
        return (
            f"{self.runs:,} runs with a model: about {self.tokens:,} tokens {price}, and about {time}."
            f" The whole experiment is capped at {' and '.join(caps)}"
            f"{', so it will probably pause before its end' * self.over_cap}."
        )


def runs_at_once(plan: Plan, endpoint: Endpoint) -> int:
    """Enough to keep the endpoint busy. More would leave many half done when the cap is met."""
    return ceil(endpoint.slots.most / attention.usual_quota(plan.speed, plan.citizens // plan.runs))


def cost(plan: Plan, endpoint: Endpoint | None, budget: Budget, workers: int) -> Cost:
    played = {"played_by_model": endpoint is not None}
    each = [
        estimate(
            make_order(None, arm.scenario, None, 0, False).model_copy(update=played),
            days(plan.length), plan.speed, None, endpoint, budget, narrated=False,
        )
        for arm in plan.arms.values()
    ]  # fmt: skip
    seconds = plan.seeds * sum(run.seconds for run in each)
    if not endpoint:
        return Cost(plan.runs, STARTING_SECONDS + seconds / workers, 0, 0.0, budget)
    tokens = plan.seeds * sum(run.tokens for run in each)
    dollars = plan.seeds * sum(run.dollars or 0 for run in each)
    more = 1 + plan.answers * sum(CALLS["decision"]) / max(1, tokens)  # an answer is about as long
    return Cost(
        plan.runs,
        more * seconds / min(plan.runs, runs_at_once(plan, endpoint)),
        round(more * tokens),
        more * dollars if endpoint.price else None,
        budget.in_force(*(it.price is not None for it in endpoint.all)),
    )
