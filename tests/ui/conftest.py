"""A real browser on the real page. A script error or an outside request fails any test."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Page, expect, sync_playwright

from mirosociety import ui
from mirosociety.game import Game
from mirosociety.settings import Settings
from tests.conftest import need

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
READING_SPEED = 800  # bytes a second: about a round
PATIENCE = 60_000  # milliseconds; only a failing test waits this long
expect.set_options(timeout=PATIENCE)
AUDIT = """async () => {
    const part = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#miro");
    const { violations } = await axe.run(part, { resultTypes: ["violations"], preload: false });
    const spilling = [part, ...part.querySelectorAll(".paper, .start, .body, .dock, .bar")]
        .filter((node) => node.scrollWidth > node.clientWidth + 1);
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
        .concat(spilling.map((node) => `spills: ${node.className}`));
}"""


@pytest.fixture(scope="package")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        need("Chromium is not on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@dataclass
class Site:
    game: Game
    url: str
    page: Page
    new_browser: Callable[..., Page]
    stop_serving: Callable[[], None]

    def stranger(self, **options):
        """The same site in a browser that shares nothing with this one."""
        return replace(self, page=self.new_browser(**options))

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    def dismiss(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def run_after(self, control):
        """Clicks something that leads to another run, and gives that run's id."""
        before = _run_in(self.page.url)
        control.click()
        self.page.wait_for_url(lambda url: _run_in(url) != before)
        return _run_in(self.page.url)

    def audit(self):
        """axe-core finds nothing serious, nothing spills sideways, and no text became markup."""
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)  # its buttons are dimmed
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        assert self.page.evaluate(AUDIT) == []
        expect(self.page.locator("#miro :is(img, script):not(.brand img)")).to_have_count(0)
        assert self.page.evaluate("window.ran") is None

    def open(self, run=None):
        self.page.goto(f"{self.url}?run={run}" if run else self.url)
        return self.page

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tab(self, name):
        return self.page.get_by_role("tab", name=name, exact=True)

    def simulate(self, citizens, days):
        form = self.page.locator("dialog[open]").or_(self.page.locator(".composer:visible")).last
        form.get_by_label("Citizens", exact=True).fill(str(citizens))
        form.get_by_label("Days", exact=True).fill(str(days))
        return self.run_after(form.get_by_role("button", name="Simulate"))


def _run_in(url):
    return parse_qs(urlsplit(url).query).get("run", [None])[0]


@pytest.fixture
def visit(browser, tmp_path):
    """`visit(standin, **settings)` serves the page, and gives a Site with a tab for it."""
    faults, hosts = [], set()

    def start(standin=None, **settings):
        if standin:
            settings |= {"base_url": standin.url, "model": "standin", "embedding_model": "off"}
        game = Game(Settings(database_dir=tmp_path / "runs", **settings), READING_SPEED)
        stack.callback(game.close)
        blocks = ui.launch(game, prevent_thread_lock=True, quiet=True, server_name="127.0.0.1")
        stack.callback(blocks.close, verbose=False)
        return Site(game, blocks.local_url, new_browser(), new_browser, blocks.server.close)

    def new_browser(**options):
        # With motion, a check of contrast could catch text while it fades in.
        usual = {"viewport": {"width": 1440, "height": 900}, "reduced_motion": "reduce"}
        context = stack.enter_context(browser.new_context(**usual | options))
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", lambda line: "callback" in line.text and faults.append(line.text))
        context.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        return context.new_page()

    with ExitStack() as stack:
        yield start
    assert not faults
    assert hosts <= {"127.0.0.1", None}
