"""The command line. It exits 0 when done, 2 on bad input and 3 when the run paused."""

import sys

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
from mirosociety.cli.console import BAD_INPUT, PAUSED, app, err, printable
from mirosociety.errors import BadInput, Halt


def main() -> None:
    for stream in (sys.stdout, sys.stderr):  # a Windows console may lack a town's characters
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app()
    except (BadInput, Halt) as error:
        err.print(printable(str(error)))
        sys.exit(BAD_INPUT if isinstance(error, BadInput) else PAUSED)
