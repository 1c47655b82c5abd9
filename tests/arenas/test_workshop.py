"""Rooms, notes and shared work."""

import pytest

from mirosociety.arenas.playbill import playbill
from mirosociety.errors import BadInput
from mirosociety.genesis.scenario_file import preset
from mirosociety.world.events import Choice, spell
from mirosociety.world.inputs import Closure, Intervention
from tests.arenas.stages import begin, play_out, prompts, staged
from tests.towns import act, of_kind, play

PLAN = """
- talk
- name: workshop
  parameters:
    rooms:
      - {name: Hall, doors: [Shed]}
      - {name: Shed, doors: [Loft]}
      - {name: Loft}
    tasks:
      - {name: lifting, room: Hall, effort: 5, hands: 2}
      - {name: roofing, room: Hall, effort: 1, after: [lifting]}
      - {name: sorting, room: Shed, effort: 9}
"""


@pytest.fixture
def state():
    return begin(staged(arenas=PLAN), 3)


def room(state, name):
    return next(place.id for place in state.places.values() if place.name == name)


def do(state, citizen, action, *args, **more):
    return act(state, citizen, action, *args, at=None, **more)


def helping(task, *crew):
    return lambda view: Choice("help", task) if view.me.id in crew else None


def test_people_pass_only_through_doors_and_hear_only_their_own_room(state):
    assert of_kind(do(state, 1, "go", room(state, "Loft")), "refused")
    do(state, 1, "go", room(state, "Shed"))
    assert of_kind(do(state, 2, "speak", words="Anyone?"), "speak")[0].witnesses == [3]
    do(state, 1, "go", room(state, "Loft"))
    play(state, 6, lambda view: None)
    assert [state.places[c.place].name for c in state.residents] == ["Loft", "Hall", "Hall"]


def test_progress_is_seen_from_the_room_or_by_looking_in(state):
    do(state, 1, "go", room(state, "Shed"))
    do(state, 1, "help", 3)
    assert "8 effort left" in prompts(state)[1] and "8 effort" not in prompts(state)[2]
    (look,) = of_kind(do(state, 2, "look"), "look")
    assert spell(look.line, state.name).endswith(
        f"In Shed: {state.name(1)}; sorting needs 8 more effort."
    )
    assert "needs 8 more" in prompts(state)[2] and "needs 8 more" not in prompts(state)[3]


def test_a_note_lasts_and_stays_in_its_room(state):
    do(state, 1, "go", room(state, "Shed"))
    do(state, 1, "write", words="Mind the {step}.")
    assert of_kind(do(state, 1, "write"), "refused")
    play(state, 60, lambda view: None)
    assert "Mind the" not in prompts(state)[2]
    do(state, 2, "go", room(state, "Shed"))
    assert f"{state.name(1)}, day 1: “Mind the {{step}}.”" in prompts(state)[2]


def test_a_task_takes_its_hands_at_once_and_opens_the_next(state):
    before = [citizen.holdings["money"] for citizen in state.residents]
    assert of_kind(play(state, 1, helping(2, 1)), "refused")
    assert len(of_kind(play(state, 3, helping(1, 1)), "short")) == 3
    assert not of_kind(play(state, 2, helping(1, 1, 2)), "finished")
    assert len(of_kind(play(state, 1, helping(1, 1, 2)), "finished")) == 1
    paid = [c.holdings["money"] - had for c, had in zip(state.residents, before, strict=True)]
    assert sorted(paid[:2]) == [4, 6] and paid[2] == 0
    assert of_kind(play(state, 1, helping(2, 3)), "finished") and not state.ending
    (result,) = playbill(state.staging).arena("workshop").results(state)
    assert [row[1:3] for row in result.rows] == [
        ["5 of 5", "day 3"],
        ["1 of 1", "day 3"],
        ["0 of 9", "no"],
    ]


def test_a_tax_on_income_falls_on_wages():
    tax = "rules: [{text: Pay up., clauses: [{kind: tax, rate: 100, force: nature}]}]"
    state = begin(staged(tax, arenas=PLAN), 3)
    assert of_kind(play(state, 3, helping(1, 1, 2)), "finished")
    (levy,) = of_kind(play(state, 1, lambda view: None), "levy")
    assert sorted(count for *_, count in levy.moves) == [4, 6]


def test_work_goes_on_after_a_room_is_shut(state):
    shut = Intervention(
        text="Fire.", affected=[], effects=[Closure(place=room(state, "Hall"), days=2)]
    )
    assert not of_kind(play(state, 6, inputs=[shut]), "help")
    play_out(state)
    assert state.ending == "Every task was finished."


@pytest.mark.parametrize("population", [2, 6, 30])
def test_instinct_finishes_the_clock(population):
    play_out(state := begin(preset("workshop"), population), days=60)
    assert state.ending == "Every task was finished."


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[Loft]", "[Lift]", r"Line 7, .*rooms\[2\].doors\[1\]: there is no room called “Lift”"),
        (", doors: [Loft]", "", r"Line 8, .*rooms\[3\]: no doors lead here"),
        ("room: Shed", "room: Barn", r"Line 12, .*tasks\[3\].room: there is no room"),
        ("after: [lifting]", "after: [roofing]", r"Line 11, .*no earlier task is called"),
        ("name: sorting", "name: lifting", r"Line 12, .*is used twice"),
        ("effort: 9", "effort: 0", r"Line 12, .*effort: should be greater"),
        ("- talk", "- town", "takes the place of “town”"),
    ],
)
def test_a_plan_that_cannot_work_is_refused(old, new, message):
    with pytest.raises(BadInput, match=message):
        staged(arenas=PLAN.replace(old, new))
