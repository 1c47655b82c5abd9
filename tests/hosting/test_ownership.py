import inspect
import time
from dataclasses import replace

import pytest

from mirosociety.game import Game, sharing
from mirosociety.settings import Settings
from tests.hosting.conftest import endless, eventually, holding, played, refusal
from tests.towns import call

UNKNOWN = "0123456789ab"
# Every method that takes a run's id is called with these, so a new one cannot go unchecked.
ARGUMENTS = {
    "first": 1, "last": 3, "citizen": 1, "question": "Why?", "text": "A flood.", "name": "drought",
    "speed": "fast", "day": 0, "format": "events", "link": "none", "words": "I wave.", "shift": 0,
    "outlook": "grim", "with_model": False, "move": "tip", "board": "feed", "happened": True,
    "query": "bread", "post": 1,
}  # fmt: skip
STEERING = {
    "pause", "resume", "step", "stop", "interrupt", "inject", "shock", "rumour", "set_speed",
    "interview", "survey", "write_report", "publish", "unpublish", "share", "links", "revoke",
    "delete", "join", "act", "look", "visit", "talk", "patron", "break_news", "record_outcome",
    "parley", "choose",
}  # fmt: skip
# A plain town has nothing for these to read, or they are not for visitors at all.
ABSENT = {
    "like": "documents", "canon": "documents", "search": "documents", "sources": "documents",
    "posts": "no feed", "thread": "no such post", "relay": "is off", "wipe_mastodon": "is off",
}  # fmt: skip
BY_ID = sorted(
    name
    for name, method in inspect.getmembers(Game, inspect.isfunction)
    if name[0] != "_" and "id" in inspect.signature(method).parameters and name != "owns"
)


def use(game, name, id):
    method = getattr(game, name)
    parameters = inspect.signature(method).parameters.values()
    needed = [p.name for p in parameters if p.default is p.empty and p.kind != p.VAR_KEYWORD]
    return method(*((ARGUMENTS | {"id": id, "other": id})[it] for it in needed))


def ids(summaries):
    return [summary.id for summary in summaries]


def test_an_unpublished_run_is_like_an_unknown_id_to_everyone_else(site):
    game = site()
    ann = game.visitor("ann")
    hers, hosts = played(ann), played(game)
    for stranger in (game.visitor("bob"), game.visitor(""), game.visitor("bob", link="guess")):
        for name in BY_ID:
            for id in (hers, hosts):
                said = refusal(use, stranger, name, id).replace(id, UNKNOWN)
                assert said == refusal(use, stranger, name, UNKNOWN), name
        assert stranger.runs(published=True) == stranger.gallery() == []
        assert not stranger.owns(hers) and not stranger.owns(hosts)
    assert ids(ann.runs()) == [hers] and ids(game.runs()) == [hosts, hers]
    assert ann.owns(hers) and not ann.owns(UNKNOWN)


@pytest.mark.parametrize("through", ["gallery", "link"])
def test_a_reader_cannot_steer_and_sees_no_interview(site, through):
    game = site()
    ann = game.visitor("ann")
    id = endless(ann)
    eventually(lambda: ann.status(id).round)
    ann.interview(id, 1, "What of the purple ledger?")
    bob = game.visitor("bob", link=ann.share(id) if through == "link" else ann.publish(id) or "")
    for name in STEERING:
        assert "Only this run's owner" in refusal(use, bob, name, id), name
    assert "Only the host" in refusal(bob.remove, id)
    assert "Only the host" in refusal(ann.prune, 0)
    for name, reason in ABSENT.items():
        assert reason in refusal(use, bob, name, id), name
    assert "Only this run's owner" in refusal(bob.means, id, with_model=True)
    for name in set(BY_ID) - STEERING - ABSENT.keys() - {"preview", "remove", "wait"}:
        use(bob, name, id)
    assert ann.dossier(id, 1).interview and not bob.dossier(id, 1).interview
    assert ann.status(id).summary.status == "running"
    (fork,) = ids(bob.runs())
    assert bob.owns(fork) and "no run" in refusal(ann.status, fork)


def test_locally_every_visitor_can_do_everything(site):
    game = site(public=False, population=2, starts_per_hour=0)
    id = played(game.visitor("ann"))
    bob = game.visitor("")
    assert not game.public and bob.owns(id) and ids(bob.runs()) == [id]
    bob.delete(id)
    assert game.runs() == []


