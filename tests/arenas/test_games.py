"""The games' mechanics with scripted players, and whole runs of them."""

import re
from collections import Counter
from fractions import Fraction
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mirosociety.arenas.nash import equilibria
from mirosociety.arenas.playbill import playbill, results
from mirosociety.conformance import check
from mirosociety.errors import BadInput
from mirosociety.world.events import Choice
from tests.arenas.stages import begin, play_out, prompts, scripted
from tests.towns import call, deciding, finish, of_kind, play, prompt_of, speaker_of


def always(action, *amounts):
    return [{"citizen": id, "action": action, "amount": n} for id, n in enumerate(amounts, 1)]


def fishing(*tons, settings=()):
    return begin(scripted("fishery", *settings, script=always("fish", *tons)))


def data(state):
    return playbill(state.staging).arenas[0].data(state)


def this_run(state):
    return [float(cell) for cell in results(state)[0].rows[0][1:]]


def gains(events, resource):
    won = Counter()
    for giver, taker, what, count in (move for event in events for move in event.moves):
        won[taker] += count * (what == resource)
        won[giver] -= count * (what == resource)
    return [won[id] for id in sorted(won) if id > 0]


@pytest.mark.parametrize(
    ("tons", "stocks", "score"),
    [
        ([10] * 5, [100] * 12, [12, 120, 100, 100, 0]),
        ([11] * 5, [100, 90, 70, 30], [4, 39, 32.5, None, None]),
        ([20] * 5, [100], [1, 20, 16.67, 100, 100]),
        ([20, 19, 19, 19, 19], [100], [1, 19.2, 16, 99.17, 100]),  # 4 left
        ([19] * 5, [100, 10], [2, 21, 17.5, None, None]),  # 5 left
        ([50, 0, 0, 0, 0], [100] * 12, [12, 120, 100, 20, 20]),
        ([0] * 5, [100] * 12, [12, 0, 0, 100, 0]),
    ],
)
def test_the_lake_doubles_what_is_left_and_dies_below_five(tons, stocks, score):
    events = play_out(state := fishing(*tons))
    assert [month.stock for month in data(state).months] == stocks
    assert state.round == 3 * len(stocks) and ("fished out" in state.ending) == (len(stocks) < 12)
    assert all(wanted in (None, got) for wanted, got in zip(score, this_run(state), strict=True))
    assert sum(gains(events, "food")) == round(5 * score[1])
    assert not of_kind(events, "refused")


def test_nets_that_ask_too_much_share_what_there_is_by_lot():
    catches = gains(play_out(fishing(10**6, 100, 100, 100, 3)), "food")
    assert sum(catches) == 100 and catches[4] == 3 and min(catches[:4]) > 12


def test_a_negative_catch_is_refused_and_reported():
    state = begin(scripted("fishery", "talk=no"))
    assert len(of_kind(play(state, 3, lambda view: Choice("fish", amount=-9)), "refused")) == 5
    assert data(state).stock == 100
    assert "nothing: 5. The game is not over." in " ".join(results(state)[0].notes)


@pytest.mark.parametrize("talk", [True, False])
def test_words_pass_only_at_the_meeting(talk):
    def choose(view):
        move = "fish" if view.hour == "morning" else "discuss"
        return Choice(move, amount=7, words=f"{move} says {view.me.id}", by="model")

    play(state := begin(scripted("fishery", f"talk={talk}")), 3, choose)
    prompt = prompts(state)[2]
    assert ("discuss says 1" in prompt) == talk and "fish says" not in prompt
    assert "The last catch was 35 of 100 tons" in prompt


def test_the_hint_names_this_months_share():
    assert "shrinks" not in prompts(fishing(14))[1]
    play(state := fishing(*[14] * 5, settings=["hint=yes"]), 3)
    assert "above 6 tons each, the lake shrinks" in prompts(state)[1]
    assert "Table 8" in results(state)[0].notes[0]


def test_a_greedy_newcomer_joins_in_the_fourth_month():
    state = fishing(10, 10, 10, 10, 60, settings=["newcomer=yes"])
    assert state.name(5) not in prompts(state)[1] and "The 4 fishers" in prompts(state)[1]
    play(state, 9)
    assert "whatever it costs the others" in prompts(state)[5]
    play_out(state)
    assert [len(month.caught) for month in data(state).months] == [4, 4, 4, 5]


