import asyncio
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from mirosociety import Experiment
from mirosociety.arenas import politics
from mirosociety.errors import BadInput, Halt
from mirosociety.lab import trial
from mirosociety.lab.inference import NO_EFFECT
from mirosociety.lab.plan import RolePlayed
from mirosociety.world.scenario import Rule
from tests.hosting.conftest import holding
from tests.lab.conftest import DIVIDEND, KEY, PAID, SMALL, finished
from tests.towns import prompt_of

WORDS = {"silent": {}, "singing": {"add": ["Everyone sings at dawn."]}}


def test_a_planted_effect_is_found_and_luck_is_not(played):
    arms = PAID | {"lucky": {"luck": 1}}
    result = Experiment(**SMALL | {"seeds": 12}, arms=arms).run()
    effects = result.effects.set_index(["arm", "outcome"])
    assert effects.verdict["paid", "prosperity"] == "higher"
    assert set(effects.verdict["lucky"]) == {NO_EFFECT} and effects.effect["lucky"].any()
    assert "“lucky” against “unpaid”: no detectable effect." in str(result)
    assert "Instinct decided" in str(result) and f"{len(effects)} comparisons" in str(result)

    days = result.table.dropna().query("outcome == 'prosperity' and day > 0")
    by_hand = days.groupby("arm").value.mean()
    assert effects.effect["paid", "prosperity"] == pytest.approx(by_hand.paid - by_hand.unpaid)
    band = result.bands.query("arm == 'paid' and metric == 'prosperity'").set_index("day")
    assert band.effect_high[0] == 0 < band.effect_low[2] < band.effect[2] < band.effect_high[2]


def test_a_run_of_an_arm_is_the_run_that_the_game_plays_without_pressure(played, game):
    result = Experiment(**SMALL, outcomes=["events.work", "events.wrok"]).run()
    id = finished(game, pressure=False)
    ours = result.outcomes["the rules", 1]
    assert ours.metrics[2] == game.status(id).summary.metrics
    events = [event for chapter in game.chapters(id, 1, 6) for event in chapter.events]
    assert ours.events == Counter(event.kind for event in events)
    assert list(result.effects.outcome) == ["events.work", "events.wrok"]
    assert "No event of the kind “wrok” happened in any run." in result.notes


def test_a_sweep_from_a_file_sets_one_parameter(played):
    Path("town.yaml").write_text(
        "rules: [{text: Pay., clauses: [{kind: dividend, amount: 1}]}]", encoding="utf-8"
    )
    Path("sweep.yaml").write_text(
        "scenario: town.yaml\npopulation: 4\ndays: 1\nmeasure: end\n"
        "sweep: {parameter: 'rules[1].clauses[1].amount', values: [0, 10, 50]}",
        encoding="utf-8",
    )
    result = Experiment.read("sweep.yaml", seeds=3).run()
    rows = result.effects.query("outcome == 'prosperity'")
    assert list(rows.arm) == ["amount 10", "amount 50"]
    assert 0 < rows.effect.iloc[0] < rows.effect.iloc[1]


