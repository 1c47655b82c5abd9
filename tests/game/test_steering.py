"""Pausing, pacing, injecting, scrubbing and forking."""

import sqlite3
import time
import zlib
from contextlib import closing
from itertools import pairwise

import pytest

from mirosociety.errors import BadInput
from tests.game.test_model_runs import events_of
from tests.towns import deciding, finish, of_kind, prompt_of, speaker_of

GLACIAL = 1e-6  # a reader who never finishes a round


def paused(game, **options):
    """A run that has shown its first round and waits."""
    id = game.start(**{"preset": "no-lies", "seed": 1, "paced": True} | options)
    while not game.status(id).round:
        time.sleep(0.01)
    game.pause(id)
    game.wait(id)
    return id


def reading(effects=(), **fields):
    def script(request, default):
        if isinstance(default, dict) and "decree" in default:
            return {"who": "everyone", "effects": list(effects)} | fields
        if isinstance(default, dict) and "rules" in default:
            return {"rules": [{"sentences": [1], "clauses": [{"kind": "curfew"}]}]}

    return script


@pytest.mark.parametrize("with_model", [False, True])
def test_the_engine_waits_for_the_reader_who_can_step_and_stop(with_model, serve, open_game):
    game = open_game(serve() if with_model else None, reading_speed=GLACIAL)
    id = game.start(preset="no-lies", paced=True)
    while game.status(id).summary.rounds < 3:
        time.sleep(0.01)
    assert not game.wait(id, 0.3)
    assert (game.status(id).round, game.status(id).summary.rounds, game.state(id).round) == (
        1,
        3,
        1,
    )
    assert len(game.chapters(id, 1, 9)) == 1
    game.pause(id)
    for round in (2, 3, 4):
        game.step(id)
        assert (finish(game, id).status, game.status(id).round) == ("paused", round)
        assert bool(game.chapters(id, round, round)[0].scene) == with_model
    game.stop(id)
    assert game.runs()[0].status == "stopped"
    with pytest.raises(BadInput, match="stopped"):
        game.resume(id)


def test_pacing_and_pausing_change_nothing(open_game):
    game = open_game(reading_speed=GLACIAL)
    id = paused(game, days=5)
    game.resume(id, paced=False)
    assert (
        finish(game, id).digest == finish(game, game.start(preset="no-lies", seed=1, days=5)).digest
    )


def test_two_processes_cannot_play_one_run(open_game):
    one, other = open_game(reading_speed=GLACIAL), open_game()
    id = one.start(preset="no-lies", paced=True)
    with pytest.raises(BadInput, match="another process"):
        other.resume(id)


def test_an_interview_on_instinct_answers_from_real_beliefs_and_memories(open_game):
    game = open_game()
    id = game.start(preset="no-lies", days=5, seed=1)
    finish(game, id)
    citizen = game.state(id).citizens[1]
    assert citizen.beliefs[0] in game.interview(id, 1, "What about the rules?").answer
    answers = [game.interview(id, 1, "Anything else?").answer for _ in range(2)]
    assert answers[0] != answers[1]
    assert any(memory.text in answers[0] for memory in citizen.recent + citizen.core)
    assert game.dossier(id, 1, day=2).interview == []
    assert len(game.survey(id, "Are you happy?", day=2)) == 25


def test_an_injected_fact_reaches_exactly_those_affected_then_spreads_by_speech(serve, open_game):
    fact = "The well is full of quicksilver."

    def script(request, default):
        speak = deciding(
            lambda r: (
                {"action": "speak", "side": "none", "words": "Quicksilver, I hear!"}
                if fact in prompt_of(r)
                else None
            )
        )
        return reading(who="named", named=[2, 5, 99])(request, default) or speak(request, default)

    game = open_game(server := serve(script=script), reading_speed=GLACIAL)
    id = paused(game, days=3)
    injection, state = game.inject(id, fact), game.state(id)
    assert injection.round <= game.status(id).round + 3
    assert injection.effects == [f"Affects {state.name(2)}, {state.name(5)}."]
    game.resume(id, paced=False)
    summary = finish(game, id)
    knowing = [
        speaker_of(r)
        for r in server.requests
        if speaker_of(r) and "quicksilver" in prompt_of(r).lower()
    ]
    assert set(knowing[:2]) == {state.name(2), state.name(5)} < set(knowing)
    assert of_kind(events_of(game, id), "intervention")[0].witnesses == [2, 5]
    assert game.replay(id) == summary.digest


