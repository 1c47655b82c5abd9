"""Composing, saving, loading and correcting rules, with no model."""

from playwright.sync_api import expect

from mirosociety.ui import forms
from mirosociety.world.clauses import KINDS, Tax


def test_every_kind_of_clause_has_a_form_whose_defaults_are_valid():
    assert [kind["kind"] for kind in forms.kinds()] == list(KINDS)
    for kind in forms.kinds():
        clause = {field["name"]: field["default"] for field in kind["fields"]}
        assert {*clause, "kind"} == KINDS[kind["kind"]].model_fields.keys()
        assert forms.describe(clause | {"kind": kind["kind"]}).endswith(".")


def test_a_society_is_composed_saved_loaded_run_and_corrected(visit, tmp_path):
    site = visit()
    game, page = site.game, site.open()
    editor = page.get_by_role("dialog", name="Rule editor")
    site.button("Rule editor").click()
    site.button("Add a rule").click()
    editor.get_by_role("textbox", name="Rule 1").fill("富人分享 🎁")
    editor.get_by_label("Add a clause").select_option("tax")
    editor.get_by_label("Who", exact=True).select_option(label="the richest fifth")
    editor.get_by_label("Rate").fill("500")
    expect(editor.locator(".preview")).to_have_text("Rate must be less than or equal to 100.")
    editor.get_by_label("Rate").fill("50")
    tax = Tax(who="rich", rate=50)
    expect(editor.locator(".preview")).to_have_text(tax.describe())

    site.audit()

    saved, broken = tmp_path / "saved.yaml", tmp_path / "broken.yaml"
    with page.expect_download() as download:
        site.button("Save YAML").click()
    download.value.save_as(saved)
    (rule,) = game.read_scenario(saved.read_bytes()).rules
    assert (rule.text, rule.clauses) == ("富人分享 🎁", [tax])

    text = saved.read_text(encoding="utf-8")
    broken.write_text(text.replace("rate: 50", "rate: lots"), encoding="utf-8")
    line = text[: text.index("rate: 50")].count("\n") + 1
    editor.locator("[accept*=yaml]").set_input_files(broken)
    expect(editor.get_by_role("alert")).to_contain_text(f"line {line}", ignore_case=True)
    expect(editor.get_by_label("Rate")).to_have_value("50")

    site.button("Blank town").click()
    expect(editor.locator(".rule")).to_have_count(0)
    editor.locator("[accept*=yaml]").set_input_files(saved)
    expect(editor.get_by_role("textbox", name="Rule 1")).to_have_value(rule.text)
    first = site.simulate(citizens=8, days=2)
    site.button("See how they were read").click()
    expect(page.locator(".list .entry").first).to_contain_text(tax.describe())
    expect(page.locator(".list .tag").first).to_have_text("Enforced")

    site.button("Correct this reading").click()
    expect(editor.get_by_label("Citizens", exact=True)).to_have_value("8")
    editor.get_by_label("Rate").fill("20")
    second = site.simulate(citizens=8, days=2)
    expect(page.locator(".run .dot")).to_have_count(8)
    assert game.scenario(second).rules[0].clauses == [Tax(who="rich", rate=20)]
    assert game.scenario(second).cast == game.scenario(first).cast
