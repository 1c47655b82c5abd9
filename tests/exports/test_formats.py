"""Every format, from a town whose rules, names and speech are all hostile."""

import ast
import csv
import io
import json
import os
import re
import subprocess
import sys
from contextlib import closing
from html.parser import HTMLParser
from xml.etree import ElementTree

import networkx
import pytest
from markdown_it import MarkdownIt

from mirosociety.cli.files import save
from mirosociety.errors import BadInput
from mirosociety.exports.markup import width
from mirosociety.game import FORMATS, Game
from mirosociety.genesis.scenario_file import preset, read_scenario, with_rules
from mirosociety.settings import Settings
from tests.exports.conftest import exported
from tests.towns import ROOT, command, finish

NAMES = [
    "<script>alert(1)</script>",
    '=HYPERLINK("x");=1+1',
    "{{7*7}} {% raw %} ${x}",
    "[a](javascript:b) ![i](c) | `d` # *e*",
    "\"'><img src=x onerror=f()>]]>",
    "@all #tag \\input{g} '''); exit() #",
    "- 王🙂\x1b[2J\x00 &amp;",
]
TOWN = "</title></svg><b>{{T}}\\input{h} $x$"
RULE = "<iframe src=//x> {{ rule }}\n# [b](c) $$x$$"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    base = with_rules(preset("no-lies"), [{"text": RULE}])
    cast = [
        persona.model_copy(update={"name": name, "beliefs": [f"{name} said"], "ties": []})
        for persona, name in zip(base.cast, NAMES, strict=False)
    ]
    town = base.town.model_copy(update={"name": TOWN, "description": RULE})
    scenario = base.model_copy(update={"cast": cast, "town": town})
    with closing(Game(Settings(database_dir=tmp_path_factory.mktemp("runs")))) as game:
        id = game.start(scenario=scenario, population=len(cast), days=35, seed=1)
        finish(game, id)
        return {name: exported(game, id, name).decode() for name in FORMATS if name != "zip"}


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def shows_every_name(text):
    return all(re.sub("[\x00\x1b]", " ", name) in text for name in NAMES)


def test_html_runs_nothing_fetches_nothing_and_links_each_citation(files):
    page = Page(files["html"])
    assert not page.tags & {"script", "img", "iframe", "link"}
    assert not re.search(r"url\(|@import|\{\{|\{%", files["html"])
    assert not [name for name, _ in page.attributes if name.startswith(("on", "src"))]
    links = {value for name, value in page.attributes if name == "href"}
    assert links == {f"#{value}" for name, value in page.attributes if name == "id"} != set()
    assert shows_every_name(page.text) and TOWN in page.text
    assert "not a forecast" in page.text


def test_the_story_is_only_prose_under_its_days(files):
    page = Page(files["story"].partition("<body>")[2])
    assert page.tags == set("main header h1 section h2 div p".split())
    assert TOWN in page.text and NAMES[0] in page.text and "Day 1" in page.text


def rendered(markdown):
    assert not re.search(r"\{\{|\{%|\$|<", markdown)
    return Page(MarkdownIt("commonmark").enable("table").render(re.sub(r"\[\^\d+\]", "", markdown)))


def test_markdown_keeps_text_as_text(files):
    page = rendered(files["markdown"])
    assert page.tags <= set("h1 h2 h3 p ul li em strong table thead tbody tr th td".split())
    assert shows_every_name(page.text)
    cited, listed = (set(re.findall(rf"\[\^(\d+)\]{e}", files["markdown"])) for e in ("(?!:)", ":"))
    assert cited == listed != set()


@pytest.mark.parametrize("name", ["chart", "badge", "card"])
def test_a_picture_holds_only_shapes_and_text(files, name):
    root = ElementTree.fromstring(files[name])
    tags = {element.tag.partition("}")[2] for element in root.iter()}
    assert tags <= {"svg", "rect", "path", "polyline", "text"}
    assert TOWN[:17] in "".join(root.itertext())


def test_the_graph_opens_in_networkx(files):
    graph = networkx.parse_graphml(files["graph"])
    assert shows_every_name(" ".join(name for _, name in graph.nodes(data="name")))
    assert graph.edges and all(-1 <= trust <= 1 for *_, trust in graph.edges(data="trust"))


