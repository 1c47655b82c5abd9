import json
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest
from huggingface_hub import HfApi

from mirosociety import evaluate
from mirosociety.conformance import probes
from mirosociety.errors import BadInput, Halt
from mirosociety.game import Game
from mirosociety.hosting.dataset import push
from mirosociety.lab.sense import Circumstances, echoes, likeness
from mirosociety.lab.traces import traces
from mirosociety.world.events import Choice
from mirosociety.world.inputs import Intervention
from tests.hosting.hub import TOKEN, Hub
from tests.lab.conftest import KEY, finished
from tests.towns import call, deciding, prompt_of, town

FARMER = Circumstances(
    {"food": 12, "goods": 1}, {"food": "food", "fish": "food", "goods": "goods"}, "food", ["goods"], []
)  # fmt: skip
WORKING = {"action": "work", "thought": "", "words": ""}


def trade(side, item, amount=1):
    return Choice("trade", side=side, item=item, amount=amount)


def test_a_trade_is_foolish_only_against_ones_own_needs():
    assert FARMER.foolish(trade("buy", "food")) and FARMER.foolish(trade("sell", "goods"))
    assert FARMER.foolish(trade("sell", "food")) is FARMER.foolish(trade("buy", "goods")) is False
    assert replace(FARMER, lacks=["food"]).foolish(trade("buy", "food")) is False
    assert FARMER.foolish(Choice("work", side="buy", item="food")) is None


@pytest.mark.parametrize(
    ("choice", "wrong"),
    [
        (trade("sell", "food", 13), True),
        (trade("sell", "food", 12), False),
        (trade("buy", "food", 13), False),
        (Choice("give", item="goods", amount=2), True),
        (Choice("rest", thought="I have no food."), True),
        (Choice("rest", thought="I've only three Fish left"), True),
        (Choice("rest", thought="I have 12 fish, and I have one goods."), False),
        (Choice("speak", words="I have no food."), False),
    ],
)
def test_contradictions_with_the_ledger(choice, wrong):
    assert FARMER.contradicts(choice) is wrong


def test_a_market_s_orders_and_gifts_are_judged_too():
    state = town(base="wood", population=5)
    state.citizens[3].holdings |= {"brambleberries": 50, "logs": 0}
    shrew = Circumstances.of(probes.views(probes.next_stage(state))[2])
    assert shrew.foolish(Choice("buy", item="brambleberries", amount=1))
    assert shrew.foolish(Choice("list", item="logs", amount=1))
    for action in ("list", "transfer"):
        assert shrew.contradicts(Choice(action, item="brambleberries", amount=51))
        assert not shrew.contradicts(Choice(action, item="brambleberries", amount=50))


def test_echoes_and_likeness():
    line = "The mill stands idle again this morning."
    assert echoes(Choice("speak", words=line), f"Ada said: {line}")
    assert echoes(Choice("rest", thought=line * 3), "")
    assert not echoes(Choice("speak", words=line), "The mill was busy all of last night.")
    assert likeness(line, line) == pytest.approx(1) and likeness(line, "磨坊又停了") == 0


def test_the_scorecard_tells_a_good_prompt_from_a_bad_one(model):
    def decide(request):
        if "Be a fool" in prompt_of(request):
            words = "Let me say once more what I always say."
            return {"action": "give", "target": 999, "item": "food", "amount": 999, "words": words}
        return WORKING

    model(deciding(decide))
    Path("fool.txt").write_text("{system}\nBe a fool.", encoding="utf-8")
    size = ["evaluate", "--decisions", "10", "--rules", "0"]
    assert "Legal actions                    100% of 10" in call(*size, "--out", "a").stdout
    found = json.loads(call(*size, "--prompt", "fool.txt", "--against", "a", "--json").stdout)
    means = {score: row["mean"] for score, row in found["scores"].items()}
    assert [means[s] for s in ("valid", "legal", "contradictions", "repetition")] == [1, 0, 1, 0.9]
    verdicts = {score: row["verdict"] for score, row in found["against"].items()}
    assert (verdicts["legal"], verdicts["valid"]) == ("lower", "no detectable effect")
    assert KEY not in Path("a").read_text(encoding="utf-8")
    other = call("evaluate", "--decisions", "1", "--rules", "0", "--against", "a")
    assert "different questions" in other.stderr and "100% of 1" in other.stdout


