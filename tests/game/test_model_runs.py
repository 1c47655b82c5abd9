"""Whole runs against an endpoint."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mirosociety.errors import BadInput
from tests.standin import Refusal
from tests.towns import deciding, finish, of_kind, prompt_of, speaker_of

HALF = "Everyone must give away half of what they earn"


def events_of(game, id):
    return [event for chapter in game.chapters(id, 1, 10**6) for event in chapter.events]


def test_typed_rules_become_a_town_with_a_story(serve, open_game):
    server = serve()
    game = open_game(server)
    id = game.start(rules=HALF, days=2, seed=1)
    summary, state = finish(game, id), game.state(id)
    assert (summary.status, summary.scenes) == ("completed", 6)
    assert summary.decisions == {"model": 48, "instinct": 102, "failed": 0}
    assert summary.usage.calls == len(server.requests)
    assert 5 <= len(state.town.places) <= 8 and 2 <= len(state.town.tensions) <= 4
    assert len({c.temperament for c in state.citizens.values()}) == 6
    assert all(c.background and c.voice and c.goals and c.beliefs for c in state.citizens.values())
    assert game.readings(id)[0].text == HALF
    assert all(HALF in prompt_of(request) for request in server.requests if speaker_of(request))
    scenes = [chapter.scene for chapter in game.chapters(id, 1, 6)]
    told = [prompt_of(request) for request in server.requests if request.get("stream")]
    assert all(scene[-100:] in prompt for scene, prompt in zip(scenes, told[1:], strict=False))
    assert not any(scenes[0][-100:] in prompt_of(r) for r in server.requests if speaker_of(r))
    assert any(
        event.follows and event.choice and event.choice.by == "model"
        for event in events_of(game, id)
    )
    assert game.replay(id) == summary.digest


@pytest.mark.parametrize(
    "quirk", ["think", "fenced", "no-schema", "no-format", "reasoning", "no-usage", "flaky"]
)
def test_a_provider_quirk_fails_few_decisions(quirk, serve, open_game):
    game = open_game(serve(quirk))
    summary = finish(game, game.start(rules=HALF, days=8 if quirk == "flaky" else 2, seed=1))
    assert summary.status == "completed", summary.message
    failed, asked = (
        summary.decisions["failed"],
        summary.decisions["failed"] + summary.decisions["model"],
    )
    assert asked >= 40 and failed <= asked * (0.05 if quirk == "flaky" else 0.02)
    assert bool(summary.usage.estimated_calls) == (quirk == "no-usage")


def test_a_bad_key_pauses_the_run_with_that_cause(serve, open_game):
    game = open_game(serve("bad-key"))
    summary = finish(game, game.start(preset="no-lies", days=1))
    assert (summary.status, summary.cause, summary.rounds) == ("paused", "bad-key", 0)


def test_a_quota_that_ends_pauses_and_a_new_key_resumes_with_no_call_repeated(serve, open_game):
    answered = []

    def until_day_three(request, default):
        if "Day 3, spring" in prompt_of(request):
            raise Refusal(429, "You exceeded your quota.", code="insufficient_quota")
        answered.append(prompt_of(request))

    first = open_game(serve(script=until_day_three))
    id = first.start(preset="no-lies", days=3, seed=1)
    paused = finish(first, id)
    assert (paused.cause, paused.rounds) == ("quota", 6) and "exceeded your quota" in paused.message
    first.close()
    second = open_game(server := serve())
    second.resume(id, paced=False)
    assert finish(second, id).status == "completed"
    assert not set(answered) & {prompt_of(request) for request in server.requests}


def test_a_spent_budget_pauses_and_can_be_raised(serve, open_game):
    game = open_game(serve())
    whole = finish(game, game.start(preset="no-lies", days=2, seed=1))
    id = game.start(preset="no-lies", days=2, seed=1, max_tokens=20_000)
    paused = finish(game, id)
    assert (
        paused.cause == "budget"
        and 0 < paused.usage.prompt_tokens + paused.usage.completion_tokens <= 20_000
    )
    game.resume(id, max_tokens=500_000, paced=False)
    resumed = finish(game, id)
    assert (resumed.digest, resumed.usage.calls) == (whole.digest, whole.usage.calls)


@given(
    seed=st.integers(0, 10**6),
    preset=st.sampled_from(["no-lies", "full-communism", "anonymity", "direct-democracy"]),
)
@settings(max_examples=5, suppress_health_check=list(HealthCheck))
def test_no_whisper_or_thought_reaches_a_third_party(serve, open_game, seed, preset):
    marks = iter(range(10**6))

    def script(request, default):
        if not isinstance(default, dict) or "words" not in default:
            return None
        private = {
            key: f"mark{next(marks)}z"
            for key in ("words", "thought", "feels", "wants", "fears", "belief")
        }
        here = re.findall(
            r"[:;] (\d+) ", prompt_of(request).partition("Here")[2].split("\n")[0]
        ) or [1]
        aim = {"target": int(here[seed % len(here)]), "to": int(here[0])}
        return (
            default
            | private
            | aim
            | {"action": ("whisper", "message")[next(marks) % 2], "do": "whisper"}
        )

    server = serve(script=script)
    game = open_game(server)
    id = game.start(preset=preset, population=8, days=2, seed=seed)
    finish(game, id)
    game.survey(id, "What have you heard?")
    state, allowed = game.state(id), {}
    for event in (event for event in events_of(game, id) if event.choice):
        choice = event.choice
        allowed |= {
            mark: {event.actor}
            for mark in (choice.thought, choice.feels, choice.wants, choice.fears)
        }
        allowed[choice.words] = {event.actor, event.target}
    overheard = 0
    for request in filter(speaker_of, server.requests):
        reader = next(c for c in state.citizens.values() if c.name == speaker_of(request))
        for mark in re.findall(r"mark\d+z", prompt_of(request)):
            if mark in allowed:
                assert reader.id in allowed[mark]
                overheard += len(allowed[mark]) == 2
            else:  # a belief, which only its holder ever had
                assert allowed.setdefault(mark, {reader.id})
    assert overheard > 10


def test_under_anonymity_no_prompt_names_anyone_who_is_present(serve, open_game):
    game = open_game(server := serve())
    id = game.start(preset="anonymity", population=8, days=2, seed=1)
    finish(game, id)
    citizens = game.state(id).citizens.values()
    for request in filter(speaker_of, server.requests):
        me = next(c for c in citizens if c.name == speaker_of(request))
        prompt = prompt_of(request).replace(me.background, "")
        assert [c.name for c in citizens if c.name in prompt] == [me.name]


def test_protest_and_compliance_make_different_societies(serve, open_game):
    ends = {}
    for action in ("protest", "comply"):
        game = open_game(
            serve(script=deciding(lambda _, action=action: {"action": action, "words": "Again!"}))
        )
        ends[action] = summary = finish(game, game.start(preset="no-lies", days=3, seed=1))
        assert {warning.split(":")[0] for warning in summary.warnings} >= {
            "Unanimous",
            "Repetitive",
        }
    assert ends["comply"].metrics["stability"] > ends["protest"].metrics["stability"] + 0.3
    assert ends["protest"].metrics["conflict"] > ends["comply"].metrics["conflict"] + 0.3


def test_a_tax_that_passes_moves_money_in_the_next_round(serve, open_game):
    def decide(request):
        prompt = prompt_of(request)
        if ballot := re.search(r"Proposal (\d+)", prompt):
            return {"action": "vote", "target": int(ballot[1]), "side": "for"}
        if "Tax a fifth" in prompt:
            return None
        if "propose(" in prompt:
            return {"action": "propose", "words": "Tax a fifth of all money."}
        return {"action": "move", "target": 3}

    def script(request, default):
        if isinstance(default, dict) and "clauses" in default:
            tax = {
                "kind": "tax",
                "base": "wealth",
                "rate": 20,
                "resource": "money",
                "force": "nature",
            }
            return {"clauses": [tax, {"kind": "memory", "days": 1}], "role_played": ""}
        return deciding(decide)(request, default)

    game = open_game(serve(script=script))
    id = game.start(preset="no-lies", population=6, days=3, seed=1)
    finish(game, id)
    events = events_of(game, id)
    passed, levy = of_kind(events, "passed")[0], of_kind(events, "levy")[0]
    assert (levy.round, levy.rule) == (passed.round + 1, passed.rule)
    assert len({giver for giver, _, resource, _ in levy.moves if resource == "money"}) == 6
    law = game.state(id).statutes[passed.rule].rule
    assert [(clause.kind, clause.force) for clause in law.clauses] == [("tax", "law")], (
        "no vote changes nature"
    )


@pytest.mark.parametrize("side", ["I need a moment", None, "none"])
def test_no_vote_is_read_into_hesitation(side, serve, open_game):
    def decide(request):
        if "Proposal" in prompt_of(request):
            return {"action": "vote", "target": 1, "side": side, "words": "I need a moment"}
        return (
            {"action": "propose", "words": "Hats."}
            if "propose(" in prompt_of(request)
            else {"action": "move", "target": 3}
        )

    game = open_game(serve(script=deciding(decide)))
    id = game.start(preset="no-lies", population=4, days=2, seed=1)
    assert finish(game, id).decisions["failed"] == 0
    events = events_of(game, id)
    assert any(event.choice.action == "vote" for event in of_kind(events, "refused"))
    assert not of_kind(events, "vote")


def test_useless_replies_are_covered_by_instinct_and_counted(serve, open_game):
    def script(request, default):
        return (
            "I would rather not."
            if speaker_of(request) != "Hedda Mouat" and isinstance(default, dict)
            else None
        )

    game = open_game(serve(script=script))
    summary = finish(game, game.start(preset="no-lies", population=4, days=1, seed=1))
    assert summary.decisions == {"model": 3, "instinct": 0, "failed": 9}
    assert summary.warnings[0].startswith("Mostly failed")


def test_good_rows_of_a_town_are_kept_and_the_rest_asked_for_again(serve, open_game):
    def script(request, default):
        again = "Try 2" in prompt_of(request)
        if isinstance(default, dict) and "tensions" in default and not again:
            return default | {
                "name": "Firstby",
                "tensions": ["a string", {"text": "Kept.", "topic": "kept"}],
            }
        if isinstance(default, dict) and "more_places" in default:
            return default | {"more_places": ["a string", {"name": "the Well", "kind": "public"}]}
        if isinstance(default, dict) and "given_names" in default:
            return default | {
                "given_names": ["Cy", "Di"] if again else ["Al", None, "", "Bo", "Al"]
            }

    game = open_game(serve(script=script))
    id = game.start(rules=HALF, population=4, days=1)
    finish(game, id)
    state = game.state(id, 0)
    assert (state.town.name, state.town.places[-1].name, state.town.tensions[0].topic) == (
        "Firstby",
        "the Well",
        "kept",
    )
    assert len(state.town.tensions) >= 2
    assert sorted(c.name[:2] for c in state.residents) == ["Al", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("field", ["given_names", "on_rules"])
def test_an_empty_cast_is_a_clear_failure_that_can_be_resumed(field, serve, open_game):
    broken = [True]

    def script(request, default):
        if broken and isinstance(default, dict) and field in default:
            return default | {field: type(default[field])()}

    game = open_game(serve(script=script))
    id = game.start(rules=HALF, population=3, days=1)
    summary = finish(game, id)
    assert (summary.status, summary.cause) == ("paused", "model") and "model" in summary.message
    broken.clear()
    game.resume(id, paced=False)
    assert finish(game, id).status == "completed"


def test_a_rule_that_the_model_skips_is_kept_and_role_played(serve, open_game):
    def script(request, default):
        if isinstance(default, dict) and "rules" in default:
            return {
                "rules": [
                    {"sentences": [2, 3, 9], "clauses": [{"kind": "truth"}, {"kind": "magic"}]}
                ]
            }

    game = open_game(serve(script=script))
    id = game.start(rules="Cats can vote. Never lie. Liars are fined.", population=2, days=1)
    finish(game, id)
    assert [(r.text, r.mark) for r in game.readings(id, 0)] == [
        ("Cats can vote.", "role-played"),
        ("Never lie. Liars are fined.", "partly enforced"),
    ]


def test_prompts_fit_a_small_context_after_100_rounds_of_long_speeches(serve, open_game):
    def script(request, default):
        if isinstance(default, dict) and "action" in default:
            long = {key: f"{default[key]} " * 6 for key in ("words", "thought", "belief")}
            return default | long | {"action": "speak"}

    game = open_game(server := serve(script=script))
    id = game.start(preset="direct-democracy", population=4, days=34, seed=1)
    finish(game, id)
    for _ in range(12):
        game.interview(id, 1, "Tell me more. " * 70)
    assert max(len(prompt_of(r)) / 3.5 + r["max_tokens"] for r in server.requests) < 4096
    assert len(of_kind(events_of(game, id), "reflected")) == 4
    assert game.state(id, 30).citizens[1].goals != game.state(id, 29).citizens[1].goals


def test_an_interview_reaches_the_right_namesake_and_sends_no_turn_twice(serve, open_game):
    game = open_game(server := serve())
    scenario = game.presets()["no-lies"]
    twins = [
        p.model_copy(update={"name": "Sam Lee"}) if p.id in (2, 3) else p for p in scenario.cast
    ]
    id = game.start(scenario=scenario.model_copy(update={"cast": twins}), population=4, days=1)
    finish(game, id)
    first, second = game.interview(id, 3, "Who are you?"), game.interview(id, 3, "And why?")
    system, *turns = server.requests[-1]["messages"]
    assert twins[2].background in system["content"] and twins[1].background not in system["content"]
    assert [turn["content"] for turn in turns] == ["Who are you?", first.answer, "And why?"]
    assert first.answer != second.answer and game.dossier(id, 3).interview == [first, second]
    with pytest.raises(BadInput, match="no such citizen"):
        game.interview(id, 99, "Hello?")


@pytest.mark.parametrize(
    ("code", "language", "name"), [("es", "Spanish", "Begoña"), ("zh", "Chinese", "秀英🌾")]
)
def test_the_story_is_in_the_language_of_the_rules(code, language, name, serve, open_game):
    def script(request, default):
        if isinstance(default, dict) and "language" in default:
            return default | {"language": code}
        if isinstance(default, dict) and "given_names" in default:
            return default | {"given_names": [name, name * 2]}

    game = open_game(server := serve(script=script))
    id = game.start(rules="Nadie puede mentir.", population=2, days=1)
    finish(game, id)
    asked = [prompt_of(r) for r in server.requests if speaker_of(r) or r.get("stream")]
    assert asked and all(f" in {language}" in prompt and name in prompt for prompt in asked)


def test_a_long_memory_is_estimated_forked_and_replayed(serve, open_game):
    game, spent = open_game(serve()), {}
    for long in (False, True):
        asked = {"preset": "no-lies", "population": 6, "days": 5, "seed": 1, "long_memory": long}
        summary = finish(game, game.start(**asked))
        spent[long] = summary.usage.prompt_tokens + summary.usage.completion_tokens
        assert 0.8 < game.estimate(**asked).tokens / spent[long] < 1.25
    assert spent[True] > 1.15 * spent[False]
    assert (
        game.replay(summary.id) == finish(game, game.fork(summary.id, 4)).digest == summary.digest
    )