def test_a_rumour_needs_no_model_and_can_be_traced(open_game):
    game = open_game(reading_speed=GLACIAL)
    id = paused(game, days=6)
    game.rumour(id, "Hedda Mouat waters the ale.", to=[2, 3, 4])
    game.resume(id, paced=False)
    finish(game, id)
    (claim,) = (
        c for c in game.state(id).claims.values() if c.line == ["Hedda Mouat waters the ale."]
    )
    assert claim.subject == 1 and [who for who, source in claim.trail.items() if not source] == [
        2,
        3,
        4,
    ]
    assert len(claim.trail) > 3 and all(
        source in claim.trail for source in claim.trail.values() if source
    )


def test_a_drought_makes_food_dearer_than_in_its_control(open_game):
    game = open_game(reading_speed=GLACIAL)
    drought, control = paused(game, days=8, pressure=False), paused(game, days=8, pressure=False)
    assert "25% of its usual food" in game.shock(drought, "drought").effects[1]
    for id in (drought, control):
        game.resume(id, paced=False)
        finish(game, id)
    assert game.state(drought).prices["food"] > 1.3 * game.state(control).prices["food"]
    with pytest.raises(BadInput, match="reached its end"):
        game.shock(drought, "drought")


def test_fast_deliberates_less_and_narrates_only_now_and_then(serve, open_game):
    game = open_game(serve())
    id = game.start(preset="no-lies", days=12, speed="fast", seed=1)
    summary, chapters = finish(game, id), game.chapters(id, 1, 36)
    assert 2 * 33 <= summary.decisions["model"] <= 3 * 36
    narrated = [chapter.round for chapter in chapters if chapter.scene]
    assert len(narrated) < 9 and max(b - a for a, b in pairwise(narrated)) <= 9
    assert any(chapter.quiet for chapter in chapters)
    week = [e.actor for c in chapters[15:] for e in c.events if e.choice and e.choice.by == "model"]
    assert len(set(week)) == 25
    assert game.replay(id) == summary.digest


def test_jump_runs_to_the_next_event_of_note_and_goes_live(open_game):
    game = open_game(reading_speed=GLACIAL)
    id = paused(game)
    game.set_speed(id, "jump")
    game.resume(id)
    while (
        game.status(id).summary.speed == "fast"
        or game.status(id).summary.rounds < game.status(id).round + 2
    ):
        time.sleep(0.01)
    landed = game.status(id).round
    assert [
        c.round for c in game.chapters(id, 4, landed) if any(e.weight >= 0.8 for e in c.events)
    ] == [landed]
    assert game.marks(id)[-1].round == landed


@pytest.mark.parametrize("speed", ["live", "fast"])
def test_an_unchanged_fork_ends_on_its_parents_digest_and_pays_nothing(speed, serve, open_game):
    game = open_game(server := serve())
    parent = game.start(preset="meritocracy", days=4, seed=1, speed=speed)
    digest, calls = finish(game, parent).digest, len(server.requests)
    for day in (0, 2, 4):
        fork = finish(game, game.fork(parent, day))
        assert (fork.status, fork.digest, fork.usage.calls) == ("completed", digest, 0)
        assert game.replay(fork.id) == digest
    assert len(server.requests) == calls
    assert game.compare(parent, fork.id).parting == (None, None)
    assert [run.parent for run in game.lineage(fork.id)] == [None, parent, parent, parent]


def test_a_fork_knows_nothing_of_the_days_after_it(serve, open_game):
    script = deciding(
        lambda r: {"action": "speak", "words": "Zebras!"} if "Zebras" in prompt_of(r) else None
    )
    game = open_game(server := serve(script=script), reading_speed=GLACIAL)
    parent = paused(game, days=3, population=6)
    for _ in range(2):
        game.step(parent)
        game.wait(parent)
    game.rumour(parent, "Zebras are coming.")
    game.resume(parent, paced=False)
    before = finish(game, parent)
    server.requests.clear()
    fork = finish(game, game.fork(parent, 1))
    assert server.requests and not any(
        "Zebras" in prompt_of(request) for request in server.requests
    )
    with closing(sqlite3.connect(game.settings.database_dir / "runs" / f"{fork.id}.sqlite")) as db:
        replies = [zlib.decompress(text) for (text,) in db.execute("SELECT text FROM replies")]
        assert replies and not any(b"Zebras" in reply for reply in replies)
        assert not db.execute("SELECT * FROM inputs").fetchall()
    assert game.status(parent).summary == before


