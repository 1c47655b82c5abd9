"""Operations of a player who lives in a town."""

from dataclasses import asdict

from pydantic_core import to_jsonable_python

from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.story.visit import trades
from mirosociety.ui.desk import Data, operation
from mirosociety.ui.wording import say


@operation
def visit(game: Game, run: str) -> Data:
    """With no `sight`, the caller has yet to join, or `why` says what ended their visit."""
    stay, state = game.visit(run), game.state(run)
    shown = {
        "town": state.town.name,
        "model": bool(game.status(run).summary.model),
        "roles": trades(state),
        "citizens": [(citizen.id, citizen.name) for citizen in state.residents],
        "turns": [asdict(turn) for turn in stay.turns] if stay else [],
    }
    try:
        sight = game.look(run) if stay else None
    except BadInput as error:
        return shown | {"why": say(str(error))}
    return shown | {
        "sight": sight and to_jsonable_python(sight) | {"notes": [*map(say, sight.notes)]}
    }


@operation
def join(game: Game, run: str, name: str = "", role: str = "", citizen: int | None = None) -> None:
    game.join(run, name, role, citizen)


@operation
def act(game: Game, run: str, words: str) -> None:
    game.act(run, words)
