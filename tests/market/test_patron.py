"""The Patron, through the engine, the Game and the command line."""

import pytest

from benchmarks.markets import GAMBIT, books, opened
from mirosociety.errors import BadInput
from mirosociety.world.events import spell
from mirosociety.world.inputs import Intervention, Nudge
from tests.game.test_steering import GLACIAL, paused
from tests.hosting.conftest import eventually
from tests.market.test_dealing import BADGER, MAGPIE, SHREW, rest
from tests.towns import call, deciding, finish, of_kind, play, prompt_of, summary_of


def move(name, **arguments):
    told = [arguments["citizen"]] if "citizen" in arguments else []
    nudge = Nudge(arena="market", move=name, arguments=arguments)
    return Intervention(text="A move.", affected=told, effects=[nudge])


def tip(true):
    return move("tip", citizen=SHREW, good="logs", rise=False, true=true)


def test_a_true_tip_moves_the_price_and_pays_a_short():
    state = opened("wood", 1, 0)
    play(state, 4, rest, inputs=[tip(True), move("short", good="logs", amount=100)])
    assert books(state).patron.payoffs == [35] and books(state).patron.purse == 635
    assert all("burned me over logs" in c.core[-1].text for c in state.residents)


def test_a_false_tip_burns_only_those_who_believed_it():
    state = opened("wood", 1, 0)
    play(state, 4, rest, inputs=[tip(False)])
    assert list(books(state).patron.wariness) == [SHREW] and state.prices["logs"] == 10


def test_a_short_that_goes_wrong_pays_the_holders_and_burns_nobody():
    state = opened("wood", 1, 0)
    rise = move("tip", citizen=SHREW, good="logs", rise=True, true=True)
    (cover,) = of_kind(
        play(state, 4, rest, inputs=[rise, move("short", good="logs", amount=100)]), "short"
    )
    assert sum(count for *_, count in cover.moves) == 35
    assert (books(state).patron.purse, books(state).patron.wariness) == (565, {})


def test_a_loan_comes_back_with_interest_or_leaves_a_grudge():
    state = opened("wood", 1, 0)
    loans = [move("lend", citizen=id, amount=100) for id in (SHREW, MAGPIE)]
    play(state, 12, rest, inputs=loans)
    state.citizens[MAGPIE].holdings["money"] = 40
    play(state, 1, rest)
    assert books(state).patron.purse == 600 + 10 - 60
    assert list(books(state).patron.wariness) == [MAGPIE]


def test_a_bribe_silences_the_magpie_and_outrages_the_badger():
    def heat(*inputs):
        state = opened("wood", 1, 0)
        books(state).patron.wariness, books(state).patron.meddled = {MAGPIE: 0.9}, 0
        play(state, 3, rest, inputs=inputs)
        return books(state).patron.heat, books(state).patron.purse

    silenced, outraged = (heat(move("bribe", citizen=id, amount=20)) for id in (MAGPIE, BADGER))
    assert silenced == (0, 580) and outraged[0] > heat()[0] > 0 and outraged[1] == 600


def test_an_inquiry_ends_in_a_fine_and_the_next_in_frozen_assets():
    state = opened("wood", 1, 0)
    verdicts = []
    for _ in range(2):
        books(state).patron.heat, books(state).patron.meddled = 1, state.round
        verdicts += of_kind(play(state, 4, rest), "verdict")
    assert [verdict.moves for verdict in verdicts] == [[(-1, 0, "money", 180)], []]
    (refusal,) = of_kind(play(state, 1, rest, inputs=[GAMBIT]), "refused")
    assert "frozen" in spell(refusal.line, state.name) and not books(state).patron.payoffs


