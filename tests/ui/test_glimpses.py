"""The town of the first screen."""

from contextlib import closing

from mirosociety import showcase
from mirosociety.game import Game
from mirosociety.ui import glimpses
from tests.towns import finish


def test_the_first_screen_reads_the_showcase_once_and_not_as_each_visitors_view(monkeypatch):
    with closing(Game()) as game:
        id = finish(game, game.start(preset="no-lies", population=4, days=1, seed=1)).id
        monkeypatch.setattr(showcase, "TOWN", id)
        game.publish(id)
        shown = [glimpses.recorded(game.visitor(name)) for name in ("ann", "bob", "cy")]
        assert shown[0]["beats"] and shown[0] == shown[2]
        assert game.gallery()[0].views == 1
        game.remove(id)
        assert glimpses.recorded(game.visitor("ann")) is None
