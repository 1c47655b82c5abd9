"""Write the rules of a society and watch a town live under them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mirosociety.game import Game
    from mirosociety.lab.exam import evaluate
    from mirosociety.lab.experiment import Experiment

# Each is loaded when it is first named, so that importing any part of the package stays quick.
_HOMES = {"Experiment": "lab.experiment", "Game": "game", "evaluate": "lab.exam"}
__all__ = ["Experiment", "Game", "evaluate"]


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module(f"{__name__}.release").VERSION
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
