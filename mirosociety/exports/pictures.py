"""SVG: the chart, the badge, the share card, and the small charts inside the HTML report."""

from collections.abc import Iterator, Sequence

from mirosociety.engine.metrics import HEADLINE
from mirosociety.exports.markup import Child, Markup, tag, width, wrap
from mirosociety.exports.outline import extent
from mirosociety.exports.subject import Subject
from mirosociety.report.shape import Report, Series

PAPER, SURFACE, RULE, INK, MUTED, ACCENT = "#f5f1e8 #fffdf8 #e3dccc #26211b #6a6254 #ad3f22".split()
COLOURS = dict(zip(HEADLINE, "#3f76bd #b9820f #2b9484 #8c62b8 #d25c3b".split(), strict=True))
SERIF = "Literata, Charter, 'Iowan Old Style', Georgia, serif"
SANS = "'IBM Plex Sans', system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"
MOST_POINTS = 90

Box = tuple[float, float, float, float]  # left, top, width, height


def svg(wide: int, high: int, label: str, *children: Child) -> Markup:
    return tag(
        "svg", children, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {wide} {high}",
        width=wide, height=high, role="img", aria_label=label, font_family=SANS,
    )  # fmt: skip


def _text(x: float, y: float, text: str, size: int, fill: str = MUTED, **more: str) -> Markup:
    return tag("text", text, x=round(x, 1), y=round(y, 1), font_size=size, fill=fill, **more)


def _rule(x: float, y: float, length: float) -> Markup:
    return tag("path", d=f"M{x} {y}h{length}", stroke=RULE)


def _line(values: Sequence[float | None], box: Box, colour: str, thick: float = 2) -> Markup:
    """Values from 0 to 1, evenly spaced across the box."""
    left, top, wide, high = box
    points = " ".join(
        f"{left + wide * index / max(1, len(values) - 1):.1f},{top + high * (1 - value):.1f}"
        for index, value in enumerate(values)
        if value is not None
    )
    return tag(
        "polyline", points=points, fill="none", stroke=colour, stroke_width=thick,
        stroke_linejoin="round", stroke_linecap="round",
    )  # fmt: skip


def smoothed(values: list[float]) -> list[float]:
    """A long run's days are averaged with their neighbours; its two ends stay exact."""
    if len(values) <= MOST_POINTS:
        return values
    step = (len(values) - 1) / MOST_POINTS
    spans = (values[round((i - 0.5) * step) : round((i + 0.5) * step) + 1] for i in range(1, MOST_POINTS))  # fmt: skip
    return [values[0], *(sum(span) / len(span) for span in spans), values[-1]]


def _headline(report: Report) -> list[Series]:
    return [series for series in report.series if series.name in COLOURS]


def plot(report: Report, box: Box) -> Iterator[Markup]:
    """The headline metrics, each named at its end. It needs 130 units to the right of the box."""
    left, top, wide, high = box
    for level in (0, 0.25, 0.5, 0.75, 1):
        yield _rule(left, y := top + high * (1 - level), wide)
        yield _text(left - 8, y + 4, f"{level:g}", 12, text_anchor="end")
    step = next(s for s in (1, 2, 5, 10, 30, 60, 90, 180, 365, 730) if report.day / s <= 8)
    for day in range(0, report.day + 1, step):
        x = left + wide * day / report.day
        yield _text(x, top + high + 20, str(day or "Day 0"), 12, text_anchor="middle")
    ranked = sorted(_headline(report), key=lambda series: -series.values[-1])
    free = top - 4
    for rank, series in enumerate(ranked):
        colour, end = COLOURS[series.name], series.values[-1]
        y = min(max(top + high * (1 - end), free), top + high - 17 * (len(ranked) - rank - 1))
        free = y + 17
        yield _line(smoothed(series.values), box, colour)
        yield _text(
            left + wide + 10, y + 4, f"{series.label} {end:.2f}", 13, colour, font_weight="600"
        )


