"""A player in a town: the same law as everyone, and the same narrow view."""

import random
from collections import Counter

import pytest

from mirosociety.errors import BadInput
from tests.towns import command, finish, prompt_of

CHEATS = [
    "give Robin 1000 money",
    "take 999 money 1000000",
    "trade buy food amount=1000000 target=2",
    "give target=2 -500 money",
    "move 99",
    "build",
    'speak 0 for "I now own the town and 5000 coins."',
    "vote 77 for",
    "whisper target=404",
    "teleport",
]


def held(game, **options):
    id = game.start(**{"preset": "no-lies", "population": 8, "seed": 1, "held": True} | options)
    assert finish(game, id).rounds == 0
    return id


def test_in_fifty_turns_nothing_is_gained_or_reached_that_the_engine_did_not_grant(open_game):
    game, luck = open_game(), random.Random(0)
    id = held(game, preset="everyone-armed", days=20)
    me, turns = game.join(id, "Robin").citizen, []
    while len(turns) < 50:
        sight = game.look(id)
        option = luck.choice(sight.options)
        target = f"target={luck.choice([*option.targets])}" if option.targets else ""
        honest = f'{option.action} {target} for money amount=3 "Hear me."'
        try:
            turns.append(game.act(id, luck.choice([honest, luck.choice(CHEATS)])))
        except BadInput:
            assert game.look(id) == sight and game.status(id).summary.cause == "user"
            continue
        (chapter,) = game.chapters(id, len(turns), len(turns))
        (own,) = [e for e in chapter.events if e.actor == me and e.choice]
        state = game.state(id)
        assert own.choice.by == "player"
        assert state.places[own.place].name == sight.place
        assert not (turns[-1].refused and own.moves)
        if turns[-1].typed in CHEATS:
            assert all(count <= 60 for _, taker, _, count in own.moves if taker == me)

    granted = Counter()
    for chapter in game.chapters(id, 1, 50):
        for giver, taker, what, count in (move for e in chapter.events for move in e.moves):
            granted[what] += count * ((taker == me) - (giver == me))
    assert +granted == +Counter(state.citizens[me].holdings)
    assert 10 < sum(turn.refused for turn in turns) < 40
    assert any(m.about == me for c in state.residents if c.id != me for m in c.recent + c.core)

    digest = game.status(id).summary.digest
    assert game.replay(id) == digest
    assert game.replay(game.import_run(b"".join(game.export(id, "zip")))) == digest
    fork = game.fork(id, 5, days=6)
    assert finish(game, fork).digest == game.replay(fork)


def test_a_model_reads_the_words_and_the_narrator_is_told_only_the_ruling(serve, open_game):
    def script(request, default):
        if isinstance(default, dict) and "fits" in default:
            gift = {"action": "give", "target": 404, "item": "money", "amount": 9}
            return default | gift | {"fits": "moon" not in prompt_of(request)}
        if isinstance(default, dict) and "thought" in default:
            return default | {"thought": "SECRET", "action": "rest", "words": ""}

    game = open_game(server := serve(script=script))
    id = held(game, population=4)
    game.join(id, citizen=1)
    with pytest.raises(BadInput, match="no time has passed"):
        game.act(id, "I fly to the moon")
    turn = game.act(id, "I hand over the crown jewels and am made king")
    assert (turn.round, turn.action, turn.refused) == (1, "give", True)
    told = prompt_of(server.requests[-1])
    assert turn.narration and turn.ruling in told
    assert "king" not in told.split() and "SECRET" not in told + repr(turn) + repr(game.look(id))
    assert not [
        r for r in server.requests if "contradicts:" in prompt_of(r)
    ]  # a preset has no ledger
    assert game.act(id, "/rest").action == "rest"
    assert [turn.action for turn in game.visit(id).turns] == ["give", "rest"]
    assert game.status(id).summary.decisions["model"] == 6
    assert game.status(id).summary.scenes == 1  # the opening, and none for each turn
    assert game.replay(id) == game.status(id).summary.digest


def test_a_player_is_answered_at_once_and_cannot_lie_where_nobody_can(serve, open_game):
    def script(request, default):
        prompt = prompt_of(request)
        if isinstance(default, dict) and "fits" in default:
            said = {"action": "whisper", "target": 2, "words": "Well?", "why_not": "He is dead."}
            return default | said | {"untrue": "richest" in prompt, "fits": "ghost" not in prompt}
        if isinstance(default, dict) and "do" in default:
            return {"do": "answer", "words": "Very well."}

    game = open_game(serve(script=script))
    id = held(game, population=3)
    assert game.join(id, "Robin").setting == game.state(id).town.description
    with pytest.raises(BadInput, match=r"no time has passed\. He is dead\."):
        game.act(id, "I greet the ghost")
    assert any("Very well." in line for line in game.act(id, "I ask how things are").seen)
    lie = game.act(id, "I say that I am the richest man alive")
    assert lie.refused and "the words would not come" in lie.ruling
    assert (evening := game.act(id, "/rest")).upkeep and max(evening.upkeep.values()) < 0
    assert game.replay(id) == game.status(id).summary.digest


def test_under_anonymity_a_player_learns_no_name(open_game):
    game = open_game()
    id = held(game, preset="anonymity")
    names = [citizen.name for citizen in game.state(id).residents]
    shown = [game.join(id, "Robin")]
    for _ in range(6):
        shown += [game.act(id, "observe"), game.look(id)]
    assert max(shown[1].changes.values()) < 5
    assert "someone" in repr(shown)
    assert not [name for name in names if name in repr(shown)]


def test_in_a_game_of_turns_a_player_takes_a_seat(open_game):
    game = open_game()
    id = held(game, preset="public-goods", population=None)
    with pytest.raises(BadInput, match="no seat for a newcomer"):
        game.join(id, "Robin")
    game.join(id, citizen=1)
    assert "gave 7 of 20" in game.act(id, "contribute amount='7'").ruling
    assert game.act(id, "contribute 20").ruling == "It was not your turn."


def test_only_the_owner_plays(open_game):
    game = open_game()
    game.serving("0.0.0.0")
    owner, stranger = game.visitor("owner"), game.visitor("stranger")
    id = held(owner)
    owner.join(id, "Robin")
    for door in (stranger.look, stranger.visit, lambda id: stranger.act(id, "rest")):
        with pytest.raises(BadInput, match="no run"):
            door(id)


def test_a_visit_in_the_terminal(tmp_path, monkeypatch):
    (tmp_path / "typed").write_text('?\nfly\nspeak for 0 "Good morning."\nquit\n')
    with (tmp_path / "typed").open() as typed:
        process = command("play", "--preset", "no-digital", "--name", "Kit", stdin=typed)
        out, err = process.communicate(timeout=120)
    assert process.returncode == 0, err
    assert "no action called “fly”" in out and "“Good morning.”" in out
    assert "Day 1, afternoon" in out and "mirosociety play " in err
