import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from mirosociety.api import service
from mirosociety.errors import TooMany
from mirosociety.game import FORMATS, Game, core, metering
from mirosociety.llm import providers
from mirosociety.settings import Limits, Settings
from mirosociety.store.summary import as_json
from tests.api.serving import SMALL, id_of, path_of, refused

KEY = "sk-planted-7f3a9c41d2e8b6057a1c"
BODIES = {
    "interview": {"question": "Why?"},
    "survey": {"question": "Why?"},
    "inject": {"shock": "drought"},
    "speed": {"speed": "fast"},
    "fork": {"day": 0},
}


@pytest.fixture(scope="module")
def api(local):
    return local.client()


@pytest.fixture(scope="module")
def run(api):
    return api.played(days=2)


def routes_of_a_run(client, run):
    """From the OpenAPI document, so that a new route cannot go unchecked."""
    values = {"id": id_of(run), "other": id_of(run), "round": 1, "agent": 1, "link": "none"}
    for path, methods in client.get("/api/openapi.json").json()["paths"].items():
        for method, about in methods.items() if "{id}" in path else ():
            name, url = about["operationId"], path.format(**values, format="metrics")
            yield name, method, client.build_request(method, url, json=BODIES.get(name))


def test_a_run_is_read_as_the_library_reads_it(local, api, run):
    game, id = local.game, id_of(run)
    summary = api.get(f"{run}/state").json()["run"]
    assert summary == as_json(game.status(id).summary) and summary["status"] == "completed"
    assert summary in api.get("/api/simulations").json()
    story, last = api.get(f"{run}/story").json(), api.get(f"{run}/frame/6").json()
    assert [frame["round"] for frame in story] == [1, 2, 3, 4, 5, 6] and story[-1] == last
    assert (last["day"], last["time"], last["metrics"]) == (2, "evening", summary["metrics"])
    exported = [json.loads(line) for line in api.get(f"{run}/export/events").iter_lines()]
    everything = api.get(f"{run}/frame/2?all=true").json()["events"]
    assert [it["text"] for it in everything] == [it["text"] for it in exported if it["round"] == 2]
    assert api.get(f"{run}/metrics?first=5").json() == game.metrics(id, 5)
    assert {it["id"]: it["name"] for it in api.get(f"{run}/agents?day=1").json()} == game.names(id)
    said = api.post(f"{run}/agent/2/interview", json={"question": "Why?"}).json()
    profile = api.get(f"{run}/agent/2").json()
    assert profile["interview"] == [said] and profile["turns"][0]["actor"] == 2
    assert api.get(f"{run}/rules").json()[0]["text"] == "Nobody can lie."
    assert api.get(f"{run}/report").json() == api.post(f"{run}/report").json()


def test_every_format_downloads_and_a_zip_comes_back(api, run):
    for name, format in FORMATS.items():
        reply = api.get(f"{run}/export/{name}")
        assert reply.content and reply.headers["content-type"].startswith(format.media_type)
        assert reply.headers["content-disposition"].startswith("attachment")
    copy = path_of(api.post("/api/import", content=api.get(f"{run}/export/zip").content))
    assert api.rested(copy)["run"]["digest"] == api.rested(run)["run"]["digest"]
    assert api.delete(copy).status_code == 204 and refused(api.get(f"{copy}/state"), 404)


def test_a_held_fork_takes_an_event_and_parts_from_its_parent(api, run):
    fork = path_of(api.post(f"{run}/fork", json={"day": 1, "held": True}))
    assert (api.rested(fork)["run"]["status"], api.rested(fork)["round"]) == ("paused", 3)
    assert api.post(f"{fork}/inject", json={"shock": "drought"}).json()["round"] == 4
    assert api.post(f"{fork}/inject", json={"rumour": "The well is dry.", "to": [1]}).is_success
    assert api.post(f"{fork}/speed", json={"speed": "fast"}).json()["run"]["speed"] == "fast"
    api.post(f"{fork}/resume")
    assert api.rested(fork)["run"]["status"] == "completed"
    assert "drought" in api.get(f"{fork}/compare/{id_of(run)}").json()["parting"][0]["text"]


