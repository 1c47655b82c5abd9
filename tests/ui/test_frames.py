"""What the page is sent, without a browser."""

import json
import math
import subprocess
import sys
from contextlib import closing
from itertools import combinations
from pathlib import Path

import pytest

from mirosociety.game import Game
from mirosociety.settings import Settings
from mirosociety.ui.desk import Desk
from mirosociety.ui.frames import Cursor, frame
from mirosociety.ui.layout import layout
from mirosociety.ui.prose import Names, line, paragraphs
from tests.ui.driving import finished, request_from


@pytest.fixture
def game():
    with closing(Game(Settings.load())) as game:
        yield game


def test_a_poll_does_not_grow_with_the_run_and_is_empty_when_nothing_changed(game):
    def size(days):
        run = finished(game, days=days, population=10)
        cursor = Cursor(run=run)
        assert len(frame(game, cursor)["parts"]["chapters"]) == 12
        cursor.seen = frame(game, cursor)["seen"]
        assert frame(game, cursor) is None
        behind = Cursor(run=run, story=days * 3, metrics=days * 3, marks=days)
        return len(json.dumps(frame(game, behind)))

    assert size(334) < 1.5 * size(20)


@pytest.mark.parametrize(
    "message",
    [
        None,
        {"op": ["start"]},
        {"op": "start"},
        {"op": "runs", "extra": 1},
        {"op": "frame", "cursor": "{"},
        {"op": "export", "run": "x", "format": "zip"},
        {"op": "runs", "token": 7},
        {"op": "draft", "source": {"preset": "atlantis"}},
        {"op": "draft", "source": {"file": "/w=="}},
        {"op": "describe", "clause": {"kind": "magic"}},
    ],
)
def test_a_malformed_message_is_refused_in_one_sentence(game, message):
    error = Desk(game).answer(message, request_from())["error"]
    assert error.endswith(".") and "\n" not in error


@pytest.mark.parametrize(
    ("scene", "links", "thoughts"),
    [
        ("Ada's debt to Ada Orr. Adamant.", [("Ada", 1), ("Ada Orr", 1)], ""),
        ("Bo and Bo Lin and Bo Tam", [("Bo Lin", 2)], ""),
        ("王芳看着Ada说", [("王芳", 5), ("Ada", 1)], ""),
        ("She left. *Ada knows*, she thought. *Or", [("Ada", 1)], "Ada knowsOr"),
    ],
)
def test_a_scene_links_only_unambiguous_names_and_marks_thoughts(scene, links, thoughts):
    names = Names(((1, "Ada Orr"), (2, "Bo Lin"), (3, "Bo Tam"), (4, "Bo Tam"), (5, "王芳")))
    (spans,) = paragraphs(scene, names)
    assert "".join(span["text"] for span in spans) == scene.replace("*", "")
    assert [(span["text"], span["citizen"]) for span in spans if span["citizen"]] == links
    assert "".join(span["text"] for span in spans if span["thought"]) == thoughts


@pytest.mark.parametrize("population", [2, 25, 200, 1000])
def test_the_layout_keeps_citizens_apart_and_the_tied_together(population):
    people = list(range(1, population + 1))
    ties = [(a, b) for a in people for b in range(a + 1, a + 3) if (a - 1) // 5 == (b - 1) // 5]
    points = layout(people, ties)
    assert all(0 <= value <= 1 for point in points.values() for value in point)
    apart = [math.dist(a, b) for a, b in combinations(points.values(), 2)]
    assert min(apart) > 0.2 / math.sqrt(population)
    if population > 2:
        tied = [math.dist(points[a], points[b]) for a, b in ties]
        assert sum(tied) / len(tied) < 0.6 * sum(apart) / len(apart)


def test_the_app_reports_a_bad_setting_in_one_line(monkeypatch):
    monkeypatch.setenv("LLM_TIMEOUT", "soon")
    app = Path(__file__).parents[2] / "app.py"
    result = subprocess.run([sys.executable, app], capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr == "LLM_TIMEOUT must be a number of seconds above 0.\n"


@pytest.mark.parametrize(("preset", "exposed"), [("total-surveillance", True), ("no-lies", False)])
def test_a_whisper_is_marked_overheard_only_where_the_rules_expose_it(game, preset, exposed):
    run = finished(game, preset=preset, days=10)
    told = [line(event) for chapter in game.chapters(run, 1, 30) for event in chapter.headlines]
    whispers = [one for one in told if one["kind"] in ("whisper", "gossip")]
    assert whispers and any(one["overheard"] for one in whispers) == exposed
