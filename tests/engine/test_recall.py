"""What reaches a prompt when there is room for only part of what happened."""

import pytest

from mirosociety.arenas.playbill import playbill
from mirosociety.engine import conversation
from mirosociety.law.stage import Stage
from mirosociety.minds import deliberation
from mirosociety.story.narrator import scene_prompt
from mirosociety.world.events import Choice, Event
from mirosociety.world.phrases import singular
from tests.towns import act, of_kind, play, town

SMALL_TALK = "The weather has turned, and I never did get the washing in. " * 3


def prompt_for(state, citizen):
    view = playbill(state.staging).eyes(Stage(state)).view(state.citizens[citizen])
    pending = deliberation.question(view, state.round)
    return f"{pending.system}\n{pending.user}"


@pytest.mark.parametrize("momentous", [True, False])
def test_a_confession_outlasts_a_week_of_small_talk(momentous):
    state = town(population=4)
    act(state, 1, "whisper", 2, words="I took the sixty.", by="model", momentous=momentous)

    def chatter(view):
        words = f"{view.round} {SMALL_TALK}"
        return Choice("whisper", view.me.id % 4 + 1, words=words, by="model")

    play(state, 21, chatter, at="governance")
    recalled = ["I took the sixty." in prompt_for(state, citizen) for citizen in (1, 2, 3)]
    assert recalled == [momentous, momentous, False]


def test_a_repealed_rule_is_said_to_be_so_for_a_month():
    state = town("Nobody can sing.")
    play(state)
    state.statutes[1].repealed = state.round
    assert "No longer so: Nobody can sing." in prompt_for(state, 1)
    assert "No longer so: Nobody can sing." in scene_prompt(state, 1, [[]], "").system
    assert "No longer so" not in scene_prompt(state, 0, [[]], "").system
    state.round += 90
    assert "sing." not in prompt_for(state, 1)


def test_the_narrator_gets_no_answer_without_its_question():
    state = town()
    events = [Event(1, f"talk{n}", [SMALL_TALK * 2], 0.55, number=n, actor=1) for n in range(1, 6)]
    events += [
        Event(1, "whisper", ["Did you take it?"], 0.3, number=6, actor=1),
        Event(1, "whisper", [f"Yes. {SMALL_TALK}"], 0.68, number=7, actor=2, follows=6),
    ]
    events[-2].line[0] += SMALL_TALK * 2
    told = scene_prompt(state, 1, [events], "").user
    assert "Did you take it?" in told and "Yes." in told


def test_a_question_is_answered_before_a_purchase():
    state, openings = town(population=4), []
    for citizen in state.residents:
        citizen.holdings["food"] = 40
    choices = {
        1: Choice("trade", 2, "buy", "food", 1, "One, please.", by="model"),
        3: Choice("whisper", 4, words="Was it you?", by="model"),
    }
    real = conversation.openings
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(conversation, "openings", lambda *given: openings.extend(real(*given)) or [])
        state.citizens[1].holdings["influence"] = 99  # so that the purchase comes first
        play(state, 1, lambda view: choices.get(view.me.id), at="governance")
    assert [event.kind for event, _ in openings] == ["whisper", "trade"]


def test_one_of_a_thing_is_in_the_singular():
    names = "loaves, pies, berries, cheeses, tons of fish, boxes, pence, bread, moss"
    assert ", ".join(map(singular, names.split(", "))) == (
        "loaf, pie, berry, cheese, ton of fish, box, penny, bread, moss"
    )


def test_a_bystander_marks_their_own_name_and_not_a_word_that_begins_with_it():
    weights = []
    for words in ("Al knows.", "Always so."):
        state = town(population=4)
        state.citizens[3].name = "Al Reed"
        act(state, 1, "speak", words=words, by="model")
        weights += [memory.weight for memory in state.citizens[3].recent if words in memory.text]
    assert weights == [0.7, 0.4]


def test_a_plenty_of_everything_leaves_knowledge_alone():
    law = Stage(town({"kind": "plenty", "percent": 50})).law
    assert law.plenty("yield", "food") and not law.plenty("yield", "knowledge")


def test_an_accuser_with_words_of_their_own_does_not_recite_anothers():
    state = town(population=4)
    for citizen in (1, 3):
        state.citizens[citizen].ties.pop(2, None)
    for accuser, words in ((1, "He took it."), (3, "I saw him.")):
        for heard in state.citizens[accuser].heard.values():
            heard.believed = True
        (event,) = of_kind(act(state, accuser, "accuse", 2, words=words, by="model"), "accuse")
    assert state.claims.keys() == {1} and "He took it." not in str(event.line)
