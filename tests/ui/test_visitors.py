"""A public site: what one visitor can do to another's run, and where a key ends up."""

import inspect
import json
import logging
from contextlib import closing

import pytest
from playwright.sync_api import expect

from mirosociety import ui
from mirosociety.game import Game
from mirosociety.llm import providers
from mirosociety.settings import Limits, Settings
from mirosociety.ui.desk import OPERATIONS, TRANSFERS, Desk
from tests.ui.driving import CODE, PATIENCE, PHONE, finished, held, request_from, step

KEY = "sk-planted-7f3a9c41d2e8b6057a1c"
WISH = {
    "source": {"preset": "no-lies"},
    "rules": "Nobody can lie.",
    "options": {"population": 3, "days": 1},
}


@pytest.fixture
def provider(serve, monkeypatch):
    """A stand-in as the only provider that a visitor may choose."""
    standin = serve()
    only = {"huggingface": providers.Provider("Stand-in", standin.url, ("standin",))}
    monkeypatch.setattr(providers, "PROVIDERS", only)
    return standin


@pytest.fixture
def public(tmp_path):
    games = []

    def make(**settings):
        games.append(Game(Settings(database_dir=tmp_path / "runs", public_mode="on", **settings)))
        return games[-1]

    yield make
    for game in games:
        game.close()


def asker(desk, token, **envelope):
    def ask(op, request=None, **arguments):
        message = {"op": op, "token": token, **envelope, **arguments}
        return desk.answer(message, request or request_from(), OPERATIONS | TRANSFERS)

    return ask


def stored(game):
    files = game.settings.database_dir.rglob("*")
    return b"".join(file.read_bytes() for file in files if file.is_file()).decode("latin-1")


def calls_on(run):
    """Every operation that can name a run: those that read it, and those that only its owner may."""
    source, options = {"run": run}, WISH["options"]
    reading = {
        "frame": {"cursor": {"run": run, "pane": "forks", "citizen": 1}},
        "chapters": {"run": run, "first": 1, "last": 3},
        "cited": {"run": run, "round": 1, "event": "1.1"},
        "compare": {"run": run, "other": run},
        "report": {"run": run},
        "posts": {"run": run, "board": "feed"},
        "thread": {"run": run, "id": 1},
        "profile": {"run": run, "id": 1},
        "sharing": {"run": run},
        "export": {"run": run, "format": "zip"},
        "draft": {"source": source | {"day": 1}},
        "save": {"source": source, "rules": []},
        "estimate": {"wish": {"source": source, "rules": [], "options": options}},
        "start": {"wish": {"source": source, "rules": [], "options": options}},
        "fork": {"run": run, "day": 0, "days": 1},
        "experiment": {"run": run, "how": "look"},
        "shocks": {"run": run},
        "start_outlook": {"run": run, "outlook": "grim"},
        "scenarios": {"run": run},
        "canon": {"run": run},
        "entity": {"run": run, "id": 0},
        "search": {"run": run, "query": "bread"},
    }
    owning = {
        "steer": {"how": "stop"},
        "resume": {"budget": {}},
        "speed": {"speed": "fast"},
        "inject": {"how": "shock", "text": "fire"},
        "interview": {"citizen": 1, "question": "Well?"},
        "survey": {"question": "Well?"},
        "write_report": {"fresh": True},
        "publish": {"published": False},
        "share": {"days": 1},
        "revoke": {"id": "x"},
        "record_outcome": {"happened": True},
        "patron": {"move": "tip", "terms": {}},
        "talk": {"citizen": 1, "words": "Well?"},
        "visit": {},
        "join": {},
        "act": {"words": "I wave."},
        "delete": {},
    }
    return reading, {op: {"run": run, **arguments} for op, arguments in owning.items()}


