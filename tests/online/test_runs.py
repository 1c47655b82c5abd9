"""Societies online through Game and the command line."""

import json
import random
import re

import pytest

from mirosociety.errors import BadInput
from mirosociety.game import FORMATS
from tests.towns import call, deciding, finish, prompt_of, summary_of


def crisis(game, **options):
    id = game.start(
        **{"preset": "corporate-crisis", "population": 12, "days": 6, "seed": 1} | options
    )
    finish(game, id)
    return id


def test_any_day_can_be_read_as_it_then_stood(open_game):
    game = open_game()
    id, short = crisis(game), crisis(game, days=2)
    assert game.online(id, 2) == game.online(short) != game.online(id)
    assert game.posts(id, "forum", 2) == game.posts(short, "forum")
    assert game.profile(id, 3, 2) == game.profile(short, 3)
    assert game.online(id, 0).boards["feed"].totals == {} and game.posts(id, "feed", 0) == []

    for board in ("feed", "forum"):
        threads = []
        while page := game.posts(id, board, before=threads[-1].id if threads else None):
            threads += page
        totals = game.online(id).boards[board].totals
        assert len(threads) == totals["posts"]
        assert sum(thread.comments for thread in threads) == totals["replies"]
        old = next(thread for thread in reversed(threads) if thread.replies)
        assert str(old.id) not in game.state(id).arenas[board].posts and old.day < 4
        assert game.thread(id, old.replies[0].id) == old
    found = game.posts(id, "feed", query="courier VIDEO")
    assert [entry.kind for entry in found if entry.byline == "The Mills Courier"] == ["news"]
    assert {entry.community for entry in game.posts(id, "forum", community=1)} == {1}
    profile = game.profile(id, 1)
    assert profile.institution and profile.member.followers == len(profile.followers) > 5
    assert {entry.author for entry in profile.posts} == {1}
    for wrong in (lambda: game.thread(id, 10**6), lambda: game.posts(id, "prediction")):
        with pytest.raises(BadInput):
            wrong()


def test_news_a_fork_a_replay_and_every_export(open_game):
    game = open_game()
    control, id = crisis(game, days=3), crisis(game, days=3, held=True)
    with pytest.raises(BadInput, match="shift from -1 to 1"):
        game.break_news(id, "Tests clear the K9.", -2)
    assert "-0.6" in game.break_news(id, "Tests clear the K9.", -0.6).effects[1]
    game.resume(id, paced=False)
    digest = finish(game, id).digest
    verdict = game.online(id).verdict
    assert (verdict.direction, verdict.call) == ("against", False)
    assert verdict.probability < game.online(control).verdict.probability
    assert game.replay(id) == digest == finish(game, game.fork(id, 1)).digest

    by_time = [{"text": "By time.", "clauses": [{"kind": "ranking", "by": "time"}]}]
    fork = game.fork(id, 1, rules=by_time)
    finish(game, fork)
    assert game.posts(fork, "feed", 1) == game.posts(id, "feed", 1)
    assert game.readings(fork)[-1].clauses[0].bites

    game.write_report(id)
    files = {format: b"".join(game.export(id, format)) for format in FORMATS}
    assert b"probability" in files["metrics"]
    assert game.online(game.import_run(files["zip"])) == game.online(id)


def test_only_an_owner_records_the_outcome_and_only_the_gallery_counts(open_game):
    game = open_game()
    game.serving("0.0.0.0")
    owner, stranger = game.visitor("a" * 32), game.visitor("b" * 32)
    ids = [crisis(owner, days=1, seed=seed) for seed in range(3)]
    with pytest.raises(BadInput):
        stranger.online(ids[0])
    for id, right in zip(ids, (True, False, True), strict=True):
        owner.record_outcome(id, owner.online(id).verdict.call == right)
    assert stranger.tally() == (0, 0)
    for id in ids:
        owner.publish(id)
    assert stranger.tally() == (2, 1) and stranger.online(ids[0]).happened is not None
    for steer in (
        lambda: stranger.record_outcome(ids[0], True),
        lambda: stranger.break_news(ids[0], "x", 0),
    ):
        with pytest.raises(BadInput, match="owner"):
            steer()
    owner.record_outcome(ids[0], None)
    owner.delete(ids[1])
    assert stranger.tally() == (1, 0)
    with pytest.raises(BadInput, match="once the run has ended"):
        owner.record_outcome(crisis(owner, held=True), True)


def test_typed_rules_go_online_and_the_model_sets_the_question(open_game, serve):
    terms = {"topic": 2, "question": "Will it pass by 1 May?", "percent": 30, "pros": ["Do it."]}
    server = serve(script=lambda _, usual: usual | terms if "percent" in usual else None)
    game = open_game(server)
    with pytest.raises(BadInput, match="no arena called “blog”"):
        game.start(rules="No hats.", arenas=["blog"])
    id = game.start(
        rules="No hats.", arenas=["feed", "prediction"], population=8, days=3, instinct=True
    )
    finish(game, id)
    overview = game.online(id)
    assert (overview.verdict.question, overview.verdict.topic) == (
        terms["question"],
        game.topics(id)[2],
    )
    assert overview.course[0].probability == pytest.approx(0.3, abs=0.001)
    assert overview.market.outcome is not None and game.posts(id, "feed", query="Do it.")


def test_200_citizens_for_40_rounds_stay_within_1600_tokens_a_decision(open_game, serve):
    rng = random.Random(1)

    def decide(request):
        """Writes at full length, so that timelines and memories are as heavy as they get."""
        read = re.findall(r"^(\d+) \w", prompt_of(request), re.MULTILINE) or [0]
        action = rng.choice(["post", "reply", "submit", "comment", "buy_yes", "mute"])
        target = 0 if action == "submit" else int(rng.choice(read))
        return {"action": action, "target": target, "words": f"{rng.random()} {'kettles ' * 30}"}

    server = serve(script=deciding(decide))
    game = open_game(server)
    summary = finish(
        game, game.start(preset="corporate-crisis", population=200, days=14, seed=1, speed="fast")
    )
    asked = [request for request in server.requests if "buy_yes" in json.dumps(request)]
    assert summary.rounds >= 40 and len(asked) == summary.decisions["model"] >= 70
    schema = json.dumps(asked[0]["response_format"], separators=(",", ":"))
    most = max(len(prompt_of(request) + schema) / 4 for request in asked)
    assert most <= 1600


def test_the_command_line():
    def output(*arguments, exit_code=0):
        process = call(*arguments, timeout=120)
        assert process.returncode == exit_code, process.stderr
        return process.stdout + process.stderr

    arenas = ("--arena", "town", "--arena", "feed", "--arena", "prediction")
    id = summary_of(call("run", "--preset", "no-lies", *arenas, "--days", 2, "--json"))["id"]
    assert "The run called it" in output("outcome", id, "yes")
    summed = output("online", id)
    assert "than against on day 2?" in summed and "In reality: yes" in summed
    assert "no forum" in output("posts", id, "--board", "forum", exit_code=2)