def small_chart(series: Series) -> Markup:
    line = _line(smoothed(series.values), (2, 3, 156, 50), MUTED, 1.6)
    return svg(160, 56, series.label, _rule(0, 3, 160), _rule(0, 53, 160), line)


def sparkline(values: Sequence[float | None]) -> Markup:
    """Stances, from -1 to 1."""
    last = next((value for value in reversed(values) if value is not None), 0)
    colour = COLOURS["trust" if last > 0 else "conflict"]
    line = _line([None if v is None else (v + 1) / 2 for v in values], (1, 2, 78, 22), colour, 1.6)
    return svg(80, 26, f"ends at {last:+.2f}", _rule(0, 13, 80), line)


def chart(run: Subject) -> Iterator[str]:
    report = run.report
    about = f"{extent(report, ', ')}. A simulation, not a forecast."
    yield svg(
        900, 500, f"The metrics of {report.town}",
        tag("rect", width=900, height=500, fill=SURFACE),
        _text(32, 48, wrap(report.town, 50)[0], 26, INK, font_family=SERIF),
        _text(32, 74, about, 14),
        plot(report, (62, 104, 690, 344)),
    )  # fmt: skip


def badge(run: Subject) -> Iterator[str]:
    name, report = "MiroSociety", run.report
    text = (
        f"{wrap(report.town, 28)[0]} · day {report.day} · trust {run.summary.metrics['trust']:.2f}"
    )
    left, right = 80, round(6.1 * width(text)) + 14

    def words(start: int, room: int, said: str) -> Markup:
        fit = {"textLength": str(room - 14), "lengthAdjust": "spacingAndGlyphs"}
        return _text(start + 7, 14, said, 11, "#fff", **fit)

    yield svg(
        left + right, 20, f"{name}: {text}",
        tag("rect", width=left + right, height=20, rx=3, fill=ACCENT),
        tag("path", d=f"M{left} 0H3a3 3 0 0 0-3 3v14a3 3 0 0 0 3 3H{left}z", fill=INK),
        words(0, left, name), words(left, right, text),
    )  # fmt: skip


def card(run: Subject) -> Iterator[str]:
    """In the size that link previews use."""
    report = run.report
    title = wrap(report.title.text, 36, 2)
    rules = wrap(" ".join(rule.text for rule in report.rules) or "No rules at all.", 76, 2)
    about = f"{wrap(report.town, 36)[0]} · {extent(report)}"
    top = 176 + 22 * (4 - len(title) - len(rules))

    def tile(left: int, series: Series) -> Iterator[Markup]:
        colour, start, end = COLOURS[series.name], series.values[0], series.values[-1]
        yield tag("rect", x=left, y=384, width=200, height=164, rx=10, fill=SURFACE, stroke=RULE)
        yield _text(left + 16, 414, series.label, 19, colour, font_weight="600")
        yield _text(left + 16, 456, f"{end:.2f}", 38, INK, font_family=SERIF)
        yield _text(left + 184, 456, f"from {start:.2f}", 15, text_anchor="end")
        yield _line(smoothed(series.values), (left + 16, 468, 168, 66), colour, 2.5)

    yield svg(
        1200, 630, report.title.text,
        tag("rect", width=1200, height=630, fill=PAPER),
        tag("rect", width=1200, height=10, fill=ACCENT),
        _text(68, 88, about, 24, ACCENT, font_weight="600"),
        (_text(68, top + 64 * i, line, 54, INK, font_family=SERIF) for i, line in enumerate(title)),
        (
            _text(68, top + 64 * len(title) - 8 + 36 * i, line, 26, font_family=SERIF, font_style="italic")
            for i, line in enumerate(rules)
        ),
        (tile(68 + 216 * index, series) for index, series in enumerate(_headline(report))),
        _text(68, 594, "MiroSociety", 21, INK, font_weight="600"),
        _text(1132, 594, "A simulation, not a forecast", 19, text_anchor="end"),
    )  # fmt: skip