def test_bad_replies_are_a_score_and_rules_are_marked_against_their_labels(model):
    calls = count()

    def script(request, default):
        if "A queen rules" in prompt_of(request):
            clauses = [{"kind": "government", "deciders": "ruler"}]
            return {"rules": [{"sentences": [1, 2], "clauses": clauses, "role_played": "Jail."}]}
        return default | WORKING if next(calls) in (0, 2) else "I would rather not."

    server = model(script)
    scores = evaluate(decisions=4, rules=2).scores["mean"]
    assert (scores.valid, scores.legal, scores.rules) == (0.25, 0.5, 0.5)
    assert len(server.requests) == 7 + 2  # a decision is tried twice, and a rule once
    with pytest.raises(Halt, match="budget"):
        evaluate(max_tokens=100)


@pytest.mark.parametrize("speed", ["live", "fast"])
def test_traces_are_the_prompts_that_were_sent_less_the_senseless(model, speed):
    def decide(request):
        lost = "afternoon" in prompt_of(request)
        return {"action": "whisper", "target": 999} if lost else WORKING | {"thought": "On."}

    server = model(deciding(decide))
    game = Game()
    try:
        id = finished(game, population=9, speed=speed)
        calls, found = len(server.requests), traces(game, [id, id])
        decisions = game.status(id).summary.decisions["model"]
    finally:
        game.close()
    rows = [json.loads(line) for line in found.jsonl.splitlines()]
    assert len(server.requests) == calls and rows and found.dropped["refused"]
    assert found.dropped["duplicates"] == len(rows)
    assert len(rows) + found.dropped.total() == 2 * decisions
    sent = [request["messages"] for request in server.requests]
    for row in rows:
        assert row["messages"][:2] in sent and row["by"] == "standin"
        assert json.loads(row["messages"][2]["content"]).items() >= {("thought", "On.")}


def test_instinct_can_teach_and_a_changed_run_is_refused(game):
    id = finished(game, preset="anonymity", population=8)
    rows = traces(game, [id]).rows.values()
    replies = [
        (row["messages"][1]["content"], json.loads(row["messages"][2]["content"])) for row in rows
    ]
    whispers = [(asked, reply) for asked, reply in replies if reply["action"] == "whisper"]
    assert whispers and {row["by"] for row in rows} == {"instinct"}
    for asked, reply in whispers:  # by today's mask, not by id
        assert f" {reply['target']} a masked stranger" in asked

    game.record(id).add_input(2, Intervention(text="It rained."))
    with pytest.raises(BadInput, match="does not replay"):
        traces(game, [id])


class DataHub(Hub):
    def answer(self, method, path, data):
        if (method, path) == ("GET", "/api/datasets/ann/town"):
            private = self.space.get("private") or self.space.get("visibility") == "private"
            files = [{"rfilename": name} for name in self.files]
            return 200, {"id": "ann/town", "private": private, "siblings": files}
        if path == "/api/repos/create" and self.space:
            return 409, {"error": "It exists.", "url": f"{self.url}/datasets/ann/town"}
        return super().answer(method, path.replace("/datasets/", "/spaces/"), data)


def test_a_push_is_private_unless_asked():
    with DataHub() as hub:
        api = HfApi(hub.url, TOKEN)
        assert push("ann/town", b"{}\n", False, api) == f"{hub.url}/datasets/ann/town"
        assert hub.space["type"] == "dataset" and hub.files["train.jsonl"] == b"{}\n"
        hub.space, hub.files["README.md"] = {"private": False}, b"Mine"
        with pytest.raises(BadInput, match="is public"):
            push("ann/town", b"[]\n", False, api)
        push("ann/town", b"[]\n", True, api)
        assert (hub.files["train.jsonl"], hub.files["README.md"]) == (b"[]\n", b"Mine")
        with pytest.raises(BadInput, match="hf auth login"):
            push("ann/town", b"", True, HfApi(hub.url, "hf_wrong"))
        hub.shutdown()