def test_a_run_starts_from_any_source(local, api, run):
    yaml = api.get(f"{run}/export/scenario").text
    document = api.post("/api/document?name=a.md", content="Ada Voss runs the mill.\r\n")
    assert document.json() == {"name": "a.md", "text": "Ada Voss runs the mill."}
    sources = {
        "Nobody can lie.": {"scenario": yaml},
        "All share 🍞.": {"scenario": {"rules": ["All share 🍞."]}},
        "Nobody may own a clock.": {"rules": "Nobody may own a clock."},
        "": {"documents": [document.json()], "question": "Who gets the mill?"},
    }
    for rule, source in sources.items():
        summary = api.rested(api.played(preset=None, **source))["run"]
        assert summary["status"] == "completed" and summary["rules"].startswith(rule)
    assert local.game.grounded(summary["id"])
    game = api.played(preset="public-goods", settings=["periods=2"], held=True)
    assert local.game.scenario(id_of(game)).arenas[0].parameters["periods"] in ("2", 2)
    quote = api.post("/api/estimate", json=SMALL | {"instinct": False, "max_tokens": 10}).json()
    assert quote["tokens"] > 10 and quote["over_budget"] and not quote["over_allowance"]
    assert {it["id"] for it in api.get("/api/presets").json()} == local.game.presets().keys()


def test_an_audience_is_read_played_and_surveyed(api):
    audience = api.post("/api/audience", content="job,age,share\nastronaut,40,100%").json()
    run = api.played(population=30, audience=audience)
    agents = api.get(f"{run}/agents").json()
    assert agents[-1]["role"] == "astronaut"
    answers = api.post(f"{run}/survey", json={"question": "Why?"}).json()
    assert [it["name"] for it in answers if it["answer"]] == [it["name"] for it in agents]
    refused(api.post(f"{run}/survey", json={"question": "Why?", "faction": 99}), 400)
    refused(api.post("/api/audience", content=""), 400)
    assert api.get(f"{run}/metrics?first=3").text.startswith('[{"round":3,"day":1,')


def test_only_a_paced_run_is_paused_as_unwatched(local, api, monkeypatch):
    with local.gate.shut():
        runs = [api.begin(instinct=False), api.begin(paced=True)]
        monkeypatch.setattr(core, "UNWATCHED_SECONDS", -1)

        async def patrol():
            for run in local.game._open_runs():
                local.game._check_on(run)

        local.game._await(patrol())
    assert [api.rested(run)["run"]["cause"] for run in runs] == ["", "unwatched"]
    assert api.post(f"{runs[1]}/stop").json()["run"]["status"] == "stopped"
    assert "cannot be resumed" in refused(api.post(f"{runs[1]}/resume"), 409)


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "words"),
    [
        ("POST", "/api/simulate", {"dayz": 3}, 422, "dayz: there is no such field"),
        ("POST", "/api/simulate", {"days": "many"}, 422, "days: should be a valid integer"),
        ("POST", "/api/simulate", [], 422, "Send a JSON object"),
        ("POST", "/api/simulate", b"{", 400, "cannot be read as JSON"),
        ("POST", "/api/simulate", b'"\xff"', 400, "cannot be read as JSON"),
        ("POST", "/api/simulate", {}, 400, "at least one rule"),
        ("POST", "/api/simulate", {"preset": "\ud800"}, 400, "no preset called"),
        ("POST", "/api/simulate", SMALL | {"rules": "No."}, 400, "either a preset or rules"),
        ("POST", "/api/simulate", SMALL | {"days": 10**30}, 400, "from 1 to 3,650"),
        ("POST", "/api/simulate", {"scenario": "town.yaml"}, 400, "starts with fields"),
        ("POST", "/api/import", b"run.zip", 400, "ZIP"),
        ("GET", "/api/gallery?page=0", None, 400, "The page must"),
        ("GET", "/api/nothing", None, 404, "no such route"),
        ("GET", "/api/simulation/index/state", None, 404, "no run"),
        ("GET", "{}/agents?dya=1", None, 400, "this route takes day"),
        ("GET", "{}/state?wait=nan", None, 422, "wait"),
        ("GET", f"{{}}/metrics?first={10**30}", None, 422, "first"),
        ("GET", "{}/frame/7", None, 404, "6 can be read"),
        ("GET", "{}/agent/99", None, 404, "no such citizen"),
        ("GET", "{}/export/pdf", None, 404, "no format called"),
        ("GET", "{}/stream?after=7", None, 400, "from 0 to 6"),
        ("GET", "{}/pause", None, 405, "that method"),
        ("POST", "{}/inject", {"shock": "fever", "text": "Rain."}, 400, "exactly one"),
        ("POST", "{}/inject", {"shock": "fever"}, 409, "reached its end"),
        ("POST", "{}/fork", {}, 422, "day: this field is required"),
        pytest.param("POST", "{}/fork", b" " * 4_000_001, 413, "at most 4 MB", id="large"),
    ],
)
def test_a_refusal_is_one_sentence(api, run, method, path, body, status, words):
    content = body if isinstance(body, bytes | None) else json.dumps(body)
    headers = {"content-type": "application/json"}
    reply = api.request(method, path.format(run), content=content, headers=headers)
    assert words in refused(reply, status)


