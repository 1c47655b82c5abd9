"""The feed on Mastodon, against a mock server on loopback."""

import sys

import pytest

from mirosociety import fediverse
from mirosociety.errors import BadInput, Halt
from mirosociety.settings import Settings
from mirosociety.world.scenario import Cue, Venue
from tests.online.mastodon_mock import Mock
from tests.towns import command, finish

LONG = "@admin " + "word " * 110
SCRIPT = [
    Cue(citizen=3, round=1, action="post", side="for", words=LONG),
    Cue(citizen=4, round=2, action="reply", target=1, side="against", words="No."),
    Cue(citizen=1, round=2, action="like", target=1),
    Cue(citizen=2, round=2, action="repost", target=1),
    Cue(citizen=4, round=3, action="post", words="It was me.", item="anonymous"),
]


@pytest.fixture
def mock():
    server = Mock("shared", "gordon")
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def connect(open_game, mock, monkeypatch):
    def connect(**variables):
        usual = {"URL": mock.url, "TOKENS": "shared 4=gordon"}
        for name, value in (usual | variables).items():
            monkeypatch.setenv(f"MASTODON_{name}", value)
        return open_game()

    return connect


def scripted(game, script=SCRIPT, **options):
    rests = [Cue(citizen=id, action="rest") for id in range(1, 5)]
    feed = Venue(name="feed", parameters={"characters": 500})
    scenario = game.presets()["corporate-crisis"].model_copy(
        update={"arenas": [feed], "script": [*script, *rests]}
    )
    id = game.start(scenario=scenario, population=4, days=1, **options)
    finish(game, id)
    return id


def test_a_dry_run_is_the_default_and_imports_and_sends_nothing(connect, mock, monkeypatch):
    monkeypatch.setitem(sys.modules, "mastodon", None)  # any import of it now fails
    game = connect()
    relayed = game.relay(id := scripted(game))
    assert sorted(errand.verb for errand in relayed.errands) == [
        "boost",
        "like",
        "post",
        "post",
        "reply",
    ]
    assert not relayed.live and mock.log == []
    with pytest.raises(BadInput, match="pip install"):
        connect(LIVE="yes").relay(id)


def test_live_posts_go_once_through_a_rate_limit_and_a_lost_reply(connect, mock, caplog):
    game = connect(LIVE="yes")
    id = scripted(game)
    mock.limited_at, mock.lose_reply_at = 3, 2
    with pytest.raises(Halt, match="HTTP 502"):
        game.relay(id)
    game.relay(id)
    post, reply, unsigned = mock.posted()
    assert post["text"].startswith("Denise Oakes: ＠admin") and 480 < len(post["text"]) <= 500
    assert (reply["text"], reply["account"]["acct"], reply["in_reply_to_id"]) == (
        "No.",
        "gordon",
        post["id"],
    )
    assert (unsigned["text"], unsigned["account"]["acct"]) == ("Anonymous: It was me.", "shared")
    assert sorted(mock.marks) == [("favourite", post["id"]), ("reblog", post["id"])]
    assert mock.log[2] == mock.log[3] == "POST /api/v1/statuses"
    assert "rate limit" in caplog.text
    assert [status["visibility"] for status in mock.statuses.values()] == ["unlisted"] * 4

    mock.log.clear()
    game.replay(id)
    game.resume(id)
    finish(game, fork := game.fork(id, 0))
    with pytest.raises(BadInput, match="dry run"):
        game.relay(fork)
    assert mock.log == []
    assert connect(LIVE="yes").relay(id).errands == [] and len(mock.posted()) == 3


def test_the_timeline_comes_back_page_by_page_as_a_recorded_input(connect, mock):
    game = connect(LIVE="yes")
    answer = Cue(citizen=3, round=1, action="reply", target=1, words="Yes, mine did.")
    id = scripted(game, [answer], held=True)
    asked = mock.add("Did <yours> melt?")
    mock.add("For my followers only.", visibility="private")
    assert game.relay(id).received == 1
    game.step(id)
    finish(game, id)
    for number in range(45):
        mock.add(f"Status {number}.")
    assert game.relay(id).received == 45 and game.relay(id).received == 0
    assert mock.posted()[0]["in_reply_to_id"] == asked["id"]
    game.resume(id, paced=False)
    digest = finish(game, id).digest
    mock.log.clear()
    assert game.replay(id) == digest and mock.log == []
    thread = game.thread(id, 1)
    assert (thread.byline, thread.text, thread.comments) == ("@visitor", "Did <yours> melt?", 1)
    assert game.online(id).boards["feed"].totals["posts"] == 46


