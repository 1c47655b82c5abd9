"""The site's addresses, and what is said of a published run wherever it is shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlencode

from gradio.route_utils import get_root_url
from starlette.requests import Request

from mirosociety import showcase
from mirosociety.exports.markup import flat
from mirosociety.exports.pictures import COLOURS
from mirosociety.game.sharing import Preview
from mirosociety.llm.text import clip
from mirosociety.report.findings import counted
from mirosociety.report.shape import Series
from mirosociety.settings import Settings
from mirosociety.store.summary import Summary
from mirosociety.world.clock import ROUNDS_A_DAY

NAME = "MiroSociety"
ABOUT = "Write the rules of a society and watch a town live under them."
CAVEAT = "A simulation, not a forecast"


@dataclass(frozen=True, slots=True)
class Site:
    root: str  # with no slash at its end
    lasting: bool  # a share link's address is soon somebody else's

    def page(self, id: str) -> str:
        """As the Share button gives it."""
        return f"{self.root}/?run={id}"

    def picture(self, id: str) -> str:
        return f"{self.root}/published/{id}.png"

    def embed(self, id: str) -> str:
        return f"{self.root}/published/{id}"

    def oembed(self, id: str) -> str:
        return f"{self.root}/oembed?{urlencode({'url': self.page(id), 'format': 'json'})}"

    def feed(self, page: int = 1) -> str:
        return f"{self.root}/feed.atom" + f"?page={page}" * (page > 1)


def site_of(request: Request, settings: Settings) -> Site:
    """The last resort believes the request's headers, so no answer that holds it may be cached."""
    app = request.app
    shared = app.get_blocks().share_url
    root = settings.site_url or shared or get_root_url(request, request.url.path, app.root_path)
    return Site(root, lasting=not shared)


def title(summary: Summary) -> str:
    return _line(summary.title, 100) or "A town"


def rules(summary: Summary) -> str:
    """With room left for a fork's change, which is what sets it apart."""
    change = _sentences(summary.change, 110)
    founding = _sentences(summary.rules.splitlines(), 200 - len(change)) or "No rules at all."
    return f"{founding} After day {summary.fork_day}: {change}" if change else founding


def extent(summary: Summary) -> str:
    day = summary.rounds // ROUNDS_A_DAY
    players = "played by a model" if summary.model else "played on instinct"
    parts = (
        counted(summary.population, "citizen"),
        counted(day, "day") if summary.status == "completed" else f"day {day} of {summary.days}",
        summary.parent and f"forked on day {summary.fork_day}",
        "a recording of model-written replies" if summary.id in showcase.RUNS else players,
    )
    return " · ".join(filter(None, parts))


def description(summary: Summary) -> str:
    return f"{rules(summary)} ({extent(summary)})"


def headline(preview: Preview) -> list[Series]:
    """Those of the five metrics that the run has."""
    return [
        Series(name, name.capitalize(), "", values)
        for name in COLOURS
        if (values := [row[name] for row in preview.metrics if name in row])
    ]


def _sentences(lines: Iterable[str], most: int) -> str:
    said = filter(None, map(str.strip, lines))
    return _line(" ".join(it + "." * (it[-1].isascii() and it[-1].isalnum()) for it in said), most)


def _line(text: str, most: int) -> str:
    return clip(" ".join(flat(text).split()), most)