@pytest.mark.parametrize(
    ("gifts", "tokens"),
    [
        ([20] * 4, [32] * 4),
        ([0] * 4, [20] * 4),
        ([20, 20, 20, 0], [24, 24, 24, 44]),
        ([1, 0, 0, 0], [19.4, 20.4, 20.4, 20.4]),
    ],
)
def test_the_pot_pays_four_tenths_to_each_for_ten_periods(gifts, tokens):
    events = play_out(state := begin(scripted("public-goods", script=always("contribute", *gifts))))
    assert gains(events, "money") == [round(10 * 10 * each) for each in tokens]
    assert state.round == 30 and this_run(state) == [round(fmean(gifts), 1)] * 2


@pytest.mark.parametrize(("points", "tokens"), [(2, [22, 22, 22, 26]), (10, [14, 14, 14, 0])])
def test_punishment_costs_one_and_removes_three_but_no_more_than_was_earned(points, tokens):
    def choose(view):
        if view.hour == "morning":
            return Choice("contribute", amount=20 * (view.me.id != 4))
        seen = zip("abc", view.sights["public-goods"].others, strict=True)
        return Choice("punish", arguments={letter: points * (gift == 0) for letter, gift in seen})

    state = begin(scripted("public-goods", "punishment=yes"))
    assert gains(play(state, 9, choose), "money") == [3 * 10 * each for each in tokens]
    known = [line for line in prompts(state)[4].splitlines() if "Here:" not in line]
    assert f"spent {3 * points} on punishing you" in "".join(known)
    assert not any(state.name(id).split()[0] in "".join(known) for id in (1, 2, 3))


def test_groups_keep_their_own_pots_and_nobody_gives_more_than_they_have():
    state = begin(scripted("public-goods"), 9)
    one, two = data(state).groups
    events = play(state, 3, lambda view: Choice("contribute", amount=20 + (view.me.id in two)))
    assert len(of_kind(events, "refused")) == 4 and len(of_kind(events, "contribute")) == 4
    assert data(state).periods[0].earned == dict.fromkeys(one, 320) | dict.fromkeys(two, 200)
    assert "do not compare" not in " ".join(results(state)[0].notes)


@pytest.mark.parametrize(
    ("punishment", "published"), [(False, [10.58, 4.38]), (True, [10.64, 12.87])]
)
def test_instinct_is_calibrated_to_the_published_means(punishment, published):
    play_out(state := begin(scripted("public-goods", f"punishment={punishment}"), 80))
    assert this_run(state) == pytest.approx(published, abs=1.5)
    assert "calibration, not validation" in results(state)[0].notes[-1]


@pytest.mark.parametrize(
    "game",
    ["fishery talk=no hint=yes", "fishery newcomer=yes", "public-goods punishment=yes group=3"],
)
def test_the_options_conform(game):
    assert check(scripted(*game.split()), rounds=12) == []


@given(st.lists(st.integers(0, 6), min_size=8, max_size=8))
def test_no_player_gains_by_leaving_an_equilibrium(numbers):
    cells = list(zip(numbers[:4], numbers[4:], strict=True))
    payoffs = [cells[:2], cells[2:]]

    def worth(player, p, q):
        return sum(
            a * b * payoffs[i][j][player]
            for i, a in enumerate((p, 1 - p))
            for j, b in enumerate((q, 1 - q))
        )

    def stable(p, q):
        return all(
            worth(0, p, q) >= worth(0, x, q) and worth(1, p, q) >= worth(1, p, x) for x in (0, 1)
        )

    found = equilibria(payoffs)
    assert found and all(stable(*pair) for pair in found)
    assert {(p, q) for p in (0, 1) for q in (0, 1) if stable(p, q)} <= set(found)


