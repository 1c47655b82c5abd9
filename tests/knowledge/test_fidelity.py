"""A town keeps to the story that it was made from: its people, their ties and their secrets."""

import re

import pytest

from mirosociety.genesis.portraits import choose_cast
from mirosociety.knowledge.canon import Passage
from mirosociety.knowledge.files import Document
from mirosociety.knowledge.passages import cut
from mirosociety.ui import documents, inside
from tests.knowledge import samples
from tests.knowledge.samples import PADDING, reader
from tests.knowledge.test_grounded import grounded
from tests.towns import prompt_of, speaker_of

SECRET = f"{samples.LINES[3][0]} (a secret)"


@pytest.mark.parametrize(
    ("population", "audience", "people", "named"),
    [(3, False, 3, 3), (3, True, 2, 2), (7, False, 3, 4)],
)
def test_a_storys_people_may_fill_a_small_town(population, audience, people, named):
    canon = samples.canon()
    kinds = [canon.entities[id].kind for id in choose_cast(canon, population, "", audience)]
    assert (kinds.count("person"), len(kinds)) == (people, named)


def test_a_passage_is_quoted_without_its_heading_and_loses_nothing_else():
    (passage,) = cut(Document(name="a", text="# Salt\n\n## Corin\n\nHe rows.\n\n#1 is his boat."))
    assert passage.prose == "He rows.\n#1 is his boat."
    assert Passage("a", "", "## Corin He rows.").prose == "Corin He rows."


def test_a_town_of_named_people_has_their_own_ties_and_can_eat(serve, open_game):
    def script(request, default):
        if isinstance(default, dict) and "personality" in default:
            wren = "Draw Tobias" in prompt_of(request)
            role, makes = ("ferryman", "money") if wren else ("clerk", "knowledge")
            return default | {"role": role, "makes": makes}
        return reader(request, default)

    game = open_game(serve(script=script))
    state = game.state(grounded(game, population=3, held=True))
    people, makes = state.residents, {role.name: role.makes for role in state.town.roles}
    assert (makes["ferryman"], makes["clerk"]) == ("food", "knowledge")
    assert {it.name: len(it.ties) for it in people} == {
        "Odile Marchant (simulated)": 2,
        "Tobias Wren": 1,
        "Piet Aldous": 1,
    }


def test_a_citizen_knows_a_passage_by_its_note(serve, open_game):
    def script(request, default):
        if isinstance(default, dict) and "cues" in default:
            cues = [{"passage": 1, "words": "Wet weather in the port."}]
            return {"entities": [], "facts": [], "cues": cues}

    game = open_game(server := serve(script=script))
    id = grounded(game, Document(name="a", text=PADDING), population=2, held=True)
    game.interview(id, 1, "Any rain?")
    assert "Known: Wet weather in the port.\n" in prompt_of(server.requests[-1])


def test_a_visit_keeps_to_the_text(serve, open_game):
    def script(request, default):
        prompt = prompt_of(request)
        if "You tell a player" in prompt:
            return "Your father waved. *At last.*"
        if "You narrate" in prompt:
            return "Dusk fell. *At last.*"
        if isinstance(default, dict) and "thought" in default:
            return default | {"action": "rest", "words": ""}
        notes = reader(request, default)
        if notes and "Piet Aldous keeps" in prompt and "cues:" in prompt:
            drowned = {"subject": "Piet Aldous", "relation": "has status", "object": "dead"}
            notes["facts"].append(drowned | {"passage": 3, "text": "Piet Aldous drowned."})
        return notes

    game = open_game(server := serve(script=script))
    id = grounded(game, population=2, held=True)
    game.join(id, citizen=2)
    game.act(id, '/whisper Tobias "What is under the chapel?"')

    def asked(words):
        return [it for it in server.requests if words in prompt_of(it)]

    facts = re.findall(r"Established fact \d+: (.*)", prompt_of(asked("Your father waved")[0]))
    assert {samples.LINES[1][0], "Piet Aldous drowned."} <= set(facts)
    answer = asked("React in character")[0]
    assert speaker_of(answer) == "Tobias Wren" and f"Known: {SECRET}" in prompt_of(answer)
    assert SECRET in documents.search(game, id, "pearls", quick=True)[0]["facts"]

    game.act(id, "/rest"), game.act(id, "/rest")
    town = game.state(id).town
    one = inside._counted(
        {"changes": {"eels": -1, "coins": 2}}, town.model_copy(update={"language": "en"})
    )
    assert one == {"changes": {"eel": -1, "coins": 2}}
    assert "<p>Dusk fell. <em>At last.</em>" in b"".join(game.export(id, "story")).decode()
