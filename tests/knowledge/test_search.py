"""The retrieval as a run uses it: vectors that replay anywhere, and a model that picks."""

import re

import pytest

from tests.knowledge.samples import reader
from tests.knowledge.test_grounded import grounded
from tests.towns import prompt_of


@pytest.mark.parametrize("first, second", [(None, "off"), ("off", None)])
def test_a_run_replays_with_or_without_the_vectors_that_played_it(serve, open_game, first, second):
    pytest.importorskip("fastembed")
    server = serve(script=reader)
    game = open_game(settings=server.settings(embedding_model=first))
    id = grounded(game, population=4)
    assert bool(game.search(id, "loot, gems", as_of=0, quick=True)) == (first is None)

    other = open_game(settings=server.settings(embedding_model=second))
    copy = other.import_run(b"".join(game.export(id, "zip")))
    assert other.replay(copy) == game.status(id).summary.digest


def test_the_model_picks_and_looks_again_but_is_shown_no_secret(serve, open_game):
    picks = []

    def picker(request, default):
        if not (isinstance(default, dict) and "again" in default):
            return reader(request, default)
        picks.append(prompt := prompt_of(request))
        wanted = re.findall(r"^\[(\d+)\] .*lighthouse", prompt, re.MULTILINE)
        return {"best": [99, *map(int, wanted)], "again": "" if wanted else "lighthouse pearls"}

    game = open_game(serve(script=picker))
    id = grounded(game, instinct=True)
    question, stranger = "Who runs the Harbour Board?", 7
    assert 2 not in [hit.id for hit in game.search(id, question, quick=True)] and not picks
    hits = game.search(id, question, known_to=stranger)
    assert hits[0].id == 2 and len({hit.id for hit in hits}) == len(hits) > 1
    assert len(picks) == 2 and "stolen" not in "".join(picks)

    game.publish(id)
    game.serving("0.0.0.0")
    assert game.visitor("a reader").search(id, question) and len(picks) == 2
