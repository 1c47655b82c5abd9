"""Operations of a player who lives in a town."""

from dataclasses import asdict

from pydantic_core import to_jsonable_python

from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.story.visit import trades
from mirosociety.ui.desk import Data, operation
from mirosociety.ui.wording import say
from mirosociety.world.phrases import singular
from mirosociety.world.scenario import Town


@operation
def visit(game: Game, run: str) -> Data:
    """With no `sight`, the caller has yet to join, or `why` says what ended their visit."""
    stay, state = game.visit(run), game.state(run)
    shown = {
        "town": state.town.name,
        "model": bool(game.status(run).summary.model),
        "roles": trades(state),
        "citizens": [(citizen.id, citizen.name) for citizen in state.residents],
        "turns": [_counted(asdict(turn), state.town) for turn in stay.turns] if stay else [],
    }
    try:
        sight = game.look(run) if stay else None
    except BadInput as error:
        return shown | {"why": say(str(error))}
    seen = sight and _counted(to_jsonable_python(sight), state.town)
    return shown | {"sight": seen and seen | {"notes": [*map(say, seen["notes"])]}}


def _counted(data: Data, town: Town) -> Data:
    """A town's word for a resource is a plural, which does not follow 1."""
    english = town.language in ("", "en")
    return data | {
        key: {singular(it) if english and abs(n) == 1 else it: n for it, n in data[key].items()}
        for key in data.keys() & {"holdings", "changes", "upkeep"}
    }


@operation
def join(game: Game, run: str, name: str = "", role: str = "", citizen: int | None = None) -> None:
    game.join(run, name, role, citizen)


@operation
def act(game: Game, run: str, words: str) -> None:
    game.act(run, words)
