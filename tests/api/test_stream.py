import json
import time
from contextlib import ExitStack, contextmanager
from itertools import islice

import pytest

from mirosociety.api import stream
from tests.api.serving import refused, served
from tests.hosting.conftest import eventually

FORGED = "One.\n\nid: 99\nevent: end\ndata: {}\r\r\u2028event: end\x85\u2029 Two."


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(stream, "LOOK_SECONDS", 0.02)


def parsed(lines):
    fields, deadline = {}, time.monotonic() + 60
    for line in lines:
        assert time.monotonic() < deadline  # heartbeats would keep a failing test alive for ever
        if line:
            name, _, value = line.partition(": ")
            assert name in ("id", "event", "data", "") and name not in fields
            fields[name] = value
        else:
            yield fields.get("event"), fields.get("id"), json.loads(fields.get("data", "null"))
            fields = {}


@contextmanager
def listening(client, run, **options):
    with client.stream("GET", f"{run}/stream", **options) as reply:
        assert reply.headers["content-type"].startswith("text/event-stream")
        yield parsed(reply.iter_lines())


def until(events, wanted):
    return next(data for kind, _, data in events if wanted(kind, data))


def paused(kind, data):
    return kind == "status" and data["run"]["status"] == "paused"


def test_every_listener_gets_every_round_with_its_scene(local, monkeypatch):
    api = local.client()
    monkeypatch.setattr(local.gate, "prose", FORGED)
    with ExitStack() as stack:
        with local.gate.shut():
            run = api.begin(instinct=False, paced=True)
            listeners = [stack.enter_context(listening(api, run)) for _ in range(5)]
            # The round is there, and is held back for its scene.
            eventually(lambda: api.get(f"{run}/state").json()["round"])
            assert api.get(f"{run}/frame/1").json()["writing"]
            with listening(api, run) as late:
                assert next(late)[0] == "status"
        api.post(f"{run}/resume")
        heard = [[it for it in events if it[0] != "status"] for events in listeners]
    story, ended = api.get(f"{run}/story").json(), api.rested(run)
    assert "event: end" in story[0]["scene"] and ended["run"]["status"] == "completed"
    everything = [*(("round", str(it["round"]), it) for it in story), ("end", "end", ended)]
    assert heard == [everything] * 5


def test_no_text_can_end_a_line():
    encoded = stream.encoded("gone", stream.Refusal(error=FORGED))
    assert [*parsed(encoded.decode().splitlines())] == [("gone", None, {"error": FORGED})]


def test_a_stream_resumes_with_no_gap_or_repeat(local, monkeypatch):
    monkeypatch.setattr(stream, "MOST_KEPT", 10)
    api, ids = local.client(), []
    run = api.begin(days=40, population=2)
    for count in (7, 100, None):
        headers = {"last-event-id": ids[-1]} if ids else {}
        with listening(api, run, headers=headers, params={"after": 0}) as events:
            ids += islice((id for _, id, _ in events if id), count)
    assert ids == [*map(str, range(1, 121)), "end"]
    with listening(api, run, params={"after": 119}) as events:
        assert [id for _, id, _ in events] == ["120", "end"]
    assert api.get(f"{run}/stream", headers={"last-event-id": "end"}).status_code == 204


def test_a_pause_is_told_with_its_cause_and_the_stream_stays_open(local, monkeypatch):
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.05)
    api = local.client()
    run = api.begin(instinct=False, max_tokens=10)
    with listening(api, run) as events:
        assert until(events, paused)["run"]["cause"] == "budget"
        until(events, lambda kind, _: kind is None)  # a heartbeat
        api.post(f"{run}/stop")
        assert until(events, lambda kind, _: kind == "end")["run"]["status"] == "stopped"


def test_a_revoked_link_and_a_deleted_run_end_the_stream(public):
    ann = public.visitor()
    run = ann.played(instinct=False, max_tokens=10)
    bob = public.client(**{"x-link": ann.post(f"{run}/links").json()["link"]})
    with listening(ann, run) as hers, listening(bob, run) as his:
        assert until(hers, paused)["run"]["message"] and not until(his, paused)["run"]["message"]
        ann.delete(f"{run}/links/{ann.get(f'{run}/links').json()[0]['id']}")
        assert [kind for kind, _, _ in his] == ["gone"]
        ann.post(f"{run}/speed", json={"speed": "fast"})
        assert next(hers)[2]["run"]["speed"] == "fast"
        ann.delete(run)
        assert [kind for kind, _, _ in hers] == ["gone"]


@pytest.mark.parametrize("cap", ["MOST_AT_ONE_ADDRESS", "MOST_LISTENERS"])
def test_a_public_site_caps_its_listeners(public, monkeypatch, cap):
    monkeypatch.setattr(stream, cap, 1)
    ann = public.visitor()
    ended, held = ann.played(), ann.played(held=True)
    eventually(lambda: ann.get(f"{ended}/stream").is_success)
    with listening(ann, held):
        refused(ann.get(f"{ended}/stream"), 429)
    eventually(lambda: ann.get(f"{ended}/stream").is_success)


def test_listeners_do_not_hold_up_the_shutdown(tmp_path):
    with served(tmp_path) as app:
        api = app.client()
        with listening(api, api.played(held=True)) as events:
            until(events, paused)
            app.blocks.server.should_exit = True
            assert [*events] == []
            app.blocks.server.thread.join(60)
            assert not app.blocks.server.thread.is_alive()
