import json
import re
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from email.utils import formatdate
from pathlib import Path

import pytest
from standardwebhooks import Webhook

from mirosociety import Experiment
from mirosociety.notices import courier, outbox, webhook
from mirosociety.notices.outbox import Message, Outbox
from mirosociety.settings import Settings
from mirosociety.ui import glimpses
from tests.hosting.conftest import SMALL, endless, eventually, holding, played, refusal
from tests.notices.conftest import SECRET
from tests.towns import call, summary_of

A_DAY = ["round"] * 3
MANUAL = Path(__file__).parents[2] / "docs" / "webhooks.md"


def states(game):
    return [(it.event, it.state, it.tries) for it in reversed(game.deliveries())]


def test_each_event_is_sent_once_in_order_signed_and_as_documented(opened, inbox):
    game = opened(SITE_URL="https://towns.example/app/")
    id = played(game, held=True)
    game.resume(id, paced=False)
    game.wait(id)
    game.resume(id)  # none of these is an occurrence
    game.stop(id)
    game.replay(id)
    game.import_run(b"".join(game.export(id, "zip")))
    game.write_report(id)
    game.write_report(id)
    fork = game.fork(id, 1, days=2, held=True)
    game.wait(fork)
    game.stop(fork)
    game.stop(fork)
    game.close()

    told = {id: [], fork: []}
    for _, headers, body in inbox.requests:
        payload = Webhook(SECRET).verify(body, headers)
        told[payload["data"]["run"]["id"]].append(payload["type"].removeprefix("run."))
    assert told == {
        id: ["start", "pause", *A_DAY, "completion", "report"],
        fork: ["fork", "pause", "stop"],
    }
    assert len(set(inbox.ids)) == len(inbox.ids)
    data = {it["type"]: it["data"] for it in inbox.payloads}
    assert data["run.start"]["run"]["url"] == f"https://towns.example/app/?run={id}"
    assert (data["run.fork"]["run"]["parent"], data["run.fork"]["day"]) == (id, 1)
    assert data["run.round"]["metrics"] == data["run.completion"]["metrics"] != {}
    assert data["run.pause"]["cause"] == "user"
    rows = [line.split("|") for line in MANUAL.read_text().splitlines() if line.startswith("| `")]
    for type, fields in (data | {"data.run": data["run.start"]["run"]}).items():
        (row,) = (row for row in rows if f"`{type}`" in row[1])
        assert set(re.findall(r"`(\w+)`", row[3])) == fields.keys() - {"run"}, type


def test_the_filter_holds_for_each_of_several_receivers(opened, inbox):
    urls = f"{inbox.url}/a {inbox.url}/b"
    game = opened(WEBHOOK_URL=urls, WEBHOOK_EVENTS="Completion, run.fork")
    played(game)
    game.close()
    assert inbox.events == ["completion"] * 2
    assert sorted(path for path, _, _ in inbox.requests) == ["/a", "/b"]


def test_a_visitors_unpublished_run_is_told_in_figures_only(opened, inbox, serve):
    game = opened(PUBLIC_MODE="on", SITE_URL="https://towns.example", LLM_BASE_URL=serve().url)
    ann = game.visitor("ann-token")
    id = played(ann, preset=None, rules="Nobody may wear purple.", instinct=True)
    link, title = ann.share(id), ann.status(id).summary.title
    ann.write_report(id)
    ann.wait(ann.fork(id, 0, "A purple flood."))
    eventually(lambda: inbox.events.count("completion") == 2)
    sent = json.dumps(inbox.payloads)
    assert not [it for it in ("purple", title, link, "ann-token", "towns.example") if it in sent]
    assert all(it["data"]["run"]["private"] for it in inbox.payloads)
    assert "Only the host" in refusal(ann.deliveries) and "Only the host" in refusal(ann.send_test)

    id = played(ann, held=True, instinct=True)
    ann.publish(id)
    ann.stop(id)
    game.close()
    assert "Nobody can lie" in inbox.payloads[-1]["data"]["rules"]


@pytest.mark.parametrize(
    ("answers", "state"),
    [((500, 429, 408, 200), "delivered"), ((404,), "failed"), ((307,), "failed")],
)
def test_only_a_passing_failure_is_tried_again_under_the_same_id(opened, inbox, answers, state):
    replies = iter(answers)
    inbox.answer = lambda _: (next(replies), {"location": f"{inbox.url}/elsewhere"})
    game = opened(WEBHOOK_EVENTS="completion")
    played(game)
    game.close()
    assert states(game) == [("completion", state, len(answers))]
    assert len({(path, body) for path, _, body in inbox.requests}) == len(set(inbox.ids)) == 1


@pytest.mark.parametrize("wait", [lambda: "900", lambda: formatdate(time.time() + 900)])
def test_retry_after_holds_for_every_run_and_for_the_next_process(opened, inbox, wait):
    inbox.answer = lambda _: (429, {"retry-after": wait()})
    for _ in range(2):
        game = opened(WEBHOOK_EVENTS="start")
        played(game)
        game.close()
    assert states(game) == [("start", "owed", 1), ("start", "owed", 0)]


def test_a_message_is_given_up_at_its_deadline(opened, inbox):
    inbox.answer = lambda _: (503, {"retry-after": str(int(outbox.DEADLINE) + 1)})
    game = opened(WEBHOOK_EVENTS="start")
    played(game)
    game.close()
    assert states(game) == [("start", "failed", 1)]


def test_a_silent_receiver_holds_up_nothing_and_rounds_give_way(opened, inbox, monkeypatch):
    monkeypatch.setattr(courier, "ROUNDS_FIRST", 0)
    awake = threading.Event()
    inbox.answer = lambda _: awake.wait(60) and 200
    game = opened()
    played(game, days=10)
    awake.set()
    game.close()
    assert inbox.events == ["start", "completion"]
    assert "This round and 29 more" in game.deliveries()[1].outcome


