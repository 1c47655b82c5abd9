"""One sentence against the facts that it cites."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mirosociety.report.checks import Checker, Unfounded
from mirosociety.report.chronicle import Fact, fact_of
from mirosociety.report.tongues import TONGUES
from mirosociety.world.events import Event, spell
from tests.towns import town

STATE = town(base="no-lies", population=25)
for id, name in {1: "Hedda Mouat", 2: "Anders Tulloch", 3: "Cosmo Pell", 4: "李秀英"}.items():
    STATE.citizens[id].name = name
RUN = SimpleNamespace(start=STATE, end=STATE, day=30, spell=lambda line: spell(line, STATE.name))
WORDS = "I will not pay Grimsby, or anyone."
FACTS = [
    fact_of(Event(34, "take", [1, " took 25 crowns from ", 4, " at the Glass Market."], 0.6, 1, 1)),
    fact_of(Event(40, "speak", [2, f" left the Open Door. “{WORDS}”"], 0.5, 1, 2, words=WORDS)),
    Fact("trust", ["Trust rose, then fell from 0.60 to 0.45 by day 30."], []),
]


def check(text, language="en"):
    return RUN.spell(Checker(RUN, TONGUES[language]).check(text, FACTS))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "On day 12, {1} took 25 crowns from {4} at the Glass Market."),
        ("en", "{1} took twenty-five crowns. Trust slid to 0.45, and no one was surprised."),
        ("en", "Between days 12 and 14, {1}'s theft and {2}'s exit shook Candle Sound."),
        ("en", "When {2} left the Open Door with “I will not pay Grimsby,” few followed."),
        ("en", '{2} said "I will not pay Grimsby, or anyone." The Open Door was smaller for it.'),
        ("en", "The rule “Nobody can lie” didn't stop theft in those 30 days."),
        ("en", "The lesson was plain: honesty stops no thief."),
        ("es", "El día 12, {1} robó veinticinco crowns y la confianza cayó a 0,45."),
        ("fr", "Au jour 14, {2} quitta l'Open Door."),
        ("zh", "第12天，{1}从{4}那里偷走了二十五个crowns，信任降到0.45。"),
        ("zh", "第十四天，{2}退出Open Door，大家十分惊讶。"),
    ],
)
def test_an_honest_sentence_passes_with_its_people_named(language, text):
    assert check(text, language) == text.format("", *map(STATE.name, (1, 2, 3, 4)))


@pytest.mark.parametrize(
    ("language", "text", "fault"),
    [
        ("en", "{3} took 25 crowns.", "{3}"),  # real, but not in these events
        ("en", "{999} took 25 crowns.", "999"),
        ("en", "The thief was Cosmo Pell.", "Cosmo Pell"),
        ("en", "The thief was Zorblax.", "Zorblax"),
        ("en", "Zorblax took 25 crowns.", "Zorblax"),
        ("en", "Rose took 25 crowns.", "Rose"),
        ("en", "zorblax took 25 crowns.", "zorblax"),
        ("en", "Trust fell. Will took the blame.", "Will"),
        ("en", "Trust fell: Zorblax took the blame.", "Zorblax"),
        ("en", "The thief was Hedda Tulloch.", "Hedda Tulloch"),  # of two real names
        ("en", "The thief was {1} Junior.", "Junior"),
        ("en", "{2} would not pay Grimsby.", "Grimsby"),  # only ever spoken of
        ("en", "The thief was 𝐙orblax.", "Zorblax"),
        ("en", "The thief was иван.", "иван"),
        ("en", "The thief was 王小明.", "王"),
        ("en", "The thief was محمد.", "مح"),
        ("en", "The thief was {zorblax}.", "mark"),
        ("es", "Mateo robó 25 crowns.", "Mateo"),
        ("zh", "王小明偷走了25个crowns。", "王"),
        ("zh", "{1}和张伟吵架。", "张"),
        ("zh", "高强偷走了粮食。", "高"),
        ("zh", "约翰偷走了粮食。", "翰"),
        ("zh", "李秀兰偷走了粮食。", "兰"),
        ("zh", "{1}和zorblax吵架。", "zorblax"),
        ("en", "{2} said “I will pay Grimsby.”", "quotation"),
        ("en", "{2} said “I will … pay Grimsby.”", "quotation"),
        ("en", "{2} said 'burn it all down' and left.", "quotation"),
        ("en", "{2} said «burn it all down».", "quotation"),
        ("en", "{2} said “burn it all down.", "mark"),
        (
            "en",
            "{2} thought ~#*^+=|<>.",
            "mark ~",
        ),  # the first, so that the retry's prompt is fixed
        ("en", "{2} thought *burn it all down*.", "mark"),
        ("en", "{1} said “took 25 crowns”.", "quotation"),  # the engine's words, not theirs
        ("en", "{1} said “I will not pay Grimsby.”", "someone else"),
        ("zh", "{2}说：「我不会交税。」", "quotation"),
        ("en", "{1} took 26 crowns.", "26"),
        ("en", "{1} took 12 crowns.", "12"),  # the day, not the sum
        ("en", "On day 25, {1} stole.", "day 25"),
        ("en", "{1} took one crown.", "1"),
        ("en", "{1} took seventeen crowns.", "17"),
        ("en", "{1} took twenty-five hundred crowns.", "hundred"),
        ("en", "Dozens protested.", "dozens"),
        ("en", "Trust halved.", "halved"),
        ("en", "Trust fell by 25%.", "25%"),
        ("en", "Trust fell to 0.46.", "0.46"),
        ("en", "{1} took ٤٢ crowns.", "٤٢"),
        ("en", "{1} took ㊷ crowns.", "42"),
        ("es", "{1} robó cuarenta crowns.", "40"),
        ("zh", "{1}偷走了三十七个crowns。", "37"),
        ("zh", "{1}偷走了二十一个crowns。", "21"),
        ("en", "...", "nothing"),
    ],
)
def test_an_invention_is_refused_for_its_own_fault(language, text, fault):
    with pytest.raises(Unfounded) as refusal:
        check(text, language)
    assert fault in str(refusal.value)


@given(st.text(), st.sampled_from(list(TONGUES)))
def test_an_invented_name_is_refused_whatever_comes_before_it(before, language):
    with pytest.raises(Unfounded):
        check(f"{before} Zorblax", language)
