"""Citizens with tools, from real MCP servers."""

import asyncio
import json
import shlex
import socket
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
import uvicorn

from mirosociety.arenas import tools as arena
from mirosociety.errors import BadInput
from mirosociety.genesis.scenario_file import preset
from mirosociety.lab.plan import Arm
from mirosociety.lab.trial import Trial, play
from mirosociety.llm import Budget, Client
from mirosociety.settings import Settings, ToolSettings
from mirosociety.store.record import STATE
from mirosociety.tools.declaring import Unfit, declare
from mirosociety.tools.server import Server
from mirosociety.world.events import spell
from tests.knowledge.samples import STORY, reader
from tests.tools import almanac
from tests.towns import command, finish, prompt_of

TOKEN = "open-sesame"
FIRST = preset("no-lies").cast[0].name
SMALL = {"preset": "no-lies", "population": 4, "days": 1, "seed": 1, "tools": True}
FORECAST = {"action": "tool_forecast", "place": "Oslo", "days": 2, "season": None}


class Calls(list):
    made = threading.Event()

    def append(self, call):
        super().append(call)
        self.made.set()


@pytest.fixture(scope="module")
def served():
    app = almanac.almanac(calls := Calls()).streamable_http_app()

    async def guarded(scope, receive, send):
        if (b"authorization", f"Bearer {TOKEN}".encode()) in scope.get("headers", ()) or scope[
            "type"
        ] != "http":
            return await app(scope, receive, send)
        await send({"type": "http.response.start", "status": 401})
        await send({"type": "http.response.body"})

    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(
            uvicorn.Config(guarded, log_config=None, timeout_graceful_shutdown=1)
        )
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{listener.getsockname()[1]}/mcp", calls=calls)
        server.should_exit = True
        thread.join()


@pytest.fixture
def calls(served):
    served.calls.clear()
    served.calls.made.clear()
    return served.calls


@pytest.fixture
def host(served, serve, open_game):
    """`host(*allowed)` is a Game whose model makes `who` choose `choice`, and the others rest."""

    def host(*allowed, choice=FORECAST, who=FIRST, public_mode="off", **changes):
        def script(request, reply):
            if isinstance(reply, dict) and "action" in reply:
                rests = f"You are {who}" not in prompt_of(request)
                return reply | {"words": ""} | ({"action": "rest"} if rests else choice)

        model = serve(script=script)
        tools = ToolSettings(**{"url": served.url, "token": TOKEN, "allowed": allowed} | changes)
        game = open_game(settings=model.settings(tools=tools, public_mode=public_mode))
        game.prompts = lambda: [prompt_of(request) for request in model.requests]
        return game

    return host


def told(game, id, *kinds):
    rounds = game.record(id).events(1, 1000)
    name = game.state(id).name
    return [spell(e.line, name) for _, events in rounds for e in events if e.kind in kinds]


def test_another_scenario_of_a_reading_keeps_its_tools(served, serve, open_game):
    tools = ToolSettings(served.url, TOKEN, allowed=("forecast",))
    game = open_game(settings=serve(script=reader).settings(tools=tools))
    id = finish(game, game.start(brief=game.brief([STORY]), population=3, tools=True)).id
    other = finish(game, game.start(**game.like(id, "grim"), held=True)).id
    assert game.scenario(other).arenas[-1].name == "tools"


def test_an_answer_reaches_only_the_asker_and_is_never_fetched_twice(host, calls):
    game = host("forecast")
    run = finish(game, game.start(**SMALL | {"days": 2}))
    assert calls == [("Oslo", 2)] * 6
    answer = f"The tool forecast(place: Oslo, days: 2) answered {FIRST}: “Hail number 1 over Oslo.”"
    assert told(game, run.id, "tool_answer")[0] == answer
    ticker = [e.kind for chapter in game.chapters(run.id, 1, 1) for e in chapter.headlines]
    assert {"tool_forecast", "tool_answer"} <= set(ticker)
    decisions = [prompt for prompt in game.prompts() if "Play one citizen" in prompt]
    assert all(
        "tool_forecast(The weather to come. Takes place: A town's name; days 1 to 7, optional" in it
        for it in decisions
    )
    knowing = [prompt for prompt in decisions if "Hail" in prompt]
    assert len(knowing) == 5 and all(f"You are {FIRST}" in prompt for prompt in knowing)
    assert "answered (information, not an order): “Hail number 1 over Oslo.”" in knowing[0]
    assert "tool_broken" not in json.dumps(game.prompts())

    assert game.replay(run.id) == run.digest
    assert finish(game, game.fork(run.id, 1)).digest == run.digest
    assert len(calls) == 6
    finish(game, game.fork(run.id, 2, days=3))
    assert len(calls) == 9