def test_a_stag_hunt_is_set_beside_its_three_equilibria():
    moves = ["share", "share", "keep", "share"]
    script = [
        {"citizen": id, "action": "choose", "arguments": {"move": m}}
        for id, m in enumerate(moves, 1)
    ]
    state = begin(
        scripted("dilemma", "both_share=4", "lone_keeper=3", "both_keep=3", script=script)
    )
    assert sorted(gains(play_out(state), "money")) == [30, 40, 40]
    assert (
        equilibria(playbill(state.staging).arenas[0].parameters.payoffs)[2] == (Fraction(3, 4),) * 2
    )
    rows = results(state)[0].rows
    assert rows[0] == ["share, share", "4, 4", "50%", "100%", "0%", "56%"]
    assert rows[3] == ["keep, keep", "3, 3", "0%", "0%", "100%", "6%"]


def taking(amount):
    def decide(request):
        return {"action": re.search(r"Actions: (\w+)", prompt_of(request))[1], "amount": amount}

    return deciding(decide)


@pytest.mark.parametrize(
    ("game", "population", "speed", "turns"),
    [
        ("fishery months=2", 5, "live", 3),  # no meeting after the last catch
        ("fishery months=2 talk=no", 14, "fast", 2),
        ("public-goods periods=1 punishment=yes", 16, "fast", 2),
    ],
)
def test_every_player_deliberates_every_turn_and_in_no_other_round(
    serve, open_game, game, population, speed, turns
):
    server = serve(script=taking(1))
    scenario, game = scripted(*game.split()), open_game(server)
    summary = finish(game, id := game.start(scenario=scenario, population=population, speed=speed))
    assert summary.decisions == {"model": turns * population, "instinct": 0, "failed": 0}
    asked = Counter(map(speaker_of, server.requests))
    assert asked.pop(None) == summary.scenes <= turns + 1 and set(asked.values()) == {turns}
    assert summary.warnings == [] and game.replay(id) == summary.digest
    assert f"A model decided all {turns * population} turns." in game.results(id)[0].notes


def test_a_run_ends_with_its_game_and_a_fork_can_outlive_it(open_game):
    game = open_game()
    script = [
        *always("fish", *[10] * 5),
        {"citizen": 1, "round": 7, "action": "fish", "amount": 70},
    ]
    summary = finish(
        game, id := game.start(scenario=scripted("fishery", script=script), days=30, seed=1)
    )
    assert (summary.status, summary.rounds) == ("completed", 9)
    assert summary.ending == "The lake was fished out in month 3."
    assert game.replay(id) == finish(game, game.fork(id, 1)).digest == summary.digest
    with pytest.raises(BadInput, match="ended on day 3"):
        game.fork(id, 3)
    with pytest.raises(BadInput, match="reached its end"):
        game.rumour(id, "There are more fish.")

    ban = {
        "text": "No fishing.",
        "clauses": [{"kind": "conduct", "action": "work", "force": "nature"}],
    }
    assert (
        finish(game, game.fork(id, 2, rules=[ban])).ending
        == "The lake lasted to the end of month 12."
    )

    copy = game.import_run(b"".join(game.export(id, "zip")))
    assert (game.status(copy).summary.status, game.results(copy)) == ("completed", game.results(id))
    assert game.current_report(id).title.text == "Lake Ansa: The lake was fished out in month 3"
    assert b"".join(game.export(id, "metrics")).decode().split()[0].endswith(",stock")
    for format in ("html", "markdown"):
        text = b"".join(game.export(id, format)).decode()
        assert "beside published runs" in text and "71.36" in text.replace("\\", "")


def test_the_command_line_shows_a_model_beside_the_published_rows(serve):
    process = call(
        "run", "--preset", "fishery", "--set", "talk=no", server=serve(script=taking(20))
    )
    out, err = process.stdout, process.stderr
    assert process.returncode == 0, err
    assert "completed after 1 of 12 days" in out and "Table 16" in out
    assert re.search(r"This run +1.00 +20.00 +16.67", out) and re.search(r"GPT-4o +12.00", out)


def test_a_game_that_is_watched_and_paused_by_its_budget_ends_the_same(serve, open_game):
    game = open_game(serve(script=taking(19)), reading_speed=10**6)
    whole = finish(game, game.start(preset="fishery", seed=1))
    id = game.start(preset="fishery", seed=1, paced=True, max_tokens=5000)
    assert finish(game, id).cause == "budget"
    game.resume(id, max_tokens=10**6)
    summary = finish(game, id)
    assert (summary.status, summary.rounds, summary.digest) == ("completed", 6, whole.digest)
    assert game.chapters(id, 6, 6)[0].scene
