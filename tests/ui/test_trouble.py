"""Bad input, a spent budget, a bad key and a lost connection."""

import httpx2
from playwright.sync_api import expect

from tests.ui.driving import until


def test_bad_input_gets_a_sentence_and_loses_nothing(visit):
    site = visit()
    page = site.open()
    alert, box = page.get_by_role("alert"), page.get_by_label("The rules of your society")
    site.button("Simulate").click()
    expect(alert).to_contain_text("rule")

    box.fill("Nobody may whistle.")
    for population, sentence in [("0", "1,000"), ("1000000", "1,000"), ("2.5", "whole number")]:
        page.get_by_role("spinbutton", name="Citizens").fill(population)
        site.button("Simulate").click()
        expect(alert).to_contain_text(sentence)
    assert site.game.runs() == []

    site.open("no-such-run")
    expect(alert).to_contain_text("no-such-run")
    page.get_by_role("link", name="New society", exact=True).click()
    expect(box).to_have_value("Nobody may whistle.")

    stored = site.game.settings.database_dir / "note.txt"
    stored.write_text("private")
    with httpx2.Client(base_url=site.url, trust_env=False) as client:
        assert client.get(f"gradio_api/file={stored}").status_code == 403
        assert client.get("monitoring/summary").status_code == 403
        assert client.get("gradio_api/info").json()["named_endpoints"] == {}
        oversized = client.post("gradio_api/component_server", json={"data": "x" * 5_000_000})
        assert oversized.status_code == 413


def test_a_bad_key_and_a_spent_budget_pause_with_a_remedy(visit, serve):
    standin = serve("bad-key")
    site = visit(standin, api_key="wrong")
    game, page = site.game, site.open()
    page.get_by_role("button", name=game.presets()["no-lies"].title).click()
    page.locator(".composer").get_by_text("More", exact=True).click()
    page.get_by_role("spinbutton", name="Budget in tokens").fill("6000")
    run = site.simulate(citizens=4, days=1)

    notice = page.locator(".notice")
    expect(notice).to_contain_text("The run had to pause")
    assert game.status(run).summary.cause == "bad-key"
    expect(notice).to_contain_text(game.status(run).summary.message)

    standin.quirks = ()
    site.button("Try again").click()
    expect(notice).to_contain_text("The budget is spent")
    notice.get_by_label("Budget in tokens").fill("900000")
    site.button("Raise and resume").click()
    expect(page.locator("[data-round='3'] .scene p:not(.writing)").first).to_be_visible()
    assert game.status(run).summary.max_tokens == 900_000

    expect(notice).to_contain_text("The end")
    page.locator(".cost").click()
    expect(page.get_by_role("dialog")).to_contain_text("12 by the model")
    site.button("Raise the budget").click()
    until(lambda: game.status(run).summary.max_tokens == 1_800_000)

    expect(page.locator(".lost")).to_be_hidden()
    site.stop_serving()
    expect(page.locator(".lost")).to_be_visible()
    expect(page.locator("[data-round='3']")).to_be_visible()


def test_rules_that_no_model_could_read_go_on_to_the_editor(visit, tmp_path):
    broken = tmp_path / "broken.gguf"
    broken.write_text("not a model")
    site = visit(local_model=str(broken))
    site.open().get_by_label("The rules of your society").fill("Nobody may whistle.")
    site.simulate(citizens=4, days=1)
    site.page.locator(".notice").get_by_role("button", name="Rule editor").click()
    expect(site.dialog.locator("textarea")).to_have_value("Nobody may whistle.")
    run = site.simulate(citizens=4, days=1)
    until(lambda: site.game.status(run).founded)
