"""Each feature through each interface, small and ten times larger: `python -m benchmarks.features`.

The model is the stand-in with no waits, so the times are ours alone. The page needs Chromium, and is
timed from a fresh load or a click until the result is drawn. A dash is not timed there.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import httpx2
from playwright.sync_api import Page

from benchmarks.viewers import ROOT, browser_tab, served
from mirosociety import Experiment, Game
from mirosociety.settings import VARIABLES, Settings
from tests.standin import StandIn

PRESET, QUESTION, SEED = "meritocracy", "What can a citizen give?", 23
OTHERS = {"a market": "resource-market", "a feed": "crypto-launch"}
Clock = Callable[[str], Any]


@dataclass(frozen=True)
class Size:
    population: int
    days: int
    characters: int  # of a document, which is cut from the manual
    seeds: int

    @property
    def order(self) -> dict[str, Any]:
        return {"population": self.population, "days": self.days, "seed": SEED}

    @property
    def options(self) -> list[object]:
        return [part for name, value in self.order.items() for part in (f"--{name}", value)]

    @property
    def text(self) -> str:
        manual = "\n\n".join(page.read_text() for page in sorted(ROOT.glob("docs/*.md")))
        return manual[: self.characters]


SIZES = (Size(16, 15, 12_000, 10), Size(40, 60, 120_000, 100))


def library(clock: Clock, game: Game, size: Size) -> dict[str, str]:
    """Also makes the runs that the page is to open."""

    def played(id: str) -> str:
        game.wait(id)
        assert game.status(id).summary.status == "completed"
        return id

    with clock("Play a town"):
        town = played(game.start(preset=PRESET, **size.order))
    with clock("Read its story"):
        game.chapters(town, 1, 3 * size.days)
    with clock("Interview"):
        game.interview(town, 3, QUESTION)
    with clock("Ask everyone"):
        game.survey(town, QUESTION)
    with clock("Fork its last day"):
        fork = played(game.fork(town, size.days - 1))
    with clock("Compare"):
        game.compare(town, fork)
    with clock("Write the report"):
        game.write_report(town)
    with clock("Export a ZIP"):
        packed = b"".join(game.export(town, "zip"))
    with clock("Import it"):
        game.import_run(packed)
    with clock("Replay"):
        game.replay(town)
    with clock("Experiment"):
        Experiment(preset=PRESET, seeds=size.seeds, days=15, population=16).run(fresh=True)
    with clock("Read a document"):
        brief = game.brief([game.read_document("manual.md", size.text.encode())], "", "neutral")
        grounded = played(game.start(brief=brief, population=6, days=1, instinct=True))
    with clock("Search it"):
        game.search(grounded, QUESTION)
    others = {}
    for (name, preset), look in zip(OTHERS.items(), (game.market, game.online), strict=True):
        with clock(f"Play {name}"):
            others[name] = played(game.start(preset=preset, instinct=True, **size.order))
        with clock(f"Look at {name}"):
            look(others[name])
    visit = game.fork(town, size.days, days=size.days + 9, held=True)
    game.wait(visit)
    game.join(visit, "Robin")
    with clock("Take a turn inside"):
        game.act(visit, "/work")
    return {"town": town, "grounded": grounded, "visit": visit, **others}


def command_line(clock: Clock, env: dict[str, str], size: Size, runs: dict[str, str]) -> None:
    def call(feature: str, *arguments: object, typed: str = "") -> str:
        command = [sys.executable, "-m", "mirosociety", *map(str, arguments)]
        with clock(feature):
            done = subprocess.run(
                command, input=typed, capture_output=True, text=True, env=env, cwd=folder
            )
        assert not done.returncode, done.stderr
        return done.stdout.partition('"id": "')[2][:12]

    (folder := Path(env["DATABASE_DIR"])).joinpath("manual.md").write_text(size.text + " ")
    town = call("Play a town", "run", "--preset", PRESET, *size.options, "--json")
    call("Read its story", "story", town)
    call("Interview", "ask", town, QUESTION, "--citizen", 3)
    call("Ask everyone", "ask", town, QUESTION)
    fork = call("Fork its last day", "fork", town, "--day", size.days - 1, "--json")
    call("Compare", "compare", town, fork)
    call("Write the report", "report", town)
    call("Export a ZIP", "export", town, "--format", "zip", "--out", f"{town}.zip")
    call("Import it", "import", f"{town}.zip")
    call("Replay", "replay", town)
    small = ("--days", 15, "--population", 16, "--fresh")
    call("Experiment", "experiment", "--preset", PRESET, "--seeds", size.seeds, *small)
    brief = ("--document", "manual.md", "--outlook", "neutral", "--population", 6, "--days", 1)
    grounded = call("Read a document", "run", *brief, "--instinct", "--json")
    call("Search it", "sources", grounded, QUESTION)
    for (name, preset), look in zip(OTHERS.items(), ("market", "online"), strict=True):
        id = call(f"Play {name}", "run", "--preset", preset, *size.options, "--instinct", "--json")
        call(f"Look at {name}", look, id)
    call("Take a turn inside", "play", runs["visit"], typed="/work\nquit\n")


def rest(clock: Clock, api: httpx2.Client, size: Size) -> None:
    def call(feature: str, method: str, path: str, **options: Any) -> httpx2.Response:
        with clock(feature):
            return api.request(method, path, **options).raise_for_status()

    def played(feature: str, path: str, **body: Any) -> str:
        run = f"simulation/{call(feature, 'POST', path, json=body).json()['id']}"
        while call(feature, "GET", f"{run}/state?wait=50").json()["run"]["status"] == "running":
            pass
        return run

    town = played("Play a town", "simulate", preset=PRESET, **size.order)
    call("Read its story", "GET", f"{town}/stream")
    call("Interview", "POST", f"{town}/agent/3/interview", json={"question": QUESTION})
    call("Ask everyone", "POST", f"{town}/survey", json={"question": QUESTION})
    fork = played("Fork its last day", f"{town}/fork", day=size.days - 1)
    call("Compare", "GET", f"{town}/compare/{fork[-12:]}")
    call("Write the report", "POST", f"{town}/report")
    call(
        "Import it",
        "POST",
        "import",
        content=call("Export a ZIP", "GET", f"{town}/export/zip").content,
    )
    documents = [{"name": "manual.md", "text": size.text}]
    played("Read a document", "simulate", documents=documents, population=6, days=1, instinct=True)
    for name, preset in OTHERS.items():
        played(f"Play {name}", "simulate", preset=preset, instinct=True, **size.order)


def page(clock: Clock, tab: Page, url: str, size: Size, runs: dict[str, str]) -> None:
    def button(name: str) -> None:
        tab.get_by_role("button", name=name, exact=True).last.click()

    def load(feature: str, address: str, shown: str) -> None:
        with clock(feature):
            tab.goto(f"{url}?run={address}")
            tab.wait_for_selector(shown)

    def press(feature: str, name: str, shown: str) -> None:
        with clock(feature):
            button(name)
            tab.wait_for_selector(shown)

    town = runs["town"]
    load("Read its story", town, ".scene p")
    tab.locator(".run .dot[data-citizen]").last.dispatch_event("click")
    tab.get_by_label("Your question", exact=True).fill(QUESTION)
    press("Interview", "Ask", ".answer")
    button("Ask all")
    tab.locator("dialog[open]").get_by_role("textbox").fill(f"{QUESTION} Why?")
    press("Ask everyone", "Ask", "dialog[open] .entry > p")
    tab.keyboard.press("Escape")
    button("Share")
    with clock("Export a ZIP"), tab.expect_download() as download:
        tab.locator("[data-format=zip]").click()
    tab.keyboard.press("Escape")
    button("Fork")
    tab.get_by_label("Fork after day").fill(str(size.days - 1))
    tab.get_by_label("Run until day").fill(str(size.days))
    press("Fork its last day", "Start the fork", ".origin")
    load("Compare", f"{tab.url[-12:]}&against={town}", ".charts path[data-side]")
    load("Write the report", f"{town}&view=report", ".paper h2")
    button("Past runs")
    with clock("Import it"):
        tab.locator("dialog[open] [type=file]").set_input_files(download.value.path())
        tab.wait_for_selector(".scene p")
    tab.goto(f"{url}?run={runs['grounded']}&view=sources")
    tab.get_by_role("textbox", name="Question").fill("What can a citizen give or trade?")
    press("Search it", "Search", ".hit")
    load("Look at a market", runs["a market"], ".market tbody tr")
    load("Look at a feed", runs["a feed"], ".online")
    tab.goto(f"{url}?run={runs['visit']}&view=inside")
    tab.get_by_text("Choose from the menu").click()
    tab.locator("select[name=action]").select_option("work")
    press("Take a turn inside", "Take the turn", ".turn >> nth=2")


def main() -> None:
    times: dict[str, dict[tuple[str, Size], float]] = defaultdict(lambda: defaultdict(float))

    @contextmanager
    def clock(interface: str, size: Size, feature: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        times[feature][interface, size] += time.perf_counter() - began

    standin = StandIn(0, 0, (), None).start()
    with tempfile.TemporaryDirectory() as folder:
        chosen = {"LLM_BASE_URL": standin.url, "LLM_MODEL": "standin", "EMBEDDING_MODEL": "off"}
        for name in VARIABLES:
            os.environ.pop(name, None)
        os.environ.update(chosen, DATABASE_DIR=folder, PYTHONPATH=str(ROOT))
        os.chdir(folder)
        with (
            served(folder, **chosen) as url,
            httpx2.Client(base_url=f"{url}api/", timeout=600) as api,
            browser_tab() as tab,
        ):
            tab.set_default_timeout(60_000)
            tab.goto(url)  # so that its scripts are cached
            api.get("stats")
            for size in SIZES:
                with closing(Game(Settings.load())) as game:
                    runs = library(partial(clock, "Library", size), game, size)
                command_line(partial(clock, "Command line", size), dict(os.environ), size, runs)
                rest(partial(clock, "API", size), api, size)
                page(partial(clock, "Page", size), tab, url, size, runs)
    standin.stop()
    interfaces = ("Library", "Command line", "API", "Page")
    print(f"| Seconds: small, large | {' | '.join(interfaces)} |\n{'|---' * 5}|")
    for feature, taken in times.items():
        pairs = ([taken.get((interface, size)) for size in SIZES] for interface in interfaces)
        cells = (
            ", ".join(f"{it:.{1 if it >= 1 else 2}f}" for it in pair if it) or "–" for pair in pairs
        )
        print(f"| {feature} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
