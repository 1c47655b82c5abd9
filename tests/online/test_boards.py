"""The feed and the forum: who sees what, and what the clauses do to them."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mirosociety.arenas.online.history import entries
from mirosociety.arenas.playbill import playbill
from mirosociety.genesis.scenario_file import ONLINE, preset, read_scenario, write_scenario
from mirosociety.minds.deliberation import question
from mirosociety.store.record import STATE
from tests.online.society import ALL, anything, data, do, idle, society, view, write
from tests.towns import of_kind, play, town

ORDERS = ("time", "engagement", "stance")


def page(state, citizen, board="feed"):
    return data(state, board).account(citizen).page


def prompt(state, citizen):
    return question(view(state, citizen), 0).user


@given(st.integers(0, 10**6), st.sampled_from(ORDERS))
@settings(max_examples=15)
def test_a_muted_or_unfollowed_author_never_reaches_a_timeline(seed, order):
    state = society(seed=seed, arenas=("feed", "forum"), feed={"order": order})
    wild, rng, read = anything(random.Random(seed)), random.Random(seed), Counter()
    for board in ("feed", "forum"):
        for id, account in data(state, board).accounts.items():
            account.muted = [rng.choice([other for other in state.citizens if other != id])]
            account.unfollowed = [account.following.pop()] if account.following else []
    sought = {}

    def choose(view):
        me = view.me.id
        for board in ("feed", "forum"):
            screen = view.sights[board]
            account = screen.account
            for post in screen.known.values():
                assert post.author not in account.muted and post.about not in account.muted
            for post in screen.page if board == "feed" else ():
                # One can still search a person out, and be answered by anyone not muted.
                if post.about != me and sought.get(me) not in ("search", "trends"):
                    read[board] += 1
                    assert post.author not in account.unfollowed
                    followed = {*account.following} & {post.author, *post.sharers}
                    assert followed or order != "time"
        choice = wild(view)
        sought[me] = choice.action
        return choice

    play(state, 24, choose)
    assert read["feed"]


@pytest.mark.parametrize(("action", "undo"), [("mute", "unmute"), ("unfollow", None)])
def test_muting_and_unfollowing_hold_against_a_repost(action, undo):
    state = society(feed={"order": "time"})
    accounts = data(state, "feed").accounts
    accounts[3].following, accounts[5].following = [4, 5], [4]
    do(state, 3, action, write(state, 4, "One."))
    second = write(state, 4, "Two.")
    assert do(state, 5, "repost", second).kind == "repost"
    idle(state)
    assert "Two." not in prompt(state, 3)
    if undo:
        do(state, 3, undo, 4)
        idle(state)
        assert page(state, 3) == [second]


@pytest.mark.parametrize("by_clause", [False, True])
def test_each_order_puts_a_different_post_first(by_clause):
    firsts = {}
    for order in ORDERS:
        state = (
            society({"kind": "ranking", "by": order})
            if by_clause
            else society(feed={"order": order})
        )
        feed = data(state, "feed")
        ids = [
            write(state, author, "Hm.", side=side)
            for author, side in ((5, "for"), (4, "against"), (8, "against"))
        ]
        feed.posts[ids[1]].up = [1, 2, 6, 7]
        feed.account(3).following, feed.account(3).seen = [4, 5, 8], []
        idle(state)
        firsts[order] = ids.index(page(state, 3)[0])
        assert not by_clause or bool(state.statutes[1].bites[0]) == (order != "engagement")
    assert firsts == {"time": 2, "engagement": 1, "stance": 0}


def test_a_thread_with_votes_karma_and_a_takedown_reads_back_from_its_events():
    state = society(forum={"reports": 2})
    events = [do(state, 3, "submit", 1, "for", words="Recall it.")]
    events += [do(state, 4, "comment", 1, "against", words="No.")]
    events += [do(state, 3, "comment", 2, "against", words="Yes.", item="anonymous")]
    events += [do(state, 5, "downvote", 1), do(state, 5, "upvote", 1)]
    events += [do(state, reporter, "forum_report", 2) for reporter in (5, 6)]
    *_, root = entries(reversed(events), state.name)
    (answer,), forum = root.replies, data(state, "forum")
    assert (root.text, root.up, root.down, root.comments) == ("Recall it.", 1, 0, 2)
    assert (answer.removed, answer.text, answer.value < 0) == (True, "", True)
    assert [(e.byline, e.author, e.value > 0) for e in answer.replies] == [
        ("Anonymous", None, True)
    ]
    assert forum.account(3).karma == 1 and 2 not in forum.posts


def test_a_community_is_read_by_its_members_and_found_by_a_search():
    state = society()
    do(state, 3, "new_community", words="burnt worktops")
    post = write(state, 3, "Mine melted.", "submit", 4)
    assert do(state, 4, "submit", 4, words="Me too.").kind == "refused"
    assert page(state, 4, "forum") == []
    do(state, 4, "forum_search", words="MELTED")
    do(state, 5, "subscribe", 4)
    assert page(state, 4, "forum") == [post]
    idle(state)
    assert page(state, 5, "forum") == [post] and page(state, 6, "forum") == []


def test_instinct_can_search_from_a_page_of_wordless_news():
    state = society(arenas=("feed",), feed={"news": [{"day": 1, "text": ""}]})
    idle(state)
    reader = next(id for id in state.citizens if page(state, id))
    search = playbill(state.staging).actions["search"]
    assert search.pick(view(state, reader), state.luck(reader, "search")).words


def test_a_post_is_cut_to_280_characters_and_needs_words():
    state = society()
    assert 270 < len(do(state, 3, "post", words="word " * 100).words) <= 280
    assert do(state, 3, "post", words=" ").kind == "refused"


@pytest.mark.parametrize(
    "clauses", [[], [{"kind": "anonymity"}], [{"kind": "bylines", "names": "hidden"}]]
)
def test_an_unsigned_post_gives_no_name_away(clauses):
    state = society(*clauses)
    post = write(state, 5, "I wrote the memo.", item=None if clauses else "anonymous")
    ties = dict(state.citizens[3].ties)
    assert do(state, 3, "follow", post).kind == "refused"
    assert "Anonymous" in prompt(state, 3)
    do(state, 3, "like", post)
    do(state, 3, "reply", post, "for", words="Brave.")
    assert "Priya" not in prompt(state, 3) + str(state.citizens[3].recent)
    assert state.citizens[3].ties.keys() == ties.keys() and not data(state, "feed").account(5).karma
    assert all(statute.bites[0] for statute in state.statutes.values())


def test_no_anonymous_posts():
    state = society({"kind": "bylines", "names": "required"}, population=20)
    events = play(state, 15)
    assert state.statutes[1].bites[0] and not any("byline" in event.details for event in events)
    free = play(society(population=20), 15)
    assert any("byline" in event.details for event in free)


@pytest.mark.parametrize(
    ("deed", "kinds"),
    [
        ("post", {"post", "reply", "quote", "repost", "submit", "comment"}),
        ("bet", {"buy_yes", "buy_no", "sell_shares"}),
    ],
)
def test_conduct_clauses_stop_or_punish_what_is_done_online(deed, kinds):
    ban = {"kind": "conduct", "action": deed}
    barred = play(society(ban | {"force": "nature"}), 12, anything(random.Random(1)))
    assert not kinds & {event.kind for event in barred}
    watched = play(
        society(ban, {"kind": "watch", "level": "total"}), 12, anything(random.Random(1))
    )
    done = [event for event in watched if event.kind in kinds]
    assert len(of_kind(watched, "punished")) == len(done) > 0


def test_where_nobody_can_lie_nobody_posts_against_their_belief():
    state = society({"kind": "truth", "force": "nature"})
    assert do(state, 3, "post", None, "against", words="It is safe.").kind == "refused"
    post = write(state, 4, "It is safe.", side="against")
    assert do(state, 3, "reply", post, "for", words="Yes.").kind == "refused"
    assert do(state, 3, "reply", post, "against", words="No.").kind == "reply"


@pytest.mark.parametrize(
    "arenas", [["feed"], ["forum"], ["prediction"], ["talk", "town", "politics", *ALL]]
)
@pytest.mark.parametrize("wild", [False, True])
def test_the_arenas_run_alone_and_with_the_town_from_any_snapshot(arenas, wild):
    state = society(arenas=arenas, prediction={"day": 4})

    def mind():
        return anything(random.Random(state.round)) if wild else None

    play(state, 7, mind())
    copy, minds = STATE.validate_json(STATE.dump_json(state)), (mind(), mind())
    events = play(state, 8, minds[0])
    assert play(copy, 8, minds[1]) == events and STATE.dump_json(copy) == STATE.dump_json(state)
    assert {event.kind for event in events} & {"post", "submit", "resolved"}


def test_a_snapshot_does_not_grow_with_the_run():
    state, sizes = society(population=12), []
    for _ in range(3):
        play(state, 25)
        sizes.append(sum(len(data(state, board).model_dump_json()) for board in ("feed", "forum")))
    assert sizes[2] < 1.3 * sizes[0]


@pytest.mark.parametrize("id", ONLINE)
def test_a_preset_argues_in_varied_words_and_its_institutions_in_their_own(id):
    scenario, state = preset(id), town(base=id, population=24, pressure=True)
    assert read_scenario(write_scenario(scenario).encode()) == scenario
    assert [arena.name for arena in playbill(state.staging).arenas] == list(ALL)
    events = play(state, 30)
    written = [event for event in events if "wrote" in event.details and event.actor]
    assert len({event.words for event in written}) > 0.85 * len(written) > 100
    offices = [c for c in state.residents if c.institution]
    assert len(offices) == 2 and "official voice" in prompt(state, offices[0].id)
    for office in offices:
        assert sum(c.role == office.role for c in state.residents) == 1
        said = [event.words for event in written if event.actor == office.id]
        assert said and all(any(line in words for line in office.beliefs) for words in said)
    assert len(of_kind(events, "news")) == 3 and len(of_kind(events, "resolved")) == 1
    assert all(event.kind == "news" for event in events if event.outside)