def test_no_other_web_page_reaches_a_local_app(local):
    stranger = local.client(origin="https://other.example")
    for path in ("/api/simulate", "/mcp"):
        assert stranger.post(path, json=SMALL).status_code == 403


def test_slow_calls_hold_up_nobody(local, api):
    run, asking = api.played(instinct=False), service.QUICK_THREADS + 30  # past Gradio's 40 too

    def ask(number):
        return api.post(f"{run}/agent/1/interview", json={"question": f"Why {number}?"})

    with ThreadPoolExecutor(asking + 1) as pool, local.gate.shut():
        asked = [pool.submit(ask, number) for number in range(asking)]
        assert all(local.gate.waiting.acquire(timeout=60) for _ in range(5))
        for path in ("/health", f"{run}/state", f"{run}/export/metrics", "/config"):
            assert api.get(path).is_success
        assert not any(question.done() for question in asked)
    assert all(question.result().json()["answer"] for question in asked)


def test_the_openapi_page_needs_no_other_host(api):
    assets = re.findall(r"""(?:src=|href=|url: )["']([^"']+)""", api.get("/api/docs").text)
    assert len(assets) == 4 and all(it[:5] == "/api/" and api.get(it).is_success for it in assets)
    paths = api.get("/api/openapi.json").json()["paths"]
    manual = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
    for path in paths:
        assert re.search(rf"{re.escape(path.removeprefix('/api/simulation/{id}/'))}[`?]", manual)


def test_the_page_starts_without_loading_either_side():
    code = "import sys, mirosociety.api.mounting; print({'mcp', 'fastapi'} & {*sys.modules})"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"set()"


def test_a_first_start_mints_the_token_that_owns_it(public):
    begun = public.client().post("/api/simulate", json=SMALL)
    owner = public.client(authorization=f"Bearer {begun.json()['token']}")
    assert owner.rested(path_of(begun))["mine"]
    assert public.game.visitor(begun.json()["token"]).owns(begun.json()["id"])
    assert owner.post("/api/simulate", json=SMALL).json()["token"] is None
    assert owner.get("/api/stats").json()["runs"]["yours"] == 2
    assert public.client().get("/api/simulations").json() == []
    assert "at least 16" in refused(public.client(authorization="Bearer 1").get("/api/stats"), 400)


@pytest.mark.parametrize("through", ["gallery", "link"])
def test_strangers_see_nothing_and_readers_steer_nothing(public, through):
    ann, bob = public.visitor(), public.visitor()
    run = ann.played()
    for _, _, request in routes_of_a_run(bob, run):
        assert "no run" in refused(bob.send(request), 404)
    if through == "link":
        bob.headers["x-link"] = ann.post(f"{run}/links").json()["link"]
    else:
        ann.post(f"{run}/publish")
        assert bob.get("/api/gallery").json()[0]["run"]["id"] == id_of(run)
    for name, method, request in routes_of_a_run(bob, run):
        if name == "fork" or (method == "get" and name != "links"):
            assert bob.send(request).is_success, name
        else:
            assert "Only this run's owner" in refused(bob.send(request), 403), name
    ann.delete(f"{run}/publish")
    for link in ann.get(f"{run}/links").json():
        ann.delete(f"{run}/links/{link['id']}")
    refused(bob.get(f"{run}/state"), 404)