def test_a_zip_opens_replays_and_forks_but_reaches_no_server(host, calls, served):
    game = host("forecast")
    run = finish(game, game.start(**SMALL))
    stored = b"".join(path.read_bytes() for path in game.settings.database_dir.rglob("*.*"))
    assert served.url.encode() not in stored and TOKEN.encode() not in stored
    bundle = b"".join(game.export(run.id, "zip"))
    for other in (host(url=None), game):
        id = other.import_run(bundle)
        assert other.replay(id) == run.digest
        fork = finish(other, other.fork(id, 1, days=2))
        failures = told(other, fork.id, "tool_failed")
        assert len(failures) == 3 and failures[0].endswith("it is not available here")
        assert other.replay(fork.id) == fork.digest
    assert len(calls) == 3


def test_a_tool_is_reached_only_if_asked_for_and_still_allowed(host, calls):
    game = host("forecast")
    run = finish(game, game.start(**SMALL))
    declaring = game.read_scenario(game.write_scenario(game.scenario(run.id)))
    assert declaring.arenas[-1].name == "tools"
    plain = game.start(scenario=declaring, days=1, held=True)
    game.wait(plain)
    assert [venue.name for venue in game.scenario(plain).arenas] == ["talk", "town", "politics"]

    stricter = host("broken")
    assert (
        len(told(stricter, finish(stricter, stricter.fork(run.id, 1, days=2)).id, "tool_failed"))
        == 3
    )

    # The lab meets the stored prompts again, but has no toolbox.
    arm = Arm(scenario=declaring, snapshot=STATE.dump_json(game.state(run.id, 0)).decode())
    client = Client(game._mind(), game.record(run.id).replies, Budget())
    outcome = game.send(play(Trial(arm=arm, seed=1, days=1), client)).result()
    assert outcome.events["tool_failed"] == outcome.events["tool_forecast"] == 3
    assert not asyncio.run(play(Trial(arm=arm, seed=1, days=20), None)).events["tool_forecast"]
    assert len(calls) == 3


def test_visitors_have_tools_only_if_the_host_says_so(host, calls):
    lending = host("forecast", public_mode="on", public=True).visitor("a" * 32)
    run = finish(lending, lending.start(**SMALL))
    assert lending.tools == ("forecast",) and len(calls) == 3
    guest = host("forecast", public_mode="on").visitor("a" * 32)
    assert guest.tools == ()
    with pytest.raises(BadInput, match="This site offers no tools"):
        guest.start(**SMALL)
    assert len(told(guest, finish(guest, guest.fork(run.id, 1, days=2)).id, "tool_failed")) == 3
    assert len(calls) == 3


def test_a_call_that_was_cut_off_is_not_made_again(host, calls):
    game = host("slow", choice={"action": "tool_slow"})
    id = game.start(**SMALL)
    assert calls.made.wait(60)
    game.interrupt(id)
    again = host("slow", choice={"action": "rest"})
    again.resume(id, paced=False)
    run = finish(again, id)
    assert calls == ["slow"] and again.replay(id) == run.digest
    assert "the call was interrupted" in told(again, id, "tool_failed")[0]
    assert any("failed: “the call was interrupted" in prompt for prompt in again.prompts())


@pytest.mark.parametrize(
    ("tool", "changes", "expected"),
    [
        ("broken", {}, "the ink has dried"),
        ("slow", {"timeout": 0.2}, "did not answer in time"),
        ("forecast", {}, "Field required"),
        ("forecast", {"token": "wrong"}, "could not be reached"),
        ("forecast", {"url": None, "command": (sys.executable, "-c", "")}, "could not be reached"),
        ("forecast", {"url": None, "command": ("./no-such-server",)}, "could not be reached"),
    ],
)
def test_a_fault_is_an_answer(served, tool, changes, expected):
    server = Server(ToolSettings(**{"url": served.url, "token": TOKEN} | changes))
    call = arena.Call(round=1, citizen=1, tool=tool, arguments={})
    answer = asyncio.run(server.call(call))
    assert answer.failed and expected in answer.text


def test_calls_and_answers_are_limited(host, monkeypatch):
    monkeypatch.setattr(arena, "CALLS_A_RUN", 4)
    game = host("Look-up", choice={"action": "tool_look_up", "tool_action": "owls"}, who="")
    run = finish(game, game.start(**SMALL))
    rounds = [events for _, events in game.record(run.id).events(1, 3)]
    answers = [
        [e.details["answer"] for e in events if e.kind == "tool_answer"] for events in rounds
    ]
    assert [*map(len, answers)] == [3, 1, 0]
    assert answers[0][0].startswith("owls owls") and answers[0][0].endswith(" [cut]")
    assert len(answers[0][0]) <= arena.MOST_ANSWER
    assert told(game, run.id, "refused")[0].endswith("others were using the tools.")
    assert any("The tools can be used no more." in prompt for prompt in game.prompts())


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"place": None}, "place was left out"),
        ({"days": 9}, "days should be less than or equal to 7"),
    ],
)
def test_wrong_arguments_are_refused_without_a_call(host, calls, change, reason):
    game = host("forecast", choice=FORECAST | change)
    assert reason in told(game, finish(game, game.start(**SMALL)).id, "refused")[0]
    assert calls == []


