"""An audience, however it was saved, shapes the unnamed citizens."""

from collections import Counter
from io import BytesIO

import pytest
from openpyxl import Workbook

from mirosociety.errors import BadInput
from mirosociety.genesis.audience_file import read_audience
from mirosociety.world.scenario import Traits
from tests.towns import finish

CLEAN = "age,region,work,share\n18-29,Côte Nord,student,12.5\n30-64,South,nurse,62.5\n65+,South,retired,25\n"


def spreadsheet():
    book, file = Workbook(), BytesIO()
    for row in (["Survey"], [], *(line.split(",") for line in CLEAN.splitlines())):
        book.active.append([float(cell) / 100 if cell.endswith("5") else cell for cell in row])
    book.save(file)
    return file.getvalue()


SAVED = {
    "semicolons": CLEAN.replace(",", ";").replace(".", ",").encode(),
    "tabs": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "titled": f"sep=,\nOur audience,,,\n\n{CLEAN}Total,,,100\nSource: a survey\n".encode(
        "utf-8-sig"
    ),
    "typed": CLEAN.replace("5\n", "5 %\n")
    .replace("-", " – ")
    .replace("age", " Age group")
    .encode(),
    "spreadsheet": spreadsheet(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(how):
    audience = read_audience("a", SAVED[how])
    assert audience == read_audience("a", CLEAN.encode())
    assert [(it.share, it.ages, it.details) for it in audience[::2]] == [
        (0.125, (18, 29), "Region: Côte Nord."),
        (0.25, (65, 75), "Region: South."),
    ]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("62.5", '"1,234"', "could be thousands or a decimal, on line 3"),
        ("62.5", "", "no share on line 3"),
        ("62.5", "many", "where a number of 0 or more belongs on line 3"),
        ("62.5", "62.5%", "only some shares with a % sign"),
        ("18-29", "Oct-29", "“Oct-29” where an age .* on line 2"),
        ("18-29", "0-14", "no adult has"),
        ("region", "count", "more than one column for share"),
        ("Côte Nord", "Nord, Côte", "more cells than headings on line 2"),
        ("age,region,work,share\n", "", "needs a row of headings"),
    ],
)
def test_what_is_ambiguous_is_named(old, new, why):
    with pytest.raises(BadInput, match=why):
        read_audience("a.csv", CLEAN.replace(old, new).encode())


def test_a_heading_that_only_mentions_work_age_or_a_count_is_a_detail():
    table = "Full name,Region name,Job title,Job satisfaction,Age of car,Child count,% of voters\n"
    one, _ = read_audience("a", f"{table}Ada,South,nurse,3,20,2,25\nBo,,,,,,75".encode())
    assert (one.share, one.work, one.ages) == (0.25, "nurse", None)
    assert one.details == "Age of car: 20. Child count: 2. Job satisfaction: 3. Region name: South."


def test_an_audience_shapes_a_town_from_typed_rules(serve, open_game):
    game, audience = open_game(serve()), read_audience("a", CLEAN.encode())
    id = game.start(rules="Nobody may own a car.", audience=audience, population=8, held=True)
    finish(game, id)
    roles = Counter(it.role for it in game.scenario(id).cast)
    assert roles == {"student": 1, "nurse": 5, "retired": 2}


def test_the_unnamed_citizens_match_the_shares(open_game):
    game, audience = open_game(), read_audience("a", CLEAN.encode())
    with pytest.raises(BadInput, match="only unnamed citizens"):
        game.start(preset="no-lies", audience=audience, population=25)
    doubled = game.start(preset="no-lies", audience=audience, held=True)
    assert finish(game, doubled).population == 50
    id = game.start(preset="no-lies", audience=audience, population=65, held=True)
    finish(game, id)
    cast = game.scenario(id).cast
    assert cast[0] == game.presets()["no-lies"].cast[0]
    assert Counter(it.role for it in cast[25:]) == {"student": 5, "nurse": 25, "retired": 10}
    assert all(it.age < 30 and "Côte" in it.background for it in cast[25:] if it.role == "student")


def test_traits_can_be_big_five_scores_and_names_are_left_out():
    table = b"Name,openness,conscientiousness,extraversion,agreeableness,neuroticism\nAda,1,0,1,0,1"
    (person,) = read_audience("a", table)
    five = {"openness": 1, "conscientiousness": 0, "extraversion": 1, "agreeableness": 0}
    assert person.traits == Traits.model_validate(five | {"neuroticism": 1})
    assert person.traits == Traits(
        honesty=0, ambition=0.5, empathy=0, confrontation=1, conformity=0
    )
    assert "Ada" not in repr(person)
