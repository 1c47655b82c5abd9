"""A run as files. Each format is one row of FORMATS."""

from collections.abc import Iterator

from mirosociety.exports import bundle, data, notebook, page, pictures, texts
from mirosociety.exports.subject import Format, Subject

SVG = "image/svg+xml"


def _everything(run: Subject) -> Iterator[bytes]:
    return bundle.pack(run, [format for format in FORMATS.values() if not format.binary])


FORMATS: dict[str, Format] = {
    "html": Format("Report (HTML)", ".report.html", "text/html", page.page),
    "markdown": Format("Report (Markdown)", ".report.md", "text/markdown", texts.markdown),
    "story": Format("Story (HTML)", ".story.html", "text/html", page.story),
    "events": Format("Events (JSON Lines)", ".events.jsonl", "application/jsonl", data.events),
    "metrics": Format("Metrics (CSV)", ".metrics.csv", "text/csv", data.metrics),
    "citizens": Format("Citizens (CSV)", ".citizens.csv", "text/csv", data.citizens),
    "scenario": Format("Scenario (YAML)", ".scenario.yaml", "application/yaml", data.scenario),
    "graph": Format("Ties (GraphML)", ".ties.graphml", "application/graphml+xml", data.graph),
    "chart": Format("Chart (SVG)", ".chart.svg", SVG, pictures.chart),
    "badge": Format("Badge (SVG)", ".badge.svg", SVG, pictures.badge),
    "card": Format("Share card (SVG)", ".card.svg", SVG, pictures.card),
    "summary": Format("Result (JSON)", ".summary.json", "application/json", data.result),
    "thread": Format("Thread of posts", ".thread.txt", "text/plain", texts.thread),
    "bibtex": Format("Citation (BibTeX)", ".citation.bib", "application/x-bibtex", texts.bibtex),
    "notebook": Format("Jupyter notebook", ".notebook.ipynb", "application/x-ipynb+json", notebook.notebook),
    "zip": Format("Everything (ZIP)", ".zip", "application/zip", _everything, binary=True),
}  # fmt: skip
