"""Cost and speed against the stand-in endpoint: `python -m benchmarks.speed [NAME ...]`.

Every run is a whole `mirosociety run` process, with ten calls at once. Run it on an idle machine.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mirosociety.store.record import Record
from mirosociety.world.clock import days
from tests.standin import StandIn
from tests.tiny_model import cached

ROOT = Path(__file__).parents[1]
PRESET = ("--preset", "no-lies")
TYPED = ("--rules", "Everyone must give away half of what they earn")
DOLLARS_PER_TOKEN = {"prompt_tokens": 0.15e-6, "completion_tokens": 0.60e-6}


@dataclass
class Result:
    summary: dict[str, Any]
    seconds: float
    megabytes: float  # of memory, at the peak
    stored: float  # megabytes on disk
    record: Record
    asked: list[tuple[float, dict[str, Any]]]  # when each request arrived

    @property
    def tokens(self) -> int:
        return int(sum(self.summary["usage"][kind] for kind in DOLLARS_PER_TOKEN))

    @property
    def dollars(self) -> float:
        return float(
            sum(self.summary["usage"][kind] * price for kind, price in DOLLARS_PER_TOKEN.items())
        )

    @property
    def decisions(self) -> int:
        return int(self.summary["decisions"]["model"])


@contextmanager
def run(*arguments: object, speedup: float | None = None, **settings: str) -> Iterator[Result]:
    """With no `speedup` there is no endpoint; 1 is the stand-in's real pace, and 0 has no waits."""
    asked: list[tuple[float, dict[str, Any]]] = []
    env = {name: value for name, value in os.environ.items() if not name.startswith("LLM_")}
    env |= {"WEBHOOK_URL": "", "NOTIFY_URLS": ""}
    server = StandIn(
        0, speedup or 0, (), lambda request, _: asked.append((time.monotonic(), request))
    ).start()
    if speedup is not None:
        env |= {"LLM_BASE_URL": server.url, "LLM_MODEL": "standin"}
    with tempfile.TemporaryDirectory() as folder:
        env |= {"DATABASE_DIR": folder, "MAX_CONCURRENT_LLM_CALLS": "10", "PYTHONPATH": str(ROOT)}
        env |= settings
        command = [sys.executable, "-m", "mirosociety", "run", "--json", "--max-tokens", "99000000"]
        began = time.monotonic()
        with subprocess.Popen(
            [*command, *map(str, arguments)],
            env=env,
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            assert process.stdout
            summary = json.loads(process.stdout.read())
            usage = os.wait4(process.pid, 0)[2]
        seconds = time.monotonic() - began
        server.stop()
        assert summary["status"] == "completed", summary["message"]
        stored = sum(file.stat().st_size for file in Path(folder, "runs").iterdir()) / 1e6
        with closing(Record(Path(folder, "runs", f"{summary['id']}.sqlite"))) as record:
            yield Result(summary, seconds, usage.ru_maxrss / 1024, stored, record, asked)


def report(measure: str, value: float, unit: str = "", target: str = "") -> None:
    print(f"{measure:<58}{value:>12,.{2 if value < 100 else 0}f} {unit:<8}{target}", flush=True)


def instinct() -> None:
    times = {}
    for population, length in ((25, 36), (25, 365), (100, 30), (1000, 30)):
        with run(*PRESET, "--population", population, "--days", length) as result:
            times[population, length] = result.seconds
            target = {(25, 365): "10", (1000, 30): "60"}.get((population, length), "")
            report(f"Instinct, {population:,} citizens, {length} days", result.seconds, "s", target)
    report("  its peak memory", result.megabytes, "MB", "1,000")
    report("Ten times the days", times[25, 365] / times[25, 36], "x", "12")
    report("Ten times the citizens", times[1000, 30] / times[100, 30], "x", "12")


def first_word() -> None:
    for source, target in ((PRESET, "5"), (TYPED, "13")):
        with run(*source, "--days", 1, speedup=1) as result:
            report(
                f"The narrator's first word after {source[0]}",
                result.summary["seconds_to_first_scene"],
                "s",
                target,
            )


def live_round() -> None:
    with run(*PRESET, "--days", 10, speedup=1) as result:
        scenes = [when for when, request in result.asked if request.get("stream")]
        calls = result.record.replies.usage_by_kind()
        report(
            "A Live round, from one scene's start to the next",
            (scenes[-1] - scenes[0]) / (len(scenes) - 1),
            "s",
            "3.2",
        )
        report("  with start-up and the last scene counted in", result.seconds / days(10), "s")
        report("  model decisions in it", result.decisions / days(10), "", "7 to 8")
        report("  reactions in it", calls["reaction"].calls / days(10), "", "2 or more")
        report(
            "Tokens for a model decision, 10 days", result.tokens / result.decisions, "", "1,400"
        )


def live_year() -> None:
    """With no waits: tokens and bytes do not depend on the pace."""
    with run(*PRESET, "--days", 365, speedup=0) as year:
        report(
            "Tokens for a model decision, a Live year", year.tokens / year.decisions, "", "1,400"
        )
        for kind, usage in year.record.replies.usage_by_kind().items():
            report(
                f"  of them for: {kind}",
                (usage.prompt_tokens + usage.completion_tokens) / year.decisions,
            )
        report("A Live year costs", year.dollars, "$")
        report("A Live year on disk", year.stored, "MB", "16")
    totals = {}
    for length in (30, 330, 360):
        with run(*PRESET, "--days", length, speedup=0) as result:
            totals[length] = result.tokens, result.decisions
    report("Tokens for a model decision, month one", totals[30][0] / totals[30][1])
    twelfth = [late - early for late, early in zip(totals[360], totals[330], strict=True)]
    report("Tokens for a model decision, month twelve", twelfth[0] / twelfth[1], "", "no more")


def fast_year() -> None:
    with run(*PRESET, "--days", 365, "--speed", "fast", speedup=1) as result:
        rounds = days(365)
        report("A year at Fast", result.seconds / 60, "min", "15")
        report("  its tokens", result.tokens / 1e6, "M", "4")
        report("  its cost", result.dollars, "$")
        report("  model decisions in a round", result.decisions / rounds, "", "2 or more")
        scenes = [0, *result.record.scenes(1, rounds)]
        report(
            "  most days between scenes",
            max(map(int.__sub__, scenes[1:], scenes)) / days(1),
            "",
            "3",
        )
        last: Counter[int | None] = Counter()
        silence = 0
        for round, events in result.record.events(1, rounds):
            for event in events:
                if event.choice and event.choice.by == "model" and not event.follows:
                    silence, last[event.actor] = max(silence, round - last[event.actor]), round
        report("  most days between a citizen's deliberations", silence / days(1), "", "7")


def tiny_model() -> None:
    """A real model, SmolLM2-135M-Instruct, on the built-in runner."""
    with run(
        *TYPED, "--population", 10, "--days", 3, "--seed", 1, LOCAL_MODEL=str(cached())
    ) as result:
        failed = result.summary["decisions"]["failed"]
        report("The tiny model: ten citizens for three days", result.seconds, "s")
        report("  its failed decisions", 100 * failed / (failed + result.decisions), "%", "5")


BENCHMARKS: dict[str, Callable[[], None]] = {
    each.__name__: each
    for each in (instinct, first_word, live_round, live_year, fast_year, tiny_model)
}

if __name__ == "__main__":
    print(f"{'':<58}{'Measured':>12} {'':<8}Target")
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name]()