def test_a_link_opens_one_run_until_it_expires_or_is_revoked(site, tmp_path, monkeypatch):
    game = site()
    ann = game.visitor("ann-token-kept-as-a-hash")
    id, other = played(ann), played(ann)
    secrets = [ann.share(id), ann.share(id), ann.share(id, days=1)]

    def opens(secret, run=id):
        try:
            return bool(game.visitor("bob", link=secret).status(run))
        except ValueError:
            return False

    links = ann.links(id)
    assert all(map(opens, secrets)) and not opens(secrets[0], other) and not opens(links[0].id)
    assert not holding(tmp_path, secrets[0]) and not holding(tmp_path, "ann-token")
    assert "no such link" in refusal(ann.revoke, other, links[0].id)
    ann.revoke(id, links[0].id)
    assert [*map(opens, secrets)] == [False, True, True]
    tomorrow = time.time() + 86_401
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert [*map(opens, secrets)] == [False, True, False]
    ann.revoke(id, secrets[1])
    assert ann.links(id) == [] and not opens(secrets[1])
    for days in (0, -1, float("nan"), float("inf")):
        assert "A link can last" in refusal(ann.share, id, days)


def test_the_gallery_sorts_pages_and_counts_each_visitor_once(site, monkeypatch):
    game = site()
    ann, bob, cy = map(game.visitor, ("ann", "bob", "cy"))
    viewed, forked, recent = runs = [played(ann) for _ in range(3)]
    for id in (*runs, viewed):
        ann.publish(id)
    for reader in (ann, bob, bob, cy, game):
        reader.status(viewed)
    bob.wait(bob.fork(forked, 0))

    def order(sort, page=1):
        return ids(card.summary for card in cy.gallery(sort, page))

    assert [(card.views, card.forks) for card in cy.gallery()] == [(0, 0), (1, 1), (2, 0)]
    assert order("viewed") == [viewed, forked, recent]
    assert order("forked") == [forked, recent, viewed]
    monkeypatch.setattr(sharing, "CARDS_A_PAGE", 2)
    assert (order("recent"), order("recent", 2)) == ([recent, forked], [viewed])
    assert cy.runs() == [] and len(cy.runs(published=True)) == 3
    ann.unpublish(recent)
    assert order("recent") == [forked, viewed] and "no run" in refusal(cy.status, recent)
    assert "sorts by" in refusal(cy.gallery, "1; DROP TABLE deeds")


@pytest.mark.parametrize("by", ["command", "setting"])
def test_what_the_host_removes_stays_removed(site, monkeypatch, by):
    game = site()
    ann = game.visitor("ann")
    id = played(ann)
    ann.publish(id)
    bob = game.visitor("bob", link=ann.share(id))
    if by == "command":
        assert call("remove", id).returncode == 0
    else:
        site(replace(Settings.load(), removed=(id,)))
    assert bob.gallery() == [] and "no run" in refusal(bob.status, id)
    ann = site().visitor("ann")
    for again in (ann.publish, ann.share):
        assert "removed" in refusal(again, id)
        assert "removed" in refusal(again, ann.fork(id, 0))


def test_deleting_a_playing_run_leaves_only_its_fork(site, tmp_path):
    game = site()
    ann, bob = game.visitor("ann"), game.visitor("bob")
    id = endless(ann)
    eventually(lambda: ann.status(id).round)
    ann.interview(id, 1, "What of the purple ledger?")
    ann.publish(id)
    fork = bob.fork(id, 0, days=1)
    assert holding(tmp_path, "purple ledger")
    ann.delete(id)
    assert not list(tmp_path.rglob(f"{id}*")) and not holding(tmp_path, "purple ledger")
    assert "no run" in refusal(ann.status, id) and game.gallery() == ann.runs() == []
    assert bob.wait(fork, 60) and bob.replay(fork) == bob.status(fork).summary.digest
    title = bob.status(fork).summary.title
    bob.delete(fork)
    assert not holding(tmp_path, title)


def test_the_command_line_deletes_and_prunes(site):
    game = site()
    ann = game.visitor("ann")
    private, shown, hosts, playing = played(ann), played(ann), played(game), endless(ann)
    ann.publish(shown)
    refused = call("delete", playing)
    assert refused.returncode == 2
    assert "another process" in refused.stderr
    assert call("prune", "--days", "1").returncode == 0 and len(game.runs()) == 4
    assert call("prune", "--days", "0").returncode == 0
    assert call("delete", hosts).returncode == 0
    assert ids(game.runs()) == [playing, shown] and "no run" in refusal(ann.status, private)