def test_no_handler_lets_a_stranger_read_or_steer(public):
    game = public()
    ann, desk = game.visitor("ann"), Desk(game)
    run = held(ann, population=4, arenas=["talk", "town", "politics", "feed"])
    ann.break_news(run, "So that the feed has a first post.", 0)
    step(ann, run, 3)
    reading, owning = calls_on(run)
    naming = {
        op
        for op, work in (OPERATIONS | TRANSFERS).items()
        if {"run", "source", "wish", "cursor"} & inspect.signature(work).parameters.keys()
    }
    assert naming == {*reading, *owning, "report_steps"}
    before = ann.status(run)
    # The owner's look comes first, and fills whatever the page keeps.
    assert asker(desk, "ann")("frame", **reading["frame"])["value"]["parts"]["status"]["mine"]

    for token in ("bob", ""):
        stranger = asker(desk, token)
        for op, arguments in (reading | owning).items():
            assert stranger(op, **arguments) == {"error": f"There is no run with the id “{run}”."}
        assert stranger("runs") == {"value": []}
        assert stranger("report_steps", run=run) == {"value": None}
        assert stranger("gallery", sort="recent", page=1)["value"]["cards"] == []

    guest = asker(desk, "bob", link=asker(desk, "ann")("share", run=run, days=1)["value"])
    for op, arguments in reading.items():
        reply = guest(op, **arguments)
        assert "value" in reply or reply == {"error": "This run was not made from documents."}, op
    for op, arguments in owning.items():
        assert guest(op, **arguments)["error"].startswith("Only this run's owner"), op
    assert guest("sharing", run=run)["value"]["links"] == []
    assert ann.status(run) == before


@pytest.mark.parametrize(("share", "allowed"), [(False, 1), (True, 2)])
def test_a_header_gives_the_address_only_behind_a_proxy(public, share, allowed):
    desk = Desk(public(limits=Limits(starts_per_hour=1)), share)
    replies = [
        asker(desk, client)("start", request_from("192.168.1.7", client), wish=WISH)
        for client in ("1.2.3.4", "5.6.7.8")
    ]
    assert sum("value" in reply for reply in replies) == allowed


def test_a_waiting_run_is_told_its_place(public):
    game = public(limits=Limits(runs_at_once=1))
    game.visitor("ann").start(preset="no-lies", paced=True)
    bob = asker(Desk(game), "bob", language="zh")
    run = bob("start", wish=WISH | {"rules": "没有人能说谎。"})["value"]
    assert bob("frame", cursor={"run": run})["value"]["parts"]["status"]["activity"] == (
        "正在排队：第1位。"
    )