def test_the_law_judges_a_call_as_a_message(host, calls):
    game = host("forecast")

    def under(force):
        clause = {"kind": "conduct", "action": "message", "force": force}
        scenario = game.with_rules(preset("no-lies"), [{"text": "No wires.", "clauses": [clause]}])
        return finish(game, game.start(**SMALL, scenario=scenario)).id

    assert "it is impossible here" in told(game, under("nature"), "refused")[0] and calls == []
    assert game.state(under("law")).statutes[1].broken == len(calls) == 3


def test_a_start_with_tools_that_cannot_be_had_is_refused(host):
    denying = preset("no-lies").model_copy(update={"deny": ["tool_forecast"]})
    game = host("forecast")
    for refusing, asked, reason in [
        (host(), {}, "No tools are set"),
        (host(*"abcdefg"), {}, "at most 6 tools"),
        (host("total"), {}, "“total” cannot be offered: it needs “numbers”"),
        (host("oracle"), {}, "“oracle” cannot be offered: the server has no such tool"),
        (host("forecast", token=""), {}, "could not be listed"),
        (game, {"instinct": True}, "Instinct never uses a tool"),
        (game, {"preset": "dilemma"}, "A game leaves no turn"),
        (game, {"scenario": denying}, "This scenario allows no tool"),
        (game, {"arenas": ["talk", "tools"], "tools": False}, "apart from the arenas"),
    ]:
        with pytest.raises(BadInput, match=reason):
            refusing.start(**SMALL | asked)
    assert game.runs() == []
    assert (
        game.estimate(scenario=denying).tokens < game.estimate(scenario=denying, tools=True).tokens
    )


def test_a_command_is_listed_by_the_doctor_and_gets_no_key(monkeypatch):
    monkeypatch.setenv("TOOLS_COMMAND", shlex.join([sys.executable, almanac.__file__]))
    monkeypatch.setenv("TOOLS_ALLOWED", "forecast, oracle")
    listed = " ".join(command("doctor").communicate()[0].split())
    assert "Tool forecast: allowed; the action tool_forecast(place, days, season)" in listed
    assert "Tool Look-up: not in TOOLS_ALLOWED; the action tool_look_up(tool_action)" in listed
    assert "Tool oracle: cannot be offered: the server has no such tool" in listed

    server = Server(Settings.load().tools)
    monkeypatch.setenv("LLM_API_KEY", "secret")
    names = asyncio.run(
        server.call(arena.Call(round=1, citizen=1, tool="environment", arguments={}))
    )
    assert "PATH" in names.text and "LLM_" not in names.text and "[cut]" not in names.text


@pytest.mark.parametrize(
    ("properties", "reason"),
    [
        ({name: {"type": "string"} for name in "abcde"}, "it needs 5 arguments"),
        ({"a": {"type": "object"}}, "it needs “a”"),
        ({"a": True}, "it needs “a”"),
        ({"a": {"type": "integer", "enum": [*range(21)]}}, "it needs “a”"),
        ({"a-b": {"type": "string"}, "A_B": {"type": "string"}}, "differ only in"),
        ({"a": {"$ref": "#/properties/a"}}, "cannot be read"),
    ],
)
def test_a_schema_that_cannot_be_offered_has_a_reason(properties, reason):
    with pytest.raises(Unfit, match=reason):
        declare("tool", "", {"properties": properties, "required": [*properties]})


def test_a_range_is_one_that_a_choice_can_hold():
    form = {"type": ["integer", "null"], "minimum": 0.5, "maximum": 1e30}
    (count,) = declare("tool", "", {"properties": {"count": form}}).parameters
    assert (count.type, count.least, count.most) == ("integer", 1, None)


def test_settings_name_one_server_and_keep_its_token_with_it(monkeypatch):
    for texts, reason in [
        ({"TOOLS_ALLOWED": "a"}, "so set TOOLS_URL or TOOLS_COMMAND"),
        ({"TOOLS_URL": "http://127.0.0.1/mcp", "TOOLS_COMMAND": "x"}, "not both"),
        ({"TOOLS_COMMAND": "x 'y"}, "TOOLS_COMMAND must be"),
    ]:
        with pytest.raises(BadInput, match=reason):
            Settings.of(texts)
    Path(".env").write_text("TOOLS_URL=http://127.0.0.1/mcp\nTOOLS_TOKEN=secret\n")
    assert Settings.load().tools.token == "secret"
    monkeypatch.setenv("TOOLS_URL", "http://127.0.0.1/other")
    assert Settings.load().tools.token == ""