def test_a_status_comes_in_once_however_many_of_ours_or_boosts_surround_it(
    connect, mock, monkeypatch
):
    monkeypatch.setattr(fediverse, "MOST_INBOUND", 3)
    game = connect(LIVE="yes")
    id = scripted(game, [], held=True)
    first = mock.add("Hello.")
    assert game.relay(id).received == 1
    mock.boost(first)
    mock.boost(first, mock.accounts["shared"])
    assert game.relay(id).received == 0
    for _ in range(5):
        mock.add("Ours.", mock.accounts["gordon"])
    mock.add("Anyone there?")
    assert game.relay(id).received == 1


def test_what_the_server_will_never_take_holds_up_nothing_and_is_not_called_sent(
    connect, mock, caplog
):
    game = connect(LIVE="yes")
    links = Cue(citizen=1, round=3, action="post", words="http://a.example " * 25)  # 23 each
    id = scripted(game, [*SCRIPT, links])
    mock.refusals = {
        "POST /api/v1/statuses/101/reblog": (403, "This action is not allowed"),
        "POST /api/v1/statuses/101/favourite": (404, "Record not found"),
    }
    assert [errand.verb for errand in game.relay(id).errands] == ["post", "reply", "post"]
    assert "character limit" in caplog.text and "not allowed" in caplog.text
    assert game.relay(id).errands == []


@pytest.mark.parametrize(
    ("refusal", "cause", "said"),
    [
        ((403, "This action is outside the authorized scopes"), "bad-key", "authorized scopes"),
        ((404, "Not Found"), "unreachable", "HTTP 404"),
        ((301, ""), "unreachable", "redirects"),
    ],
)
def test_a_refusal_of_every_post_is_explained_and_loses_none(connect, mock, refusal, cause, said):
    game = connect(LIVE="yes")
    id = scripted(game)
    mock.refusals = {"POST": refusal}
    with pytest.raises(Halt, match=said) as caught:
        game.relay(id)
    mock.refusals = {}
    assert caught.value.cause == cause and len(game.relay(id).errands) == 5


def test_a_wipe_needs_a_second_setting_and_takes_only_what_the_run_posted(connect, mock):
    game = connect(LIVE="yes")
    older = mock.add("From before.", mock.accounts["shared"])
    game.relay(id := scripted(game))
    with pytest.raises(BadInput, match="MASTODON_WIPE"):
        game.wipe_mastodon(id)
    game = connect(LIVE="yes", WIPE="yes")
    assert (game.wipe_mastodon(id), game.wipe_mastodon(id), game.relay(id).errands) == (3, 0, [])
    assert mock.posted() == [older]


def test_it_is_off_in_public_mode_and_says_what_is_wrong_with_a_setting(connect, mock):
    game = connect(LIVE="yes", TOKENS="stale")
    id = scripted(game)
    with pytest.raises(Halt, match="refused a token"):
        game.relay(id)
    game.serving("0.0.0.0")
    with pytest.raises(BadInput, match="public mode"):
        game.relay(id)
    for wrong in ({"MASTODON_LIVE": "yes"}, {"MASTODON_WIPE": "1"}, {"MASTODON_TOKENS": "x=y"}):
        with pytest.raises(BadInput, match=f"{min(wrong)} must be"):
            Settings.of(wrong)


def test_the_command_plays_a_preset_round_by_round(mock):
    mock.add("Hello from outside.")
    process = command(
        "mastodon",
        "--preset",
        "crypto-launch",
        "--population",
        6,
        "--days",
        1,
        MASTODON_URL=mock.url,
        MASTODON_TOKENS="shared",
        MASTODON_LIVE="yes",
    )
    out, err = process.communicate(timeout=120)
    assert process.returncode == 0, err
    assert out.count("received 1 statuses") == 1
    assert out.count("sent post") + out.count("sent reply") == len(mock.posted())