def test_instinct_refuses_words_alone_and_owns_up_to_words_in_part(played):
    with pytest.raises(RolePlayed, match="with a model"):
        Experiment(**SMALL, arms=WORDS)
    reworded = {"a": {}, "b": {"set": {"rules[1].text": "Lies are impossible."}}}
    with pytest.raises(RolePlayed):
        Experiment(**SMALL, arms=reworded)
    arms = {"a": {}, "b": {"add": [DIVIDEND, "Everyone sings."]}, "c": {"set": {"teaser": "x"}}}
    notes = " ".join(Experiment(**SMALL, arms=arms).run().notes)
    assert "not tested: Everyone sings." in notes and "“c” played exactly as “a”" in notes


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"seeds": 2}, "In seeds"),
        ({"seedz": 5}, "no field"),
        ({"arms": {"a": {}}}, "2 to 20 arms"),
        ({"arms": {"a": {}, "b": {}}}, "are the same"),
        ({"arms": {"a": {}, "b": {"without": [9]}}}, "no rule 9"),
        ({"arms": {"a": {}, "b": {"set": {"rules[0].text": "x"}}}}, "nothing at"),
        ({"arms": {"a": {}, "b": {"set": {"population": 1}}}}, "“b” cannot be played"),
        ({"sweep": {"parameter": "days", "values": [1, 2]}}, "same number of days"),
        ({"outcomes": ["joy"]}, "no outcome called “joy”"),
        ({"probe": {"question": "Why?", "days": [3]}}, "from 0 to 2"),
        ({"probe": {"question": "Why?", "days": [1], "options": ["a"]}}, "cannot pick"),
        ({"seeds": 1000, "days": 3650}, "1,000,000 days"),
        ({"scenario": "town.yaml"}, "not both"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_played(played, fields, said):
    with pytest.raises(BadInput, match=said):
        Experiment(**SMALL | fields).run()
    assert not played


def test_an_interrupted_experiment_plays_only_what_is_missing(played, monkeypatch):
    def interrupt(done, runs):
        if done == 4:
            raise asyncio.CancelledError

    with pytest.raises(asyncio.CancelledError):
        Experiment(**SMALL).run(on_progress=interrupt)
    resumed = Experiment(**SMALL).run()
    assert len(played) == 6
    Experiment(**SMALL | {"seeds": 4}).run()
    assert len(played) == 8
    assert Experiment(**SMALL).run(fresh=True).table.equals(resumed.table) and len(played) == 14
    monkeypatch.setattr(trial, "version", lambda: "another")
    Experiment(**SMALL).run()
    assert len(played) == 20


def test_a_probe_asks_everyone_and_changes_nothing(played):
    probe = {"question": "Are the rules fair?", "days": [0, 1]}
    arms = {"=cmd()": {"rules": []}, "b": {}}
    plain, probed = (Experiment(**SMALL, arms=arms, probe=it).run() for it in (None, probe))
    assert probed.table.equals(plain.table)
    assert set(probed.answers.groupby(["arm", "seed", "day"]).size()) == {5}
    assert len(probed.answers) == 60 and probed.answers.answer.str.contains("rules").all()
    assert probed.csv("answers").splitlines()[1].startswith("'=cmd(),0,0,1,")


def test_a_model_feels_words_and_its_answers_are_outcomes(model, tmp_path):
    def script(request, default):
        sings = "sings at dawn" in prompt_of(request)
        if isinstance(default, dict) and "action" in default:
            return default | {"action": "work" if sings else "rest", "words": ""}
        return default | {"option": "yes" if sings else "no"} if "option" in default else None

    server = model(script)
    fields = SMALL | {"population": 2, "days": 1, "seeds": 7, "outcomes": ["events.work"]}
    probe = {"question": "Happy?", "days": [1], "options": ["yes", "no"]}
    study = Experiment(**fields, arms=WORDS, mind="model", probe=probe)
    estimate, result = study.cost(), study.run()
    effects = result.effects.set_index("outcome").effect
    assert effects.to_dict() == {"events.work": 6, "probe.yes": 1, "probe.no": -1}
    assert "standin made 84 decisions" in result.notes[0]
    spent = server.stats["prompt_tokens"] + server.stats["completion_tokens"]
    assert spent == result.usage.prompt_tokens + result.usage.completion_tokens
    assert spent / 2 < estimate.tokens < 2 * spent and estimate.dollars is None
    assert not holding(tmp_path, KEY)
    with pytest.raises(BadInput, match="stay on this machine"):
        study.run(scheduler=server.url)


def test_one_cap_holds_over_all_runs_and_nothing_is_paid_twice(model):
    server = model(None, "jitter")
    study = Experiment(**SMALL | {"population": 2, "days": 1}, mind="model")
    assert "will probably pause" in str(study.cost(max_tokens=25_000))
    for _ in range(2):  # asking again does not renew it
        with pytest.raises(Halt, match=r"25,000 tokens.* of 6 runs are finished"):
            study.run(max_tokens=25_000)
        assert 15_000 < server.stats["prompt_tokens"] + server.stats["completion_tokens"] <= 25_000
    resumed, calls = study.run(), server.stats["calls"]
    assert study.run(fresh=True).table.equals(resumed.table)
    assert server.stats["calls"] == 2 * calls


def test_a_fork_is_tested_from_the_day_that_it_parts(played, game):
    parent = finished(game, days=3)
    rules = [*game.scenario(parent).rules]
    fork = game.fork(parent, 1, rules=[*rules, Rule(**DIVIDEND)])
    assert game.wait(fork, 60)
    result = Experiment.on(game, fork, seeds=16).run()
    assert result.effects.set_index("outcome").verdict["prosperity"] == "higher"
    assert set(result.days.query("day == 1").trust) == {game.metrics(parent, 3)[0]["trust"]}
    assert result.days.query("day == 3 and arm == 'without'").trust.nunique() > 1
    assert Experiment.on(game, parent, 2).plan.arms["without"].rules == rules[:1] + rules[2:]
    sung = game.fork(parent, 1, rules=[*rules, Rule(text="Everyone sings.")])
    with pytest.raises(RolePlayed):
        Experiment.on(game, sung)


def test_importing_the_package_loads_none_of_it():
    code = "import sys, mirosociety; print([m for m in sys.modules if 'mirosociety.' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_any_arm_can_be_the_control_at_no_cost(played):
    result = Experiment(**SMALL, arms=PAID, outcomes=["prosperity"]).run()
    turned = result.against("paid")
    assert turned.effects.effect[0] == -result.effects.effect[0] != 0 and len(played) == 6
    assert str(turned).startswith("“unpaid” against “paid”") and "no widening" in str(turned)
    with pytest.raises(BadInput, match="choose from “unpaid”, “paid”"):
        result.against("payed")


def test_a_result_says_when_towns_changed_the_rules_under_test(played, monkeypatch):
    monkeypatch.setattr(politics, "favour_for_repeal", lambda view, statute: 9)
    tax = {"kind": "tax", "base": "wealth", "rate": 60, "to": "old", "force": "law"}
    rules = [{"text": "All is for the old.", "clauses": [tax]}]
    fixed = {"text": "No law changes.", "clauses": [{"kind": "government", "deciders": "nobody"}]}
    arms = {"fixed": {"rules": [*rules, fixed]}, "free": {"rules": rules}}
    result = Experiment(population=8, days=12, seeds=3, arms=arms).run()
    repeals = result.runs.groupby("arm").rules_repealed.sum()
    assert repeals.fixed == 0 < repeals.free
    assert f"In {repeals.free} of the 3 runs of “free”, the town repealed" in str(result)
    assert "runs of “fixed”" not in str(result)
    assert ("laws of their own" in str(result)) == ("events.passed" in result.runs)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("arms:\n  a: {}\n  b: {luck: 1}\n  b: {luck: 2}", "Line 4: “b” is given twice"),
        ("sweep: {parameter: population, values: [4, 5, 4]}", "one of its values twice"),
        ("seed: 20", "no field “seed”; choose from seeds"),
        ("rules: [No hats.]", "give it with --scenario"),
        ("scenario: study.yaml", "study.yaml: Line 1, scenario"),
    ],
)
def test_a_slip_in_a_file_is_pointed_at(text, words):
    Path("study.yaml").write_text(text)
    with pytest.raises(BadInput, match=words):
        Experiment.read("study.yaml")


def test_a_start_says_how_to_give_a_scenario_file(game):
    with pytest.raises(TypeError, match="read_scenario"):
        game.start(scenario="town.yaml")
