"""A Jupyter notebook that holds its own data, and needs only pandas, plotly and networkx."""

import json
from collections.abc import Iterator

from mirosociety.exports import outline
from mirosociety.exports.data import people
from mirosociety.exports.markup import markdown
from mirosociety.exports.subject import Subject
from mirosociety.release import VERSION

LESSONS = {
    "The tables": """import networkx as nx
import pandas as pd
import plotly.express as px

metrics = pd.DataFrame(data["metrics"]).rename_axis("day")
citizens = pd.DataFrame(data["citizens"]).set_index("id")
events = pd.DataFrame(data["events"])
metrics.describe().round(2)""",
    "How the town changed": "px.line(metrics, range_y=[0, 1])",
    "Did the better-off support the rules?": 'px.scatter(citizens, x="wealth", y="stance", color="temperament")',
    "Who was trusted": """ties = nx.DiGraph()
ties.add_nodes_from(citizens.index)
ties.add_weighted_edges_from(data["ties"], weight="trust")
citizens["trusted"] = pd.Series(dict(ties.in_degree(weight="trust")))
citizens.nlargest(10, "trusted")[["name", "role", "faction", "trusted"]]""",
    "The events that the report cites": 'events.sort_values("round")[["id", "day", "text"]]',
}


def notebook(run: Subject) -> Iterator[str]:
    report, state = run.report, run.state
    data = {
        "metrics": {series.name: series.values for series in report.series},
        "citizens": people(state),
        "ties": [
            (id, to, tie.trust) for id, c in state.citizens.items() for to, tie in c.ties.items()
        ],
        "events": [
            {"id": m.id, "round": m.round, "day": m.day, "text": m.text}
            for m in report.moments.values()
        ],
    }
    opening = [outline.dateline(report), *(claim.text for claim in report.story), report.notice]
    opening.append(
        f"{run.players} Seed {run.summary.seed}, digest {run.summary.digest}."
        f" Exported by MiroSociety {VERSION}."
    )
    cells = [
        _prose("\n\n".join([f"# {markdown(report.title.text)}", *map(markdown, opening)])),
        # One string literal, so that nothing in the data can be code.
        _code(f"import json\n\ndata = json.loads({json.dumps(data)!r})", hidden=True),
    ]
    for heading, code in LESSONS.items():
        cells += [_prose(f"## {heading}"), _code(code)]
    book = {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    yield json.dumps(book, ensure_ascii=False, indent=1) + "\n"


def _prose(source: str) -> dict[str, object]:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code(source: str, hidden: bool = False) -> dict[str, object]:
    about = {"metadata": {"jupyter": {"source_hidden": hidden}}, "source": source}
    return {"cell_type": "code", "execution_count": None, "outputs": [], **about}
