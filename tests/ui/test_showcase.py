"""A visitor with no key reads the recorded town, forks it and prints its report."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from mirosociety import showcase


def test_the_recording_is_read_from_its_first_day_and_forked_with_no_key(visit):
    site = visit()
    game, town = site.game, showcase.TOWN
    game.exhibit()
    days = game.status(town).summary.days
    page = site.open()
    expect(page.locator(".portrait strong").first).to_have_text(game.state(town).town.name)
    expect(site.button("Audience")).to_be_hidden()

    site.link("Read the story").click()
    expect(page.locator(".prologue h2")).to_be_in_viewport()
    expect(site.tab("Ties")).to_have_attribute("aria-selected", "true")
    site.button("Next day").click()
    expect(page.locator(".clock")).to_have_text(f"Day 2 of {days}")
    expect(page.locator("[data-round='4'] .day")).to_be_in_viewport()
    trust = game.metrics(town, 6)[0]["trust"]
    shown = page.locator(".measure", has_text="Trust").locator("b").inner_text()
    assert abs(float(shown) - trust) < 0.006
    site.button("Play the days").click()
    expect(page.locator("[data-round='10']")).to_be_attached()
    site.button("Skip to the end").click()
    expect(site.button("Read from day 1")).to_be_visible()

    site.button("Fork").click()
    day = site.dialog.get_by_label("Fork after day")
    expect(day).to_have_value(str(days // 2))
    day.fill(str(days))
    expect(site.dialog.get_by_text("something to compare with")).to_be_visible()
    fork = site.run_after(site.button("Start the fork"))
    expect(page.locator(".origin")).to_contain_text("instinct plays")
    assert game.status(fork).summary.days > days

    site.link("Gallery").click()
    (recorded,) = (card.summary for card in game.gallery() if card.summary.parent)
    card = page.locator(".exhibit", has_text=f"Forked after day {recorded.fork_day}")
    expect(card).to_contain_text(recorded.change[0])
    card.get_by_role("link", name="Report").click()
    expect(site.button("Print")).to_be_visible()
    printed = " ".join(sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf())).pages)
    assert "How this was made" in printed and "Run again" not in printed
