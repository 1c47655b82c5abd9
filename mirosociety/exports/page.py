"""The report or the story as one HTML file, which runs nothing and fetches nothing."""

from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files

from mirosociety.engine.metrics import HEADLINE
from mirosociety.exports import outline, pictures
from mirosociety.exports.markup import Child, Markup, tag
from mirosociety.exports.subject import Subject
from mirosociety.report.shape import Claim, Report, Series
from mirosociety.story.narrator import THOUGHT
from mirosociety.story.ticker import WORTH_A_LINE, headlines
from mirosociety.world.clock import day_of
from mirosociety.world.events import spell

HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy"'
    " content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)


def page(run: Subject) -> Iterator[str]:
    report, notes = run.report, outline.Footnotes(run.report)

    def marks(cites: list[str]) -> Markup:
        return tag("sup", (tag("a", n, href=f"#note-{n}") for n in notes.numbers(cites)))

    def said(name: str, claim: Claim) -> Markup:
        language = report.language if claim.by == "model" else "en"
        return tag(name, claim.text, marks(claim.cites), lang=language)

    def table(headings: list[str], rows: list[outline.Row]) -> Markup | None:
        body = [
            tag("tr", tag("td", first, marks(cites)), (tag("td", cell) for cell in cells))
            for (first, *cells), cites in rows
        ]
        head = tag("thead", tag("tr", (tag("th", heading) for heading in headings)))
        return tag("div.table", tag("table", head, tag("tbody", body))) if rows else None

    header = tag(
        "header",
        tag("p.dateline", outline.dateline(report)),
        said("h1", report.title),
        tag("p.setting", report.setting),
        tag(
            "ol.rules",
            (tag("li", text, " ", tag("small", fate)) for text, fate in outline.rules(report)),
        ),
    )
    fortunes = (("Did best", report.winners), ("Did worst", report.losers))
    sections = [
        *(_section(
            result.title,
            table(result.headings, outline.uncited(result.rows)),
            tag("div.fine", (tag("p", note) for note in result.notes)),
        ) for result in report.results),
        _section("What happened", tag("div.story", (said("p", claim) for claim in report.story))),
        tag("aside", tag("h2", "The surprise"), said("p", report.surprise)) if report.surprise else None,
        _section("Key moments", tag("ol.timeline", (
            tag("li", tag("b", f"Day {claim.day}"), said("p", claim)) for claim in report.key_moments
        ))),
        _section("How the town changed", _charts(report), tag("ul.trends", (said("li", c) for c in report.trends))),
        _section("Volatility and the peak round", tag("p", report.volatility.text), said("p", report.peak)),
        _section("Factions", table(*outline.factions(report)) or tag("p", "No group formed.")),
        _section("Laws passed", table(*outline.laws(report)) or tag("p", "The town passed no law.")),
        _section("Winners and losers", tag("div.pair", (
            tag("div", tag("h3", heading), (said("p", claim) for claim in claims))
            for heading, claims in fortunes
        ))),
        _section("Where each citizen stood", _stances(report)),
        _section("Month by month", (
            tag("div.month", tag("h3", f"Days {p.first_day} to {p.last_day}"), (said("p", c) for c in p.claims))
            for p in report.periods
        )) if len(report.periods) > 1 else None,
        _section(
            "How this was made",
            tag("div.fine", (tag("p", text) for text in outline.credentials(run))),
            tag("ol.steps", (tag("li", step.text, marks(step.cites)) for step in report.steps)),
        ),
        _section("The events cited", tag("ol.notes", (
            tag("li", tag("b", f"Day {m.day}, {m.time}"), " ", m.text, " ", tag("small", m.id), id=f"note-{n}")
            for n, m in notes.listed()
        ))),
    ]  # fmt: skip
    yield _document(report.title.text, header, sections)


def story(run: Subject) -> Iterator[str]:
    """Only headings, paragraphs and italics, which a word processor keeps when they are pasted."""
    town, last = run.state.town, run.summary.rounds
    scenes, days = run.record.scenes(1, last), defaultdict[int, list[Markup]](list)
    for round, events in run.record.events(1, last):
        if scene := scenes.get(round):
            days[day_of(round)] += map(_paragraph, filter(str.strip, scene.splitlines()))
        elif any(event.weight >= WORTH_A_LINE for event in events):
            lines = (spell(event.line, run.state.name) for event in headlines(events))
            days[day_of(round)].append(tag("p", " ".join(lines)))
    language = town.language or "en"
    yield _document(
        town.name,
        tag("header", tag("h1", town.name), tag("p.setting", town.description), lang=language),
        (_section(f"Day {day}", tag("div", told, lang=language)) for day, told in days.items()),
        tag("section", tag("p.fine", f"Made with MiroSociety. {run.players}")),
    )


def _paragraph(prose: str) -> Markup:
    pieces = enumerate(THOUGHT.split(prose))
    return tag("p", (tag("em", piece) if n % 2 else piece for n, piece in pieces))


def _document(title: str, *children: Child) -> str:
    style = Markup(files(__package__).joinpath("page.css").read_text("utf-8"))
    head = tag("head", HEAD, tag("title", title), tag("style", style))
    return "<!doctype html>\n" + tag("html", head, tag("body", tag("main", children)), lang="en")


def _section(heading: str, *children: Child) -> Markup:
    return tag("section", tag("h2", heading), children)


def _charts(report: Report) -> Markup:
    main = pictures.svg(
        760, 320, "The five main measures", pictures.plot(report, (36, 12, 596, 278))
    )
    others = (_measure(series) for series in report.series if series.name not in HEADLINE)
    return tag("figure", main, tag("div.small-charts", others))


def _measure(series: Series) -> Markup:
    change = tag("small", f"{series.values[0]:.2f} to {series.values[-1]:.2f}")
    chart = pictures.small_chart(series)
    return tag("div", tag("b", series.label), change, chart, title=series.meaning)


def _stances(report: Report) -> Child:
    key = f"From day 0 to day {report.day}. Above the line is for the rules, and below it against."
    rows = (
        tag("li", pictures.sparkline(it.values), tag("span", it.name, tag("small", it.role)))
        for it in report.stances
    )
    return tag("p.fine", key), tag("ul.stances", rows)