def test_a_planted_key_is_in_no_reply_file_or_log(public, provider, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    game = public()
    ann, bob = (asker(Desk(game), token) for token in ("ann", "bob"))
    mistakes = [{"name": KEY}, {"provider": KEY}, {"key": f"{KEY} x"}, {"key": [KEY]}]
    brought = {"provider": "huggingface", "key": KEY, "name": ""}
    replies = [ann("bring_model", **brought | mistake) for mistake in mistakes]
    assert all("error" in reply for reply in replies)

    session = {"oauth_info": {"access_token": KEY}}
    assert "error" in ann("sign_in", key=KEY, name="")
    assert ann("sign_in", request_from(session=session), name="") == {"value": None}
    assert session == {}
    assert [it("model")["value"]["model"] for it in (ann, bob)] == ["standin", None]

    run = finished(game.visitor("ann"), population=3, days=1)
    assert provider.requests
    reading, owning = calls_on(run)
    exported = [b"".join(game.export(run, format)) for format in ("summary", "html", "events")]
    del owning["delete"]
    replies += [ann(op, **arguments) for op, arguments in (reading | owning).items()]
    everything = [replies, exported, ann("welcome"), stored(game), caplog.text, capfd.readouterr()]
    assert KEY not in str(everything)


def test_sign_in_is_offered_only_on_a_space(tmp_path, monkeypatch):
    monkeypatch.setenv("OAUTH_CLIENT_ID", "id")
    monkeypatch.setattr("gradio.routes.attach_oauth", lambda app: None)  # it needs a real Space
    for on_space in (False, True):
        with closing(Game(Settings(database_dir=tmp_path, on_space=on_space))) as game:
            assert ui.build(game).expects_oauth == on_space
            note = asker(Desk(game), "ann")("welcome")["value"]["local_model_note"]
            assert ("instinct plays" in note) == on_space


def test_two_browsers_share_only_what_is_shared(visit, provider, caplog, capfd):
    ann = visit(public_mode="on")
    game, page, responses, addresses = ann.game, ann.page, [], []
    page.on("requestfinished", lambda it: it.method == "POST" and responses.append(it.response()))
    page.on("request", lambda it: addresses.append(it.url))
    page.goto(f"{ann.url}?preset=no-lies&population=3&days=1&speed=fast&seed=7")
    expect(page.get_by_label("The rules of your society")).not_to_be_empty()
    ann.button("Bring a key").click()
    expect(ann.button("Sign in with Hugging Face")).to_have_count(0)
    ann.audit()
    ann.dialog.get_by_label("API key").fill(KEY)
    ann.button("Use this key").click()
    expect(ann.dialog).to_contain_text("standin, on your key")
    expect(ann.dialog.get_by_label("API key")).to_be_empty()
    ann.dismiss()
    expect(page.locator(".estimate").first).to_contain_text("tokens")
    run = ann.run_after(ann.button("Simulate"))
    assert game.wait(run, PATIENCE)
    summary = game.status(run).summary
    assert (summary.model, summary.population, summary.speed, summary.seed) == (
        "standin", 3, "fast", 7,
    )  # fmt: skip

    bob = ann.stranger(locale="zh-CN", color_scheme="dark", viewport=PHONE)
    bob.open(run)
    expect(bob.page.locator(".missing")).to_contain_text(f"没有编号为“{run}”的模拟。")

    ann.button("Share").click()
    ann.button("Make a link").click()
    link = ann.dialog.get_by_label("The new link").input_value()
    ann.audit()
    bob.page.goto(link)
    expect(bob.page.locator(".bar")).to_contain_text("只读")
    expect(bob.page.locator("[data-round='3']")).to_be_attached()
    expect(ann.button("Ask all")).to_be_visible()
    expect(bob.button("问大家")).to_have_count(0)
    bob.audit()
    bob.button("分享").click()
    with bob.page.expect_download() as download:
        bob.button("结果（JSON）").click()
    assert json.loads(download.value.path().read_text())["digest"] == summary.digest
    expect(bob.button("删除这次模拟")).to_have_count(0)

    ann.button("Revoke").click()
    expect(bob.page.locator(".missing")).to_be_attached()
    bob.button("结果（JSON）").click()
    expect(bob.dialog.get_by_role("alert")).to_contain_text("没有编号")
    bob.dismiss()

    ann.button("Publish").click()
    expect(ann.button("Unpublish")).to_be_visible()
    bob.link("MiroSociety：新的社会").click()
    expect(bob.page.locator(".card").first).to_contain_text("没有人能说谎")
    bob.audit()
    bob.link("展厅").click()
    bob.tab("最多浏览").click()
    expect(bob.page.locator(".exhibit")).to_contain_text("次浏览")
    bob.link("从这里分叉").click()
    bob.dialog.get_by_role("textbox").fill(CODE)
    calls = len(provider.requests)
    bob.button("开始分叉").click()
    expect(bob.dialog.get_by_role("alert")).to_contain_text("自己的密钥")  # not Ann's
    assert len(provider.requests) == calls
    bob.dismiss()
    bob.link("MiroSociety：新的社会").click()
    bob.button("EN: English").click()
    expect(bob.button("Simulate")).to_be_visible()

    token = page.evaluate("localStorage['mirosociety.token']")
    assert token and not any(token in address for address in addresses)
    kept = [page.context.storage_state(indexed_db=True), page.evaluate("({...sessionStorage})")]
    bodies = [response.text() for response in list(responses)]
    assert any("standin" in body for body in bodies)
    assert KEY not in str([kept, bodies, addresses, stored(game), caplog.text, capfd.readouterr()])
