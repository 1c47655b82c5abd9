"""Exports to read or to paste: Markdown, a thread of posts and a citation."""

from collections.abc import Iterator
from datetime import UTC, datetime

from mirosociety.exports import outline
from mirosociety.exports.markup import markdown as md
from mirosociety.exports.markup import tex, wrap
from mirosociety.exports.subject import Subject
from mirosociety.report.shape import Claim, Report

BARS = "▁▂▃▄▅▆▇█"
POST = 270  # letters, which leaves room for a post's number
NO_MENTIONS = str.maketrans({mark: mark + "\u200b" for mark in "@#$＠＃"})


def markdown(run: Subject) -> Iterator[str]:
    report, notes = run.report, outline.Footnotes(run.report)

    def marks(cites: list[str]) -> str:
        return "".join(f"[^{number}]" for number in notes.numbers(cites))

    def said(claim: Claim) -> str:
        return md(claim.text) + marks(claim.cites)

    def table(headings: list[str], rows: list[outline.Row]) -> str:
        body = [[md(first) + marks(cites), *map(md, cells)] for (first, *cells), cites in rows]
        lines = (f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *body])
        return "\n".join(lines) if rows else "None."

    def bullets(lines: Iterator[str]) -> str:
        return "\n".join(f"- {line}" for line in lines)

    blocks = [
        f"# {said(report.title)}",
        md(outline.dateline(report)),
        md(report.setting),
        bullets(f"{md(text)} *({fate})*" for text, fate in outline.rules(report)),
        *(
            block
            for result in report.results
            for block in (
                f"## {md(result.title)}",
                table([*map(md, result.headings)], outline.uncited(result.rows)),
                *map(md, result.notes),
            )
        ),
        "## What happened",
        *map(said, report.story),
        *(["## The surprise", said(report.surprise)] if report.surprise else []),
        "## Key moments",
        bullets(f"**Day {claim.day}.** {said(claim)}" for claim in report.key_moments),
        "## How the town changed",
        bullets(map(said, report.trends)),
        table(["Measure", "Start", "End", "Low", "High", "Course"], _measures(report)),
        "## Volatility and the peak round",
        report.volatility.text,
        said(report.peak),
        "## Factions",
        table(*outline.factions(report)),
        "## Laws passed",
        table(*outline.laws(report)),
        "## Winners and losers",
        bullets(map(said, [*report.winners, *report.losers[::-1]])),
        "## Where each citizen stood",
        table(["Citizen", "Role", "Support for the rules"], _stances(report)),
    ]
    if len(report.periods) > 1:
        blocks.append("## Month by month")
        for period in report.periods:
            heading = f"### Days {period.first_day} to {period.last_day}"
            blocks += [heading, bullets(map(said, period.claims))]
    blocks += [
        "## How this was made",
        *map(md, outline.credentials(run)),
        bullets(md(step.text) + marks(step.cites) for step in report.steps),
        "\n".join(
            f"[^{n}]: Day {m.day}, {m.time} ({m.id}): {md(m.text)}" for n, m in notes.listed()
        ),
    ]
    yield "\n\n".join(filter(None, blocks)) + "\n"


def _measures(report: Report) -> list[outline.Row]:
    def row(label: str, values: list[float]) -> list[str]:
        figures = (f"{value:.2f}" for value in (values[0], values[-1], min(values), max(values)))
        return [label, *figures, "".join(_bar(values[day]) for day in report.stance_days)]

    return outline.uncited(row(series.label, series.values) for series in report.series)


def _stances(report: Report) -> list[outline.Row]:
    return outline.uncited(
        [s.name, s.role, "".join("·" if v is None else _bar((v + 1) / 2) for v in s.values)]
        for s in report.stances
    )


def _bar(value: float) -> str:
    return BARS[min(len(BARS) - 1, int(value * len(BARS)))]


def thread(run: Subject) -> Iterator[str]:
    """Plain text. No name or speech in it can mention an account or start a hashtag."""
    report = run.report
    rules = " ".join(rule.text for rule in report.rules) or "There were none."
    posts = [
        f"A simulated town of {outline.extent(report, ' lived for ')} under these rules: {rules}",
        f"{report.title.text}. {report.story[0].text}",
        *(f"Day {claim.day}: {claim.text}" for claim in report.key_moments),
        *([f"The surprise: {report.surprise.text}"] if report.surprise else []),
        report.trends[0].text,
        f"Made with MiroSociety. {run.players} This is a simulation, not a forecast.",
    ]
    for number, post in enumerate(posts, 1):
        yield f"{number}/{len(posts)} {wrap(post.translate(NO_MENTIONS), POST)[0]}\n\n"


def bibtex(run: Subject) -> Iterator[str]:
    summary, report = run.summary, run.report
    fields = {
        "author": "{MiroSociety}",
        "title": f"{{{tex(report.title.text)}}}",
        "year": datetime.fromtimestamp(summary.created, UTC).year,
        "howpublished": tex(
            f"Simulation of {report.town}: {outline.extent(report, ', ')}, seed {summary.seed}"
        ),
        "note": tex(f"{run.players} Digest {summary.digest}"),
    }
    body = ",\n".join(f"  {name} = {{{value}}}" for name, value in fields.items())
    yield f"@misc{{mirosociety-{summary.digest[:8]},\n{body}\n}}\n"