def test_a_try_that_gets_no_answer_ends(opened, inbox, monkeypatch):
    monkeypatch.setattr(webhook, "TIMEOUT", 0.01)
    monkeypatch.setattr(courier, "FIRST_WAIT", 900)
    awake = threading.Event()
    inbox.answer = lambda _: awake.wait(60) and 200
    game = opened(WEBHOOK_EVENTS="start")
    played(game)
    game.close()
    awake.set()
    assert [(it.state, it.outcome) for it in game.deliveries()] == [("owed", "No answer in time.")]


def test_what_is_owed_is_sent_once_by_whoever_comes_next(
    opened, inbox, monkeypatch, tmp_path, logged
):
    monkeypatch.setattr(courier, "FIRST_WAIT", 900)
    inbox.answer = lambda _: 503
    url = inbox.url.replace("//", "//ann:planted-password@") + "/planted-path?key=planted-query"
    game = opened(WEBHOOK_URL=url)
    played(game, days=5)
    game.close()
    assert inbox.events == ["start"] and game.deliveries()[0].to == inbox.url

    inbox.answer = lambda _: 200
    for game in [opened(WEBHOOK_URL=url) for _ in range(3)]:
        game.close()
    assert inbox.events == ["start", "start", *A_DAY * 5, "completion"]
    assert inbox.ids[0] == inbox.ids[1] and "Authorization" in inbox.requests[0][1]
    assert not holding(tmp_path, "planted") and not holding(tmp_path, SECRET[6:])
    assert "planted" not in repr(game.settings) + logged.getvalue() and SECRET not in repr(
        game.settings
    )


def test_a_script_that_never_closes_its_game_still_delivers(opened, inbox):
    opened(NOTIFY_URLS=inbox.url.replace("http", "json")).close()
    script = f"from mirosociety import Game; game = Game(); game.wait(game.start(**{SMALL}))"
    subprocess.run([sys.executable, "-c", script], check=True)
    assert sorted(inbox.events) == ["completion", "info", *A_DAY, "start"]


def test_throwaway_runs_send_nothing(opened, inbox):
    game = opened()
    small = game.presets()["no-lies"].model_copy(update={"population": 4})
    assert glimpses.played.__wrapped__(small.model_dump_json())["days"]
    assert len(Experiment(preset="no-lies", population=4, seeds=3, days=1).run(workers=1).effects)
    game.close()
    assert inbox.requests == game.deliveries() == []


def test_a_log_that_cannot_be_written_stops_no_run(opened, monkeypatch, caplog):
    def refuse(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(Outbox, "add", refuse)
    game = opened()
    assert game.status(played(game)).summary.status == "completed"
    assert "will not be announced" in caplog.text


def test_closing_announces_the_pause_of_what_was_playing(opened, inbox):
    game = opened(WEBHOOK_EVENTS="pause")
    endless(game)
    game.close()
    assert inbox.events == ["pause"]


def test_the_outbox_is_bounded_and_sheds_rounds_first(tmp_path, monkeypatch):
    for name, value in {"MOST_OWED": 5, "MOST_LOGGED": 3, "TRIM_EVERY": 1}.items():
        monkeypatch.setattr(outbox, name, value)
    with closing(Outbox(tmp_path)) as box:
        events = ["start", *["round"] * 50, "completion"]
        box.add(("key", "label", Message("id", "run", event, "{}")) for event in events)
        assert [(it.event, it.state) for it in box.log(100)] == [
            ("completion", "owed"),
            *[("round", "owed")] * 3,
            *[("round", "failed")] * 3,
            ("start", "owed"),
        ]
        tomorrow = time.time() + outbox.DEADLINE + 1
        monkeypatch.setattr(time, "time", lambda: tomorrow)
        box.reopen()
        assert box.next("key") is None


def test_the_commands(opened, inbox, tmp_path):
    assert call("webhooks", "test").returncode == 2
    assert call("webhooks", "log").returncode == 0
    assert not list(tmp_path.rglob("deliveries*"))
    opened(WEBHOOK_EVENTS="completion").close()
    run = "run --preset no-lies --population 4 --days 1".split()
    assert call(*run).returncode == call("webhooks", "test").returncode == 0
    inbox.answer = lambda _: 401
    assert call("webhooks", "test").returncode == 1
    assert inbox.events == ["completion", "test", "test"]
    outcomes = [it["outcome"] for it in summary_of(call("webhooks", "log", "--json"))]
    assert outcomes == ["HTTP 401", "HTTP 204", "HTTP 204"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("WEBHOOK_SECRET", ""),
        ("WEBHOOK_SECRET", "planted"),
        ("WEBHOOK_SECRET", SECRET[6:]),
        ("WEBHOOK_SECRET", "whsec_c2hvcnQ="),
        ("WEBHOOK_SECRET", SECRET.replace("G", "!")),
        ("WEBHOOK_EVENTS", "start,complete"),
        ("WEBHOOK_EVENTS", ","),
        ("WEBHOOK_URL", "planted.example/hook"),
        ("WEBHOOK_URL", "https://hooks.example:planted"),
        ("SITE_URL", "towns.example"),
    ],
)
def test_a_bad_setting_is_named_and_not_quoted(name, text):
    sound = {"WEBHOOK_URL": "https://hooks.example", "WEBHOOK_SECRET": SECRET}
    said = refusal(Settings.of, sound | {name: text})
    assert said.startswith(f"{name} must be") and "planted" not in said
