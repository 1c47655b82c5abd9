"""The command line. It exits 0 when done, 2 on bad input and 3 when the run paused."""

import gc
import sys
from typing import Annotated

import typer

from mirosociety.cli import (  # noqa: F401  (each adds its commands)
    arenas,
    directing,
    documents,
    files,
    hosting,
    inside,
    lab,
    notices,
    online,
    runs,
    sharing,
    trading,
)
from mirosociety.cli.console import BAD_INPUT, PAUSED, app, err, out, printable
from mirosociety.errors import BadInput, Halt
from mirosociety.release import VERSION

PANELS = {
    "Play": "serve run resume list story ask timeline inject fork compare",
    "Study": "experiment report export import replay evaluate traces",
    "Other societies": "play talk sources market patron online posts news outcome mastodon",
    "Set up and extend": "doctor mcp check actions",
    "Share and host": "publish gallery share deploy remove delete prune",
}


def _arrange() -> None:
    """For --help, which would list the commands as their modules happen to be imported."""
    panels = {name: panel for panel, names in PANELS.items() for name in names.split()}
    commands = {
        it.name or it.callback.__name__: it for it in app.registered_commands if it.callback
    }
    for name, command in commands.items():
        command.rich_help_panel = panels.get(name)
    app.registered_commands = [commands[name] for name in panels | commands]
    for group in app.registered_groups:
        group.rich_help_panel = "Set up and extend"


def _version(asked: bool) -> None:
    if asked:
        out.print(f"MiroSociety {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, help="Show the version and exit.")
    ] = False,
) -> None: ...


def main() -> None:
    for stream in (sys.stdout, sys.stderr):  # a Windows console may lack a town's characters
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    gc.set_threshold(50_000)  # the default spends a sixth of a large town's time finding no garbage
    _arrange()
    try:
        app()
    except (BadInput, Halt) as error:
        err.print(printable(str(error)))
        sys.exit(BAD_INPUT if isinstance(error, BadInput) else PAUSED)
