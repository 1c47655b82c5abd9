"""The main job, from typed rules to an interview, with a real model.

Ten citizens for three days take minutes, so `python -m benchmarks.speed tiny_model` plays those.
"""

from playwright.sync_api import expect

MINUTES = 60_000


def test_typed_rules_become_a_town_whose_citizen_can_be_interviewed(visit, tiny_model, monkeypatch):
    # On cores that other tests use too, two threads spend longer waiting for each other than one takes.
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")
    site = visit(local_model=str(tiny_model))
    page = site.open()
    page.get_by_label("The rules of your society").fill(
        "Everyone gives away half of what they earn"
    )
    expect(page.locator(".mode")).to_contain_text(site.game.local_model_note)
    run = site.simulate(citizens=3, days=3)

    dots = page.locator(".run .dot[data-citizen]")
    expect(dots).to_have_count(3, timeout=5 * MINUTES)
    expect(page.locator(".scene p:not(.writing)").first).to_be_visible(timeout=5 * MINUTES)
    expect(page.locator(".cost")).to_contain_text("tokens")
    site.button("Pause").click()
    decisions = site.game.status(run).summary.decisions
    assert decisions["model"] >= 3 and not decisions["failed"]

    who = int(dots.first.get_attribute("data-citizen"))
    dots.first.click()
    expect(page.locator(".citizen h2")).to_have_text(site.game.state(run).name(who))
    questions = ["Who are you?", "Is the rule fair?"]
    for count, question in enumerate(questions, 1):
        page.get_by_label("Your question", exact=True).fill(question)
        site.button("Ask").click()
        expect(page.locator(".answer")).to_have_count(count, timeout=2 * MINUTES)

    interview = site.game.dossier(run, who).interview
    assert [exchange.question for exchange in interview] == questions
    assert all(exchange.answer for exchange in interview)
    expect(page.locator(".asked")).to_have_text(questions)
    expect(page.locator(".answer")).to_have_text([exchange.answer for exchange in interview])