def test_the_meter_moves_as_soon_as_a_move_is_queued_and_foretells_the_payoff(open_game):
    game = open_game(reading_speed=GLACIAL)
    id = paused(game, preset="wood", days=4)
    before = game.market(id).meter
    game.patron(id, "gambit")
    queued = game.market(id).meter
    assert (before.exposure, before.expected, before.heat, before.barred) == (0, 0, 0, "")
    assert (queued.exposure, queued.expected) == (200, before.gambit) and queued.heat > 0
    assert game.market(id, day=0).meter == before
    for name, arguments, complaint in [
        ("gambit", {}, "still playing out"),
        ("short", {"good": "logs", "amount": 401}, "only 400 buttons free"),
        ("short", {"good": "gold", "amount": 5}, "the goods here are hazelnuts"),
        ("short", {"good": "logs"}, "needs “amount”"),
        ("gambit", {"amount": 5}, "takes no “amount”"),
        ("bribe", {"citizen": 9, "amount": 50}, "no such citizen"),
        ("bribe", {"citizen": 5, "amount": 1}, "silence costs"),
        ("rob", {}, "moves are tip"),
        *(
            ("lend", {"citizen": 1, "amount": amount}, "whole number from 1 to 100,000")
            for amount in (-1, 0, 1.5, float("nan"), float("inf"), 10**40, "lots")
        ),
    ]:
        with pytest.raises(BadInput, match=complaint):
            game.patron(id, name, **arguments)
    game.resume(id, paced=False)
    finish(game, id)
    after = game.market(id).meter
    assert after.payoffs == [queued.expected] and after.wary == 5 and after.gambit < before.gambit


def test_a_meddled_run_replays_forks_reports_and_travels_as_a_zip(open_game):
    game = open_game(reading_speed=GLACIAL)
    id = paused(game, preset="wood", days=5)
    assert [*game.shocks(id)] == ["drought", "gold-rush", "bumper-harvest", "tax", "rumour", "fate"]
    for name in game.shocks(id):
        game.shock(id, name)
    game.patron(id, "gambit")
    game.patron(id, "tip", citizen=SHREW, good="logs", rise=True, true=False)
    game.patron(id, "lend", citizen=SHREW, amount=50)
    game.resume(id, paced=False)
    digest = finish(game, id).digest
    assert game.replay(id) == digest == finish(game, game.fork(id, 2)).digest
    board = game.market(id)
    assert len(board.gini) == len(board.listings[0].prices) == 16
    assert game.market(id, 2).listings[0].prices == board.listings[0].prices[:7]
    assert board.orders and all(order.why for order in board.orders)
    assert b"Prices, in buttons" in b"".join(game.export(id, "markdown"))
    assert "honeycombs" in game.interview(id, SHREW, "How much money do you have?").answer
    assert game.market(game.import_run(b"".join(game.export(id, "zip")))) == board


def test_whether_a_tip_is_true_reaches_no_prompt(serve, open_game):
    def prompts(true):
        buy = {"action": "buy", "item": "logs", "amount": 2, "price": 11}
        server = serve(script=deciding(lambda request: buy))
        game = open_game(server, reading_speed=GLACIAL)
        id = game.start(preset="wood", days=2, seed=1, paced=True)
        eventually(lambda: game.status(id).summary.rounds == 3)  # as far as it runs ahead
        landing = game.patron(id, "tip", citizen=SHREW, good="logs", rise=True, true=true).round
        assert landing == 4, "so the run ends before the tip is proved"
        game.resume(id, paced=False)
        assert finish(game, id).decisions["model"] == 30
        game.interview(id, SHREW, "What have you heard?")
        return sorted(map(prompt_of, server.requests))

    told = prompts(True)
    assert any("logs will soon be dear" in prompt for prompt in told)
    assert told == prompts(False)


def test_only_the_owner_plays_the_patron(open_game):
    game = open_game(reading_speed=GLACIAL)
    game.serving("0.0.0.0")
    owner, stranger = (game.visitor(letter * 32) for letter in "ab")
    id = paused(owner, preset="wood")
    with pytest.raises(BadInput):
        stranger.market(id)
    owner.publish(id)
    assert stranger.market(id) == owner.market(id)
    with pytest.raises(BadInput):
        stranger.patron(id, "gambit")
    assert owner.market(id).meter.exposure == 0


def test_a_town_has_no_market_and_the_valley_no_patron(open_game):
    game = open_game(reading_speed=GLACIAL)
    assert game.market(paused(game, population=3)) is None
    valley = paused(game, preset="resource-market")
    assert game.market(valley).meter is None
    with pytest.raises(BadInput, match="no Patron"):
        game.patron(valley, "gambit")


def test_the_command_line_queues_a_move_and_shows_the_market(open_game):
    id = paused(open_game(reading_speed=GLACIAL), preset="wood")
    queued = summary_of(call("patron", id, "short", "--good", "logs", "--amount", 50, "--json"))
    assert queued["meter"]["exposure"] == 50
    out = call("market", id, timeout=60).stdout
    assert "Hob Sluice" in out and "with 50 at stake" in out
