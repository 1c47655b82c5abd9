"""What a run is likely to take, before it is begun."""

from math import ceil, inf

from mirosociety.arenas.playbill import playbill
from mirosociety.engine import attention
from mirosociety.engine.conversation import can_talk
from mirosociety.engine.round import FAST_DELAY, MOST_REFLECTING, REFLECTION
from mirosociety.genesis.grounding import READING
from mirosociety.genesis.order import Order
from mirosociety.genesis.writing import MOST_WRITTEN
from mirosociety.llm import Budget, Endpoint
from mirosociety.runner.reader import FAST_READING
from mirosociety.store.summary import Speed
from mirosociety.views import Estimate
from mirosociety.world.clock import ROUNDS_A_DAY

# Typical prompt and reply tokens of each kind of call, from benchmarks/speed.py.
CALLS = {
    "decision": (950, 140), "reaction": (400, 35), "scene": (580, 210), "reflection": (720, 100),
    "rules": (3150, 60), "town": (330, 160), "citizen": (400, 115),
    "notes": (1800, 700), "gist": (500, 80), "portrait": (1500, 220), "review": (1500, 300),
}  # fmt: skip
IN_A_GAME = {"decision": (770, 140), "scene": (300, 210)}  # there is less to tell
LONG_MEMORY = {"decision": 420, "reaction": 210}  # more tokens in a prompt
USUAL_ARENAS = 3
ADDED_TOKENS = 70  # to a decision's prompt, by each further arena and each tool
LATENCY, TOKENS_A_SECOND = 0.4, 80  # of a hosted model, until this one has been timed
LOCAL_SECONDS = 40  # a guess for one decision of the built-in model, until it has been timed
FAST_SCENE_EVERY = 7.5  # rounds
TICKER_BYTES, SCENE_BYTES = 280, 840
CITIZEN_SECONDS = 0.0002  # of the engine, for one citizen's round


def estimate(
    order: Order, rounds: int, speed: Speed, reading: float | None, endpoint: Endpoint | None,
    budget: Budget, narrated: bool = True, tools: int = 0,
) -> Estimate:  # fmt: skip
    people, fast = order.population, speed == "fast"
    plays = endpoint is not None and order.played_by_model
    bill = playbill(order.staging)
    if games := [arena for arena in bill.arenas if arena.by_turns]:
        rounds = min(rounds, sum(game.turns(rounds // ROUNDS_A_DAY) for game in games))
    quota = (people if games else attention.usual_quota(speed, people)) * plays
    reacts = plays and not fast and can_talk(bill)
    founding = {
        "rules": sum(isinstance(rule, list) for rule in order.rules) or int(bool(order.brief)),
        "town": 4 * (order.base is None),
        "citizen": min(people, MOST_WRITTEN) * (order.base is None),
    }
    scenes = narrated * plays * rounds / (FAST_SCENE_EVERY if fast else 1)
    study = order.brief.calls(people) if order.brief else {}
    counts = (
        founding
        | study
        | {
            "review": scenes * bool(study),
            "decision": (quota + (plays and fast and not games) / 3) * rounds,
            "reaction": reacts * rounds * min(2.3, 0.3 * quota),
            "scene": scenes,
            "reflection": plays * (rounds // REFLECTION) * min(people, MOST_REFLECTING),
        }
    )
    sizes = CALLS | IN_A_GAME if games else CALLS
    prompt, reply = (
        round(sum(n * sizes[kind][part] for kind, n in counts.items())) for part in (0, 1)
    )
    added = max(0, len(bill.arenas) + bool(tools) - USUAL_ARENAS) + tools
    prompt += round(counts["decision"] * added * ADDED_TOKENS)
    if order.long_memory:
        prompt += round(sum(counts[kind] * tokens for kind, tokens in LONG_MEMORY.items()))

    at_once = endpoint.slots.most if endpoint else 1
    timed = endpoint and (endpoint.seconds_per_decision or LOCAL_SECONDS * endpoint.local)

    def call(kind: str, count: float = 1) -> float:
        usual = LATENCY + CALLS[kind][1] / TOKENS_A_SECOND
        slowness = timed / (LATENCY + CALLS["decision"][1] / TOKENS_A_SECOND) if timed else 1
        return ceil(count / at_once) * usual * slowness

    delayed = fast and people > attention.SMALL_CAST and not games
    thinking = call("decision", quota) / (FAST_DELAY if delayed else 1) + call("reaction", reacts)
    playing = max(rounds * (thinking + people * CITIZEN_SECONDS), scenes * call("scene"))
    read = (scenes * SCENE_BYTES + (rounds - scenes) * TICKER_BYTES) / reading if reading else 0
    start = max(
        call("town", founding["town"]) + call("citizen", founding["citizen"]),
        call("rules", founding["rules"]),
    )
    start += sum(call(kind, count) for kind, count in study.items())
    seconds = start + max(playing, read / (FAST_READING if fast else 1))

    price = endpoint.price if endpoint and prompt else None

    def cost(read: float, written: float) -> float | None:
        return (read * price.input + written * price.output) / 1e6 if price else None

    tokens, dollars = prompt + reply, cost(prompt, reply) if prompt else 0.0
    limits = budget.in_force(dollars is not None)
    over = tokens > (limits.max_tokens or inf) or (dollars or 0) > (limits.max_dollars or inf)
    asked, noted = (sum(study.get(it, 0) * CALLS[it][part] for it in READING) for part in (0, 1))
    return Estimate(seconds, tokens, dollars, over, asked + noted, cost(asked, noted))
