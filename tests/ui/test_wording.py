"""The interface in Chinese: nothing that the page shows of its own is left in English."""

import re
from contextlib import closing

import pytest

from mirosociety.game import Game
from mirosociety.settings import Settings
from mirosociety.ui import forms, zh
from mirosociety.ui.desk import Desk
from mirosociety.ui.page import STATIC
from mirosociety.ui.wording import say, speaking
from tests.ui.driving import held, request_from, until

ENGLISH = re.compile("[a-z]{3}")


@pytest.fixture
def game():
    with closing(Game(Settings.load())) as game:
        yield game


def ask(game, op, **arguments):
    return Desk(game).answer({"op": op, "language": "zh", **arguments}, request_from())


def test_both_tables_of_strings_have_the_same_entries(browser):
    names = """async (source) => {
        const table = await import(`data:text/javascript,${encodeURIComponent(source)}`);
        const walk = (value, path) => value.constructor === Object
            ? Object.entries(value).flatMap(([name, inner]) => walk(inner, `${path}.${name}`))
            : [`${path} ${typeof value}`];
        return walk(table.default, "").sort();
    }"""
    with closing(browser.new_page()) as page:
        english, chinese = (
            page.evaluate(names, (STATIC / f"js/strings/{code}.js").read_text(encoding="utf-8"))
            for code in ("en", "zh")
        )
    assert english == chinese


def test_the_first_screen_and_every_choice_in_the_editor_are_translated(game):
    welcome = ask(game, "welcome")["value"]
    texts = [*welcome["shocks"].values(), *(dict(welcome["metrics"])[it] for it in zh.FORMULAS)]
    for preset in welcome["presets"][:8]:
        texts += [preset["title"], preset["teaser"], *(rule["text"] for rule in preset["rules"])]
    for kind in welcome["kinds"]:
        clause = {"kind": kind["kind"]} | {it["name"]: it["default"] for it in kind["fields"]}
        with speaking("zh"):
            texts += [kind["title"], kind["help"], forms.describe(clause)]
            for field in kind["fields"]:
                texts.append(field["title"])
                for value, label in field.get("options", []):
                    texts += [label, forms.describe(clause | {field["name"]: value})]
    assert [text for text in texts if ENGLISH.search(text)] == []


def test_a_preset_in_chinese_keeps_its_clauses_and_needs_no_model(game):
    (preset, *_) = ask(game, "welcome")["value"]["presets"]
    rules = "\n".join(rule["text"] for rule in preset["rules"])
    wish = {"source": {"preset": preset["id"]}, "rules": rules}
    options = {"population": 0, "days": 1}
    refusal = ask(game, "start", wish=wish | {"options": options})["error"]
    assert refusal == "居民人数必须是2到1,000之间的整数。"
    run = ask(game, "start", wish=wish | {"options": options | {"population": 3}})["value"]
    assert game.status(run).summary.model is None
    until(lambda: game.status(run).founded)
    ours, original = game.scenario(run), game.presets()[preset["id"]]
    assert [rule.clauses for rule in ours.rules] == [rule.clauses for rule in original.rules]
    assert (ours.town.name, ours.town.language) == ("烛湾", "zh")


def test_the_effects_of_a_shock_are_translated(game):
    event = ask(game, "inject", run=held(game), how="shock", text="drought")["value"]
    assert not ENGLISH.search("".join([event["text"], *event["effects"]]))


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        (
            "The key was refused by a.test (No). Set LLM_API_KEY to a key for it.",
            "a.test 拒绝了密钥（No）。请把 LLM_API_KEY 设为它的密钥。",
        ),
        (
            "The next call could pass the budget of 6,000 tokens. Raise the budget to go on.",
            "下一次调用可能超出预算（6,000词元）。提高预算即可继续。",
        ),
        ("Affects {0} and {x}.", "影响到：{0} and {x}。"),
        ("Something new. Nobody is told.", "Something new. 没有人知道。"),
    ],
)
def test_a_sentence_is_translated_around_its_gaps(english, chinese):
    with speaking("zh"):
        assert say(english) == chinese
    assert say(english) == english
