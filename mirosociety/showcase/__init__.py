"""A recorded town and its fork, for visitors with no key.

Each `.run` file is a run's SQLite file, as a release stored it. They are never edited or written
again, because they also prove that stored runs go on opening.
"""

from pathlib import Path

TOWN = "a08c4cc8eba8"
RUNS = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.run"))}
