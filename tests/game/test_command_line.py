"""The command line, as real processes."""

import csv
import json
import sqlite3
import threading
import zlib
from collections import Counter
from contextlib import closing

import pytest

from mirosociety import __version__
from mirosociety.settings import Settings
from tests.towns import call, command, prompt_of, summary_of

TYPED = ("run", "--rules", "Nobody can lie.", "--population", 12, "--days", 3, "--json")


def output(*arguments):
    return call(*arguments).stdout


def test_run_list_replay_and_export():
    run = summary_of(command("run", "--preset", "no-lies", "--days", 4, "--json"))
    assert (run["status"], run["days"], run["scenes"], run["usage"]["calls"]) == (
        "completed",
        4,
        0,
        0,
    )
    assert run["decisions"] == {"model": 0, "instinct": 300, "failed": 0}
    assert summary_of(call("list", "--json")) == [run]
    assert summary_of(command("replay", run["id"], "--json")) == run
    rows = list(csv.DictReader(output("export", run["id"], "--format", "metrics").splitlines()))
    assert [row["day"] for row in rows] == ["0", "1", "2", "3", "4"]
    assert {name: float(rows[-1][name]) for name in run["metrics"]} == run["metrics"]
    events = [
        json.loads(line) for line in output("export", run["id"], "--format", "events").splitlines()
    ]
    assert events[0]["text"] and sum(bool(e["choice"]) and not e["follows"] for e in events) == 300
    output("export", run["id"], "--format", "scenario", "--out", "mine.yaml")
    assert (
        summary_of(call("run", "--scenario", "mine.yaml", "--days", 4, "--json"))["digest"]
        == run["digest"]
    )


def test_fork_compare_ask_and_story():
    run = summary_of(call("run", "--preset", "no-lies", "--days", 4, "--json"))
    fork = summary_of(call("fork", run["id"], "--day", 2, "--json"))
    assert (fork["digest"], fork["parent"]) == (run["digest"], run["id"])
    assert "They have not parted." in output("compare", run["id"], fork["id"])
    assert len(summary_of(call("ask", run["id"], "Are you well?", "--day", 1, "--json"))) == 25
    assert output("story", run["id"], "--day", 2).startswith("Day 2, morning\n  ")


def test_a_fork_from_a_file_shows_in_the_timeline_and_can_be_published(tmp_path):
    run = summary_of(call("run", "--preset", "no-lies", "--days", 2, "--json"))
    (tmp_path / "rules.yaml").write_text("rules: [No hats.]")
    fork = summary_of(call("fork", run["id"], "--day", 1, "--scenario", "rules.yaml", "--json"))
    assert f"fork of {run['id']} after day 1. A rule ends" in output("timeline", fork["id"])
    output("publish", fork["id"])
    assert [card["id"] for card in summary_of(call("gallery", "--json"))] == [fork["id"]]


def test_a_paused_run_takes_an_event_and_resumes(serve):
    server = serve()
    run = summary_of(call(*TYPED, "--max-tokens", 30_000, server=server), exit_code=3)
    assert (run["status"], run["cause"]) == ("paused", "budget")
    assert (
        summary_of(call("inject", run["id"], "--shock", "fire", "--json"))["round"]
        == run["rounds"] + 1
    )
    assert (
        summary_of(
            call(
                "resume",
                run["id"],
                "--speed",
                "fast",
                "--max-tokens",
                10**6,
                "--json",
                server=server,
            )
        )["days"]
        == 3
    )
    assert "A fire has swept" in output("export", run["id"], "--format", "events")


def test_replay_fails_if_the_record_was_changed(serve):
    run = summary_of(call(*TYPED, server=serve()))
    with (
        closing(
            sqlite3.connect(Settings.load().database_dir / "runs" / f"{run['id']}.sqlite")
        ) as db,
        db,
    ):
        rest = zlib.compress(b'{"action": "rest"}')
        db.execute("UPDATE replies SET text = ? WHERE kind = 'decision' AND round = 9", [rest])
    process = call("replay", run["id"])
    assert "differs" in process.stderr and process.returncode == 1


@pytest.mark.parametrize("speed", ["live", "fast"])
def test_a_killed_run_resumes_to_the_same_digest_and_repeats_only_calls_in_flight(speed, serve):
    typed = (*TYPED, "--speed", speed)
    whole = summary_of(command(*typed, server=serve(), PYTHONHASHSEED="1"))
    calls, lock, process, kill_at = Counter(), threading.Lock(), None, 0

    def script(request, default):
        with lock:
            calls[prompt_of(request)] += 1
            if calls.total() == kill_at:
                process.kill()

    server, arguments = serve("jitter", script=script), typed
    moments = [2, 11, 23, whole["usage"]["calls"] - 4]  # the town, its people, its days, its end
    for kill_at in moments:
        process = command(
            *arguments, server=server, PYTHONHASHSEED=str(kill_at), MAX_CONCURRENT_LLM_CALLS="3"
        )
        process.communicate()
        assert process.returncode not in (0, 1, 2, 3)
        run = summary_of(call("list", "--json"))[0]
        assert (run["status"], run["cause"]) == ("paused", "interrupted")
        arguments = ("resume", run["id"], "--json")
    resumed = summary_of(command(*arguments, server=server))
    assert (resumed["digest"], resumed["scenes"]) == (whole["digest"], whole["scenes"])
    assert len(calls) == whole["usage"]["calls"]
    assert calls.total() - len(calls) <= 3 * len(moments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("run", "--rules", " \n"), "at least one rule"),
        (("run", "--rules", "x" * 3001), "the most is 3,000"),
        (("run", "--preset", "no-lies", "--population", 0), "from 2 to 1,000"),
        (("run", "--preset", "no-lies", "--population", 10**6), "from 2 to 1,000"),
        (("run", "--preset", "no-lies", "--max-dollars", "nan"), "above 0"),
        (("run", "--preset", "utopia"), "no preset called “utopia”"),
        (("run", "--scenario", "absent.yaml"), "cannot be read"),
        (("run",), "exactly one of"),
        (("resume", "../index"), "no run with the id"),
    ],
    ids=range(9),
)
def test_bad_input_gets_one_sentence_and_leaves_no_run(arguments, message):
    process = call(*arguments)
    out, err = process.stdout, process.stderr
    assert (process.returncode, out, err.count("\n")) == (2, "", 1) and message in err
    assert not list(Settings.load().database_dir.glob("runs/*"))


def test_a_preset_on_instinct_loads_nothing_heavy():
    process = command("run", "--preset", "no-lies", "--days", 1, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in process.communicate()[1].splitlines()}
    assert "mirosociety.engine.round" in imported
    assert not imported & {"gradio", "pandas", "plotly", "networkx", "openai", "huggingface_hub"}


def test_doctor_reports_what_an_endpoint_supports(serve):
    assert "json_object" in call("doctor", server=serve("no-schema")).stdout
    process = call("doctor", server=serve("bad-key"))
    assert "key" in process.stderr and process.returncode == 3


def test_the_version_is_told_and_help_begins_with_playing():
    assert output("--version").split() == ["MiroSociety", __version__]
    text = output("--help")
    assert text.index(" Play ") < text.index(" run ") < text.index(" Study ")
