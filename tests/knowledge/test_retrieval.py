"""Merging, time, belief and secrecy, and how each shows in a search."""

import pytest

from mirosociety.knowledge import communities, vectors
from mirosociety.knowledge.canon import NOBODY, Canon, Passage, When
from mirosociety.knowledge.extraction import Mention, Notes, Study
from mirosociety.knowledge.index import Index
from mirosociety.knowledge.merging import Names, absorb
from tests.knowledge.samples import KINDS, canon

INDEX = Index(CANON := canon())
WHO = {entity.name: id for id, entity in enumerate(CANON.entities)}


def found(query, **options):
    return [hit.id for hit in INDEX.search(query, **options)]


def test_spellings_merge_and_every_fact_has_its_passage():
    assert WHO.keys() == KINDS.keys()
    assert all(fact.text in CANON.passages[fact.passage].text for fact in CANON.facts)
    assert CANON.facts[5].entities == {WHO["Harbour Board"], WHO["Tobias Wren"]}
    assert sorted(id for group in communities.find(CANON) for id in group) == [*range(6)]


@pytest.mark.parametrize(
    ("names", "count"),
    [
        (["Holmes", "Mr. Sherlock Holmes", "Sherlock Holmes", "SHERLOCK HOLMES"], 1),
        (["Katherine Willoughby", "Katharine Willoughby"], 1),
        (["Mr. Harper", "Mrs. Harper", "Joe Harper"], 2),
        (["Joe Harper", "Susy Harper", "Harper", "Harper"], 3),
        (["Amendment Number XVII", "Amendment Number XVIII"], 2),
    ],
)
def test_only_names_that_can_mean_one_entity_merge(names, count):
    canon = Canon([Passage("", "", "")])
    mentions = [Mention(name=name, kind="person") for name in names]
    absorb(canon, [(range(1), Notes(entities=mentions, facts=[]))])
    assert len(canon.entities) == count
    assert Names(canon.entities).find(names[0]) is not None


def test_a_shared_alias_joins_namesakes_and_the_nearest_one_owns_a_fact():
    canon, said = Canon([Passage("", "", "")] * 4), {"passage": 1, "relation": "is", "text": "So."}
    people = {"Tom Sawyer": "Tom", "Thomas Sawyer": "Tom", "Joe Harper": "Joe", "Old Joe": "Joe"}
    notes = [
        Notes(
            entities=[{"name": name, "kind": "person", "aliases": [alias]}],
            facts=[said | {"subject": alias}],
        )
        for name, alias in people.items()
    ]
    absorb(canon, [(range(id, id + 1), it) for id, it in enumerate(notes)])
    assert [fact.subject for fact in canon.facts] == [0, 0, 1, 2]


def test_a_contradiction_closes_the_older_fact_and_a_belief_closes_no_truth():
    assert [fact.until and fact.until.date for fact in CANON.facts] == ["1910", *[None] * 6]
    assert CANON.stated(CANON.facts[4]).endswith("(believed by Tobias Wren)")
    for date, leader in (("1905-06", "Odile Marchant"), ("1910", "Tobias Wren")):
        best = INDEX.search("Who is in charge of the Harbour Board?", as_of=When(date=date))[0]
        assert [fact.object for fact in best.facts] == [WHO[leader]]
    assert 5 not in found("Harbour Board", as_of=When(date="1905"))
    assert max(found("Wren Aldous Marchant", as_of=When(passage=2))) == 2


def test_the_graph_reaches_a_passage_that_shares_no_word_with_the_question():
    question = "Where does the father of this daughter live?"
    assert 2 in found(question)
    assert 2 not in [hit.id for hit in Index(Canon(CANON.passages)).search(question)]


def test_a_secret_is_known_only_to_its_keeper():
    assert found("stolen pearls")[0] == found("stolen pearls", known_to=WHO["Tobias Wren"])[0] == 3
    for other in (NOBODY, WHO["Odile Marchant"]):
        assert 3 not in found("Tobias Wren stolen pearls gulls", known_to=other, most=9)


def test_chinese_and_query_syntax_are_plain_text():
    texts = ["港务局下令十点关门。", "灯塔由老人看守。", "渔民反对新税。"]
    index = Index(Canon([Passage("", "", text) for text in texts]))
    assert [index.search(query)[0].id for query in ("谁看守灯塔？", "税", "关门")] == [1, 2, 0]
    assert found('"lighthouse* NEAR( text: -')[0] == 2
    assert found("?! the") == []


def test_a_passage_is_found_by_the_plain_words_noted_on_it():
    canon = Canon(
        [Passage("", "", "The actual Enumeration shall be made."), Passage("", "", "So.")]
    )
    cues = [{"passage": 1, "words": "a census"}, {"passage": 3, "words": "a census of nothing"}]
    absorb(canon, [(range(2), Study(entities=[], facts=[], cues=cues))])
    assert [hit.id for hit in Index(canon).search("How often is the census?")] == [0]


def test_a_private_scene_and_its_facts_are_known_only_to_its_witnesses():
    canon = Canon(
        [Passage("", "", "They whispered by the grave."), Passage("", "", "A grave is dug.")]
    )
    people = [{"name": name, "kind": "person"} for name in ("Tom", "Huck", "Muff")]
    fact = {"passage": 1, "subject": "Tom", "relation": "did", "text": "Tom hid.", "secret": True}
    cue = {"passage": 1, "words": "hiding", "private": True, "witnesses": ["Huck", "Tom", "Nemo"]}
    absorb(canon, [(range(2), Study(entities=people, facts=[fact], cues=[cue]))])
    seen = [
        {hit.id for hit in Index(canon).search("grave", known_to=who)}
        for who in (0, 1, 2, NOBODY, None)
    ]
    assert seen == [{0, 1}, {0, 1}, {1}, {1}, {0, 1}]
    assert [canon.facts[0].hidden_from(who) for who in range(3)] == [False, False, True]


def test_vectors_find_a_meaning_and_keep_a_secret():
    pytest.importorskip("fastembed")
    index = Index(CANON, vectors.ranker(vectors.ENGLISH))
    assert found("loot, gems") == []
    assert index.search("loot, gems")[0].id == 3
    assert 3 not in [hit.id for hit in index.search("loot, gems", 9, known_to=NOBODY)]
