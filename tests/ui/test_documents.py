"""From a file to a town in the page, through its sources, and inside it."""

from playwright.sync_api import expect

from tests.knowledge.samples import STORY, pdf, reader
from tests.ui.driving import CODE, PHONE, until


def file(name, data):
    return {"name": name, "mimeType": "text/plain", "buffer": data}


def test_an_audience_shapes_a_preset(visit):
    site = visit()
    page = site.open()
    page.locator(".card").first.click()
    page.locator(".composer input[type=file]").set_input_files(file("a.csv", b"work,%\nnurse,100"))
    expect(page.locator(".composer").get_by_label("Citizens", exact=True)).to_have_value("50")
    run = site.simulate(citizens=27, days=1)
    until(lambda: site.game.status(run).founded)
    assert [it.role for it in site.game.scenario(run).cast[25:]] == ["nurse"] * 2


def test_a_document_becomes_a_town_that_can_be_browsed_and_lived_in(visit, serve):
    site = visit(serve(script=reader), embedding_model="off")
    page = site.open()
    site.button("From documents").click()
    picker = site.dialog.locator("input[type=file]").first
    picker.set_input_files(
        [file("scan.pdf", pdf("", scan=True)), file("港.md", f"{STORY.text} {CODE}".encode())]
    )
    expect(site.dialog.get_by_text("is a scan")).to_be_visible()
    expect(site.dialog.get_by_text("港.md")).to_be_visible()
    expect(site.dialog.locator(".estimate")).to_contain_text("the reading")
    site.audit()
    site.dialog.get_by_label("Citizens", exact=True).fill("6")
    run = site.run_after(site.button("Read, then choose"))
    expect(site.button("Start from this")).to_have_count(3)
    site.audit()
    page.locator(".exhibit", has_text="Grim").get_by_role("button").click()

    page.locator("a.name", has_text="Odile Marchant (simulated)").first.click()
    site.tab("Sources").click()
    expect(page.locator(".citizen .who")).to_contain_text("Real, and only simulated here")
    expect(page.locator(".citizen blockquote").last).to_contain_text(CODE)
    site.link("See their facts and relations").click()
    expect(page.locator(".entity h2")).to_have_text("Odile Marchant")
    expect(page.locator(".exhibit", has_text="This run")).to_contain_text("Grim")
    site.link("Tobias Wren").click()
    page.locator("summary", has_text="cannot abide").click()
    expect(page.locator(".entity details[open] blockquote")).to_contain_text(CODE)
    page.get_by_role("textbox", name="Question").fill("stolen pearls")
    site.button("Search").click()
    expect(page.locator(".hit li")).to_contain_text(["under a chapel"])
    site.audit()

    page.set_viewport_size(PHONE)
    page.locator(".toolbar a").click()
    site.link("Step inside").click()
    page.get_by_label("Your name").fill("Robin")
    site.button("Arrive").click()
    page.get_by_text("Choose from the menu").click()
    page.locator("select[name=action]").select_option("work")
    page.get_by_label("What you say").fill(CODE)
    site.button("Take the turn").click()
    expect(page.locator(".turn")).to_have_count(1)
    (turn,) = site.game.visit(run).turns
    assert turn.action == "work"
    expect(page.locator(".turn")).to_contain_text(turn.ruling)
    site.audit()
