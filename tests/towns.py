"""Small towns to test on, played by instinct or by a script."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, TextIOWrapper
from pathlib import Path
from unittest.mock import patch

from mirosociety import cli
from mirosociety.arenas.playbill import playbill
from mirosociety.engine.founding import found
from mirosociety.engine.round import Engine
from mirosociety.genesis.casting import draw_cast, lend_words
from mirosociety.genesis.scenario_file import plain_town, preset, with_rules
from mirosociety.minds import instinct
from mirosociety.world.events import Choice
from mirosociety.world.scenario import Staging

ACTIONS = playbill(Staging()).actions
ROOT = Path(__file__).parents[1]
PATIENCE = 300  # seconds for one command


def town(*clauses, population=6, seed=1, pressure=False, base=None):
    """Each clause is a rule of its own, numbered from 1; a string is a role-played rule."""
    rules = [
        {"text": clause} if isinstance(clause, str) else {"text": f"Rule {n}.", "clauses": [clause]}
        for n, clause in enumerate(clauses, 1)
    ]
    scenario = preset(base) if base else with_rules(plain_town(), rules)
    cast = lend_words(draw_cast(scenario, population, seed), seed)
    return found(scenario.model_copy(update={"cast": cast}), seed, pressure)


def play(state, rounds=1, choose=None, at=None, inputs=()):
    """The events of some rounds. `choose(view)` replaces instinct, where None is to rest.

    With `at`, everyone heads for that kind of place.
    """

    async def run():
        engine, events = Engine(state, None, 10**6), []
        for round in range(rounds):
            for citizen in state.residents if at else ():
                citizen.heading = next(p.id for p in state.places.values() if p.kind == at)
            events += (await engine.play(inputs if round == 0 else ())).events
        return events

    if choose is None:
        return asyncio.run(run())
    with patch.object(instinct, "choose", lambda view, _: choose(view) or Choice("rest")):
        return asyncio.run(run())


def act(state, citizen, action, *args, at="governance", **more):
    """One round in which all are together and only one citizen acts."""
    return play(
        state, 1, lambda view: Choice(action, *args, **more) if view.me.id == citizen else None, at
    )


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]


def finish(game, id):
    assert game.wait(id, 300)
    return game.status(id).summary


def prompt_of(request):
    return "\n".join(message["content"] for message in request["messages"])


def speaker_of(request):
    """The citizen whom a prompt addresses, if any."""
    found = re.search(r"You are ([^,\n]+), \d\d,", prompt_of(request))
    return found and found[1]


def deciding(decide):
    """A stand-in script in which `decide(request)` gives the fields of each decision."""

    def script(request, default):
        if isinstance(default, dict) and "action" in default:
            return default | (decide(request) or {"action": "rest", "words": ""})
        return None

    return script


def _pointing_at(server):
    return {"LLM_BASE_URL": server.url, "LLM_MODEL": "standin"} if server else {}


def call(*arguments, server=None, timeout=PATIENCE):
    """The command line in this process, which saves the second or two of starting another."""

    def give_up(*_):
        raise subprocess.TimeoutExpired(argv, timeout)

    argv, code = ["mirosociety", *map(str, arguments)], 0
    out, err = (TextIOWrapper(BytesIO(), "utf-8", write_through=True) for _ in range(2))
    before = signal.signal(signal.SIGALRM, give_up)
    signal.alarm(timeout)
    try:
        with (
            patch.dict(os.environ, _pointing_at(server)),
            patch.object(sys, "argv", argv),
            redirect_stdout(out),
            redirect_stderr(err),
        ):
            cli.main()
    except SystemExit as ended:
        code = ended.code or 0
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)
    return subprocess.CompletedProcess(
        argv, code, *(it.buffer.getvalue().decode() for it in (out, err))
    )


def command(*arguments, server=None, stdin=None, **variables):
    """The command line, as a process of its own."""
    env = os.environ | {"PYTHONPATH": str(ROOT)} | variables | _pointing_at(server)
    return subprocess.Popen(
        [sys.executable, "-m", "mirosociety", *map(str, arguments)],
        env=env,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def summary_of(process, exit_code=0):
    """Of a `command`, which it waits for, or of a `call`."""
    running = isinstance(process, subprocess.Popen)
    out, err = (
        process.communicate(timeout=PATIENCE) if running else (process.stdout, process.stderr)
    )
    assert process.returncode == exit_code, err
    return json.loads(out)
