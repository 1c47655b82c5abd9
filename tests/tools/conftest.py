from tests.game.conftest import open_game  # noqa: F401