def test_only_the_owner_reads_the_words_of_a_pause(public):
    ann, bob = public.visitor(), public.visitor()
    run = ann.played(instinct=False, max_tokens=10)
    ann.post(f"{run}/publish")
    assert "budget" in ann.rested(run)["run"]["message"]
    for seen in (bob.rested(run), bob.get("/api/gallery").json()[0]):
        assert (seen["run"]["cause"], seen["run"]["message"]) == ("budget", "")
    ann.post(f"{run}/resume", json={"max_tokens": 10**6})
    assert ann.rested(run)["run"]["status"] == "completed"


def test_the_limits_of_a_public_site_hold(public):
    ann = public.visitor()
    assert "10 citizens" in refused(ann.post("/api/simulate", json=SMALL | {"population": 11}), 400)
    assert "1 MB" in refused(ann.post("/api/import", content=b"0" * 1_000_001), 413)
    assert refused(ann.post("/api/import", content=iter([b"0" * 4_000_001])), 413)
    for _ in range(3):
        ann.played()
    assert "delete one first" in refused(ann.post("/api/simulate", json=SMALL), 429)


def test_a_brought_key_pays_and_is_never_shown(public, serve, monkeypatch, caplog):
    theirs = serve()
    only = {"test": providers.Provider("Test", theirs.url, ("own",))}
    monkeypatch.setattr(providers, "PROVIDERS", only)
    nobody = public.client()
    for slip in ({"provider": KEY}, {"key": [KEY]}, {"model": KEY}, {"api_key": KEY}):
        reply = nobody.put("/api/model", json={"provider": "test", "key": KEY} | slip)
        assert reply.is_client_error and KEY[:12] not in reply.text
    brought = nobody.put("/api/model", json={"provider": "test", "key": KEY})
    ann, hosts = public.client(authorization=f"Bearer {brought.json()['token']}"), public.model
    before = len(hosts.requests)
    assert ann.rested(ann.played(instinct=False))["run"]["model"] == "own"
    assert theirs.requests and len(hosts.requests) == before
    assert KEY not in brought.text + caplog.text and not nobody.get("/api/model").json()["own"]
    ann.delete("/api/model")
    assert ann.get("/api/model").json()["model"] == "standin"


def test_costly_reads_are_rationed_by_the_time_they_take(tmp_path, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0, thread_time=lambda: 0)
    monkeypatch.setattr(metering, "time", clock)
    settings = Settings(database_dir=tmp_path, public_mode="on", limits=Limits(reading_seconds=80))
    with closing(Game(settings)) as game:
        game.wait(id := game.start(**SMALL))
        game.publish(id)
        ann, bob = game.visitor("ann", "192.0.2.1"), game.visitor("", "192.0.2.2")
        begun = [ann.export(id, "events") for _ in range(metering.AT_ONCE + 1)]
        with pytest.raises(TooMany):
            [*map(next, begun)]
        for pieces in begun:
            pieces.close()
        clock.thread_time = count(step=50).__next__  # each piece of work takes 50 s
        assert b"".join(ann.export(id, "events")) == b"".join(game.export(id, "events"))
        for spent in (ann, game.visitor("a new token", "192.0.2.1")):
            for read in (spent.current_report, lambda id, spent=spent: spent.compare(id, id)):
                with pytest.raises(TooMany):
                    read(id)
        assert ann.status(id) and bob.current_report(id) and game.current_report(id)
        clock.monotonic = lambda: 24 * metering.HOUR
        assert ann.current_report(id)


def test_a_story_and_a_streams_catching_up_are_rationed_and_following_is_not(public, monkeypatch):
    ann = public.visitor()
    run = ann.played(days=4)
    monkeypatch.setattr(public.game._door.meter, "_most", 0)
    refused(ann.get(f"{run}/story"), 429)
    assert ann.get(f"{run}/stream").text.startswith("event: gone")
    assert ann.get(f"{run}/stream?after=9").text.count("event: round") == 3
    assert ann.get(f"{run}/frame/1").is_success
