"""The report from the record alone."""

import json
from dataclasses import asdict

import pytest

from mirosociety.errors import BadInput
from mirosociety.report.shape import NOT_A_FORECAST
from mirosociety.world.events import spell
from tests.report.conftest import game_on
from tests.towns import call, finish, summary_of


def citations(data):
    if isinstance(data, dict):
        yield from [data["cites"]] if "cites" in data and "by" in data else []
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from citations(item)


def test_it_agrees_with_the_record(game):
    id = game.start(preset="everyone-armed", days=65, seed=2)
    finish(game, id)
    assert game.report(id) is None
    report = game.write_report(id)
    assert game.report(id) == report

    state = game.state(id)
    events = {e.id: e for chapter in game.chapters(id, 1, 195) for e in chapter.events}
    claims = list(citations(asdict(report)))
    assert len(claims) > 20
    assert all(cites and set(cites) <= report.moments.keys() for cites in claims)
    for moment in report.moments.values():
        assert moment.text == spell(events[moment.id].line, state.name)
    kinds = [event.kind for event in events.values()]
    assert [(p.first_day, p.last_day) for p in report.periods] == [(1, 30), (31, 60), (61, 65)]
    assert len(report.laws) == kinds.count("passed")
    assert len(report.factions) == kinds.count("founded") + kinds.count("split")
    living = {group.name: group.peak for group in report.factions if not group.ended_day}
    assert living == {faction.name: faction.peak for faction in state.factions.values()}
    assert {s.name: s.values[-1] for s in report.series} == game.status(id).summary.metrics
    ends = {line.citizen: line.values[-1] for line in report.stances if line.values[-1] is not None}
    assert ends == {citizen.id: citizen.stances[0].value for citizen in state.residents}
    assert (report.day, report.model_share, report.notice) == (65, 0, NOT_A_FORECAST)


def test_it_covers_what_the_reader_has_seen_and_goes_stale(game):
    id = game.start(preset="no-lies", population=2, days=5, paced=True)
    game.interrupt(id)
    while game.status(id).round < 1:
        game.step(id)
        game.wait(id)
    early = game.write_report(id)
    assert (early.round, early.day) == (game.status(id).round, 1)
    game.resume(id, paced=False)
    finish(game, id)
    assert game.report(id) == early
    assert game.current_report(id).day == 5


def test_a_run_in_which_nothing_has_happened_has_no_report(serve):
    with game_on(serve("bad-key")) as keyless:
        id = keyless.start(preset="no-lies", days=1)
        assert finish(keyless, id).rounds == 0
        with pytest.raises(BadInput, match="Nothing has happened"):
            keyless.write_report(id)


def test_the_command_prints_it(game):
    id = game.start(preset="no-lies", days=3)
    finish(game, id)
    printed = summary_of(call("report", id, "--json"))
    assert printed == json.loads(json.dumps(asdict(game.report(id))))
    text = call("report", id).stdout
    assert text.startswith(printed["title"]["text"])
    assert f"[{printed['key_moments'][0]['cites'][0]}]" in text
