"""Where features meet: a queue and a held run, a refusal in mid-run, two processes and a choice."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from mirosociety import showcase
from mirosociety.errors import BadInput, Conflict
from mirosociety.genesis import happenings
from mirosociety.settings import Limits, Settings
from mirosociety.store.database import DiskFull
from mirosociety.store.record import Record
from tests.game.test_steering import GLACIAL, reading
from tests.knowledge.samples import STORY, reader
from tests.towns import finish

SMALL = {"preset": "no-lies", "population": 4, "days": 1, "seed": 1}


def test_a_held_run_keeps_its_place_in_the_queue_until_it_is_founded(open_game):
    settings = replace(Settings.load(), public_mode="on", limits=Limits(runs_at_once=1))
    game = open_game(settings=settings, reading_speed=GLACIAL)
    ahead = game.start(**SMALL, paced=True)
    held, withdrawn = game.start(**SMALL, held=True), game.start(**SMALL, held=True)
    game.pause(withdrawn)
    assert not finish(game, withdrawn).digest
    game.stop(ahead)
    summary = finish(game, held)
    assert (bool(summary.digest), summary.status, summary.rounds) == (True, "paused", 0)


def test_a_refusal_in_mid_run_is_told_in_its_own_words(serve, open_game):
    game = open_game(serve(script=reading(decree="Nobody goes out at night.")))
    parent = finish(game, game.start(**SMALL, instinct=True)).id
    with patch.object(happenings, "MOST_RULE_CHARACTERS", 10):
        fork = finish(game, game.fork(parent, 0, "A curfew."))
    assert fork.status == "paused" and fork.message.startswith("The rules would pass 10 characters")


def test_a_run_that_cannot_be_written_leaves_no_file(open_game):
    game = open_game()
    parent = finish(game, game.start(**SMALL)).id
    full = {"side_effect": DiskFull("no room")}
    with patch.object(Record, "note", **full), pytest.raises(DiskFull):
        game.start(**SMALL)
    with patch.object(Record, "branch", **full), pytest.raises(DiskFull):
        game.fork(parent, 0)
    assert {path.stem for path in (game.settings.database_dir / "runs").iterdir()} == {parent}


def test_a_refused_run_leaves_no_kept_copy(open_game, tmp_path):
    (kept := tmp_path / "kept").mkdir()
    game = open_game(settings=replace(Settings.load(), keep_dir=kept, public_mode="on"))

    def keep_and_refuse(*_):
        game._keeper._sync(game._register, runs=True)
        assert [*kept.glob("runs/*")]
        raise BadInput("No.")

    with patch.object(game._door, "let_keep", keep_and_refuse), pytest.raises(BadInput):
        game.visitor("ann").start(**SMALL)
    assert not [*kept.glob("runs/*")]


def test_a_scenario_chosen_in_another_process_is_not_offered_again(serve, open_game):
    server = serve(script=reader)
    one, other = open_game(server), open_game(server)
    id = one.start(brief=one.brief([STORY]), population=3, days=1, max_tokens=1)
    assert finish(one, id).cause == other.status(id).summary.cause == "budget"
    one.resume(id, max_tokens=10**6)
    assert finish(one, id).cause == "outlook"
    one.choose(id, "grim", held=True)
    assert finish(one, id).digest and other.outlook(id) == "grim"
    with pytest.raises(Conflict, match="not waiting"):
        other.choose(id, "hopeful")


def test_a_spent_budget_refuses_every_question_alike(serve, open_game):
    game = open_game(serve())
    id = finish(game, game.start(**SMALL, held=True, max_tokens=1)).id
    game.join(id, citizen=1)
    for ask in (game.interview, game.talk, lambda id, _, words: game.act(id, words)):
        with pytest.raises(Conflict, match="budget"):
            ask(id, 1, "How are you?")


def test_a_keyless_fork_of_a_recording_replays_and_owns_up_to_its_model(
    serve, open_game, monkeypatch
):
    recorder = open_game(serve())
    recorded = finish(recorder, recorder.start(**SMALL | {"days": 2})).id
    monkeypatch.setattr(showcase, "RUNS", {recorded: None})
    game = open_game()
    fork = finish(game, game.fork(recorded, 1))
    assert (fork.model, fork.decisions["model"]) == (None, 12)
    imported = game.import_run(b"".join(game.export(fork.id, "zip")))
    assert game.replay(fork.id) == game.replay(imported) == fork.digest
    assert b"A model made 50% of the decisions" in b"".join(game.export(fork.id, "html"))

    showcase.RUNS[fork.id] = None  # a recording may itself end on instinct
    again = finish(game, game.fork(fork.id, 2, days=3))
    assert game.replay(again.id) == again.digest


def test_a_fork_of_another_length_replays(serve, open_game):
    """In Fast, nobody is asked on a run's last day for a decision that would come too late."""
    game = open_game(serve())
    parent = finish(game, game.start(**SMALL | {"population": 9, "days": 2, "speed": "fast"})).id
    shorter = finish(game, game.fork(parent, 1, days=1))
    longer = finish(game, game.fork(parent, 2, days=3))
    longest = finish(game, game.fork(longer.id, 3, days=4))
    for fork in (shorter, longer, longest):
        assert game.replay(fork.id) == fork.digest
    assert game.replay(game.import_run(b"".join(game.export(longest.id, "zip")))) == longest.digest