def test_a_fork_in_words_alters_rules_people_and_places(serve, open_game):
    effects = [
        {"kind": "abolition", "rule": 1},
        {"kind": "departure", "citizen": 2},
        {"kind": "departure", "citizen": 999},
        {"kind": "arrival", "name": "Nova Kay", "role": "spy"},
        {"kind": "trait", "citizen": 1, "trait": "honesty", "value": 0},
        {"kind": "conversion", "citizen": 1, "temperament": "resister", "belief": "Down with it."},
        {"kind": "opening", "name": "the Pit", "place": "social"},
        {"kind": "closure", "place": 2, "days": 9},
    ]
    game = open_game(serve(script=reading(effects, decree="Home by dark.")))
    parent = game.start(preset="no-lies", days=3, population=8, seed=1)
    finish(game, parent)
    fork = finish(game, game.fork(parent, 1, "Change everything."))
    state = game.state(fork.id)
    assert (
        fork.status == "completed"
        and len(fork.change) == 10
        and "Nova Kay arrives" in " ".join(fork.change)
    )
    assert (
        state.citizens[2].gone
        and state.citizens[9].name == "Nova Kay"
        and state.citizens[9].deliberated
    )
    assert state.citizens[1].traits.honesty == 0 and state.citizens[1].beliefs[0] == "Down with it."
    assert [statute.rule.text for statute in state.in_force][2] == "Home by dark."
    assert not any(event.place == 2 for event in events_of(game, fork.id) if event.round > 3)
    comparison = game.compare(parent, fork.id)
    assert (comparison.parting[1].round, comparison.parting[1].text) == (4, "Change everything.")
    assert {fate.citizen for fate in comparison.fates[:2]} == {2, 9}
    assert game.replay(fork.id) == fork.digest
    assert game.interview(fork.id, 2, "Where are you?").answer


def test_a_fork_from_the_editor_needs_no_model(open_game):
    game = open_game()
    parent = game.start(preset="full-communism", days=20, seed=1)
    finish(game, parent)
    fork = finish(game, game.fork(parent, 2, rules=[]))
    assert fork.change[0].startswith("A rule ends")
    assert fork.metrics["gini"] > game.status(parent).summary.metrics["gini"]


@pytest.mark.parametrize("day", [-1, 3, 1.5])
def test_a_day_outside_the_run_is_refused(day, open_game):
    game = open_game()
    id = game.start(preset="no-lies", days=2)
    finish(game, id)
    for call in (game.fork, game.state):
        with pytest.raises(BadInput, match="from 0 to 2"):
            call(id, day)
    assert len(game.runs()) == 1


def test_a_slow_model_deliberates_less_while_someone_watches(serve, open_game, monkeypatch):
    monkeypatch.setattr("mirosociety.runner.playing.WATCHABLE", 1e-6)
    game = open_game(serve(), reading_speed=1e9)
    watched, unwatched = (
        finish(game, game.start(preset="no-lies", days=1, paced=p)) for p in (True, False)
    )
    assert (watched.decisions["model"], unwatched.decisions["model"]) == (8 + 2 + 2, 24)
    assert game.replay(watched.id) == watched.digest


@pytest.mark.parametrize(
    "order",
    [
        {"preset": "meritocracy", "days": 4},
        {"rules": "No hats.", "population": 6, "days": 4},
        {"preset": "no-lies", "speed": "fast"},
        {"preset": "wood", "days": 2},
        {"preset": "crypto-launch", "population": 6, "days": 2},
        {"preset": "dilemma", "days": 30},
        {"preset": "fishery", "days": 2},
        {
            "preset": "no-lies",
            "population": 6,
            "days": 2,
            "arenas": ["talk", "town", "feed", "forum"],
        },
    ],
)
def test_the_estimate_of_cost_is_within_a_quarter(order, serve, open_game):
    game = open_game(settings=serve().settings(input_price=1, output_price=4))
    estimate, usage = game.estimate(**order), finish(game, game.start(**order, seed=1)).usage
    assert estimate.tokens == pytest.approx(usage.prompt_tokens + usage.completion_tokens, rel=0.25)
    assert estimate.dollars == pytest.approx(usage.dollars, rel=0.25)
    assert not estimate.over_budget and game.estimate(**order, max_dollars=0.01).over_budget


def test_an_estimate_takes_what_a_start_takes(serve, open_game):
    game, town = open_game(serve()), ["talk", "town", "politics"]
    usual, more = (game.estimate(preset="no-lies", arenas=it) for it in (town, [*town, "feed"]))
    assert game.estimate(preset="no-lies").tokens == usual.tokens < more.tokens
    for call in (game.start, game.estimate):
        with pytest.raises(TypeError, match="no argument 'dayz'"):
            call(preset="no-lies", dayz=2)
        with pytest.raises(BadInput, match="no arena called “moon”"):
            call(preset="no-lies", arenas=["moon"])
    assert game.runs() == []


def test_a_quick_model_at_fast_records_no_change_of_pace(serve, open_game, monkeypatch):
    monkeypatch.setattr("mirosociety.runner.playing.WATCHABLE", 1e6)
    game = open_game(serve(), reading_speed=1e9)
    id = game.start(preset="no-lies", days=3, speed="fast", paced=True)
    assert finish(game, id).status == "completed"
    assert game.record(id).paces() == []
