"""The showcase, and the promise that what a release stored opens whole in every later one.

The figures here describe files that never change. If a test fails, add a migration or a default.
"""

import json
from pathlib import Path

import pytest

from mirosociety import showcase
from mirosociety.errors import BadInput
from mirosociety.game import FORMATS
from tests.towns import call, finish, summary_of

TOWN = showcase.TOWN
(FORK,) = showcase.RUNS.keys() - {TOWN}
EXPORTED = Path(__file__).with_name("showcase.zip")


@pytest.fixture
def game(open_game):
    game = open_game()
    game.exhibit()
    return game


def test_the_stored_runs_open_whole(game):
    for id in (TOWN, FORK):
        summary, chapters = game.status(id).summary, game.chapters(id, 1, 30)
        assert (summary.status, summary.decisions["model"]) == ("completed", 240)
        assert len(chapters) == 30 and all(it.scene and it.events for it in chapters)
        assert [game.state(id, day).round for day in range(11)] == [*range(0, 31, 3)]
        assert len(game.metrics(id)) == 31 and len(game.scenario(id).cast) == 8
        assert game.report(id).writer == summary.model and game.report(id).story
        assert game.dossier(id, 1).turns[0].choice.thought
    assert game.compare(TOWN, FORK).parting[1].day == 6
    assert [game.readings(id)[0].repealed_day for id in (TOWN, FORK)] == [None, 6]
    assert all(b"".join(game.export(TOWN, format)) for format in FORMATS)


def test_its_zip_as_first_exported_and_as_exported_now_holds_the_same_run(game):
    def events(id):
        return [json.loads(line) for line in b"".join(game.export(id, "events")).splitlines()]

    for zip in (EXPORTED.read_bytes(), b"".join(game.export(TOWN, "zip"))):
        copy = game.import_run(zip)
        assert game.status(copy).summary.digest == game.status(TOWN).summary.digest
        assert game.state(copy) == game.state(TOWN) and events(copy) == events(TOWN)


def test_it_is_in_the_gallery_and_is_nobodys(game):
    game.exhibit()
    assert [(card.summary.id, card.forks) for card in game.gallery()] == [(TOWN, 1), (FORK, 0)]
    assert game.runs() == [] and game.prune(0) == []
    for steer in (game.delete, game.unpublish, game.write_report):
        with pytest.raises(BadInput, match="fork it"):
            steer(TOWN)


def test_its_report_can_be_read_at_the_command_line(game):
    assert summary_of(call("report", TOWN, "--json"))["writer"] == game.report(TOWN).writer


def test_once_removed_it_stays_out_of_the_gallery(game, open_game):
    game.remove(TOWN)
    later = open_game()
    later.exhibit()
    assert TOWN not in [card.summary.id for card in later.gallery()]


def test_a_fork_goes_on_by_instinct_with_no_key_and_by_the_model_with_one(game, open_game, serve):
    game.serving("0.0.0.0")
    visitor = game.visitor("a visitor with no key")
    fork = finish(visitor, visitor.fork(TOWN, 8))
    assert (fork.status, fork.model, fork.usage.calls) == ("completed", None, 0)
    assert fork.decisions == {"model": 192, "instinct": 48, "failed": 0}
    assert "instinct plays" in fork.change[0]
    assert visitor.chapters(fork.id, 24, 24) == visitor.chapters(TOWN, 24, 24)
    assert visitor.interview(fork.id, 1, "Who are you?").answer

    keyed = open_game(serve())
    fork = finish(keyed, keyed.fork(TOWN, 10, days=11))
    assert (fork.model, fork.decisions["model"], fork.change) == ("standin", 264, [])


def test_a_fork_of_a_recording_replays_through_its_change_of_mind(serve, open_game, monkeypatch):
    """On a recording of its own, since the showcase replays only in the version that made it."""
    recorder = open_game(serve())
    recording = finish(recorder, recorder.start(preset="no-lies", population=4, days=2)).id
    monkeypatch.setitem(showcase.RUNS, recording, None)
    game = open_game()
    fork = finish(game, game.fork(recording, 2, days=3))
    earlier = finish(game, game.fork(fork.id, 1))
    assert [game.replay(it.id) for it in (fork, earlier)] == [fork.digest, earlier.digest]