def test_no_cell_is_a_formula(files):
    rows = list(csv.DictReader(io.StringIO(files["citizens"]), quoting=csv.QUOTE_NONNUMERIC))
    texts = [cell for row in rows for cell in row.values() if isinstance(cell, str)]
    assert not [text for text in texts if text.startswith(("=", "+", "-", "@"))]
    assert shows_every_name(" ".join(texts))
    assert all(-1 <= row["stance"] <= 1 for row in rows)


def test_the_name_of_a_good_is_no_formula_and_takes_no_other_column(game):
    goods = "{'=1+1': {kind: food}, id: {}, name: {}, trust: {}}"
    market = read_scenario(f"arenas: [{{name: market, parameters: {{goods: {goods}}}}}]".encode())
    finish(game, id := game.start(scenario=market, population=3, days=1))
    rows = list(csv.DictReader(io.StringIO(exported(game, id, "citizens").decode())))
    assert {"'=1+1", "id held", "name held", "trust held"} < rows[0].keys()
    names = {str(citizen.id): citizen.name for citizen in game.state(id).residents}
    assert {row["id"]: row["name"] for row in rows} == names
    graph = networkx.parse_graphml(exported(game, id, "graph").decode())
    assert dict(graph.nodes(data="name")) == names


def test_the_data_reads_back(files):
    events = [json.loads(line) for line in files["events"].split("\n")[:-1]]
    assert list(events[0])[:5] == ["id", "day", "time", "text", "round"]
    assert any(event["choice"] and event["choice"]["by"] == "instinct" for event in events)
    days = list(csv.DictReader(io.StringIO(files["metrics"])))
    assert [int(row["day"]) for row in days] == list(range(36))
    assert json.loads(files["summary"])["metrics"]["trust"]["start"] == float(days[0]["trust"])
    assert json.loads(files["summary"])["metrics"]["trust"]["end"] == float(days[-1]["trust"])
    assert read_scenario(files["scenario"].encode()).town.name == TOWN


def test_the_citation_holds_no_command_but_those_for_symbols(files):
    commands = set(re.findall(r"\\([a-z]+)", files["bibtex"]))
    assert commands and all(name.startswith(("text", "symbol")) for name in commands)
    assert files["bibtex"].count("{") == files["bibtex"].count("}")
    assert not re.search(r"(?<!\\)[$%#&]", files["bibtex"])


def test_each_post_fits_and_mentions_nobody(files):
    posts = files["thread"].strip().split("\n\n")
    assert [post.split()[0] for post in posts] == [
        f"{n + 1}/{len(posts)}" for n in range(len(posts))
    ]
    assert max(map(width, posts)) <= 280
    assert not re.search(r"[@#$]\w|[\x00\x1b]", files["thread"])


def test_the_notebook_runs(files):
    names, results = {}, []
    for cell in json.loads(files["notebook"])["cells"]:
        if cell["cell_type"] == "markdown":
            assert rendered(cell["source"]).tags <= {"h1", "h2", "p"}
        else:
            exec(cell["source"], names)
            if isinstance(last := ast.parse(cell["source"]).body[-1], ast.Expr):
                results.append(eval(ast.unparse(last), names))
    assert sorted(names["citizens"]["name"]) == sorted(NAMES)
    assert [len(line.y) for line in results[1].data] == [36] * 9


def test_a_failed_export_leaves_the_old_file(tmp_path):
    def pieces():
        yield b"new"
        raise BadInput("No.")

    (folder := tmp_path / "out").mkdir()
    (old := folder / "report.html").write_text("old")
    with pytest.raises(BadInput):
        save(pieces(), old)
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


def test_a_zip_is_not_written_to_a_terminal(game):
    pty = pytest.importorskip("pty")
    finish(game, id := game.start(preset="no-lies", days=1))
    screen, terminal = pty.openpty()
    arguments = [sys.executable, "-m", "mirosociety", "export", id, "--format", "zip"]
    done = subprocess.run(arguments, stdout=terminal, stderr=subprocess.PIPE, cwd=ROOT, text=True)
    os.close(screen), os.close(terminal)
    assert (done.returncode, "--out run.zip" in done.stderr) == (2, True)


def test_a_run_loads_no_library_of_analysis():
    process = command("run", "--preset", "no-lies", "--days", 1, PYTHONPROFILEIMPORTTIME="1")
    loaded = set(re.findall(r"\| +(\w+)", process.communicate()[1]))
    assert "mirosociety" in loaded and not loaded & {"pandas", "plotly", "networkx"}
