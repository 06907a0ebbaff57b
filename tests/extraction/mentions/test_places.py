import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.core.files import resource_rows
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.mentions.place_table import place_key
from kbp.extraction.mentions.places import load_places

PLACES = load_places()


def resolve(marked):
    """Resolve the [name] and [name|level] of a string. A city is shown by its province, as `in US-OH`."""
    pattern = r"\[(.*?)(?:\|(\w+))?\]"
    text, mentions = Text.of(re.sub(pattern, r"\1", marked)), []
    for match in re.finditer(pattern, marked):
        start = len(re.sub(pattern, r"\1", marked[: match.start()]))
        mentions.append(text.mention(*text.words_in(start, start + len(match[1])), "GPE", level=match[2] or ""))
    places = PLACES.resolve(text, mentions)
    return [p and (f"in {p.province or p.country}" if p.level == "city" else p.id) for p in places]


@pytest.mark.parametrize(
    ("names", "expected", "level"),
    [
        ("U.S.|US|u.s.a.|the United States|Americans|U. S.", "United States", "country"),
        ("Bombay|MUMBAI", "Mumbai", "city"),
        ("Kiev|Kyiv", "Kyiv", "city"),
        ("NYC|New York|New Yorkers", "New York City", "city"),
        ("Washington, D.C.|Washington DC|Washington", "Washington, D.C.", "city"),
        ("Sao Paulo|SÃO PAULO", "São Paulo", "city"),
        ("Lodz|Łódź", "Łódź", "city"),
        ("St Louis|Saint Louis", "St. Louis", "city"),
        ("Calif.|Californian", "California", "province"),
        ("Bavarian|Bayern", "Bavaria", "province"),
        ("Scottish|Scots|Scotsmen", "Scotland", "country"),
        ("USSR|Soviet", "Soviet Union", "country"),
        ("Prussian", "Prussia", "country"),
        ("Cote d’Ivoire|Ivorians", "Ivory Coast", "country"),
    ],
)
def test_lookup(names, expected, level):
    assert {PLACES.lookup(name)[0][1:3] for name in names.split("|")} == {(expected, level)}


@pytest.mark.parametrize("name", ["Europe", "Middle East", "Antarctica", "Central", "", "."])
def test_regions_are_not_places(name):
    assert PLACES.lookup(name) == []


def test_places_know_their_holders_and_outside_ids():
    assert PLACES.get("US-CA") == ("US-CA", "California", "province", "US", "", "5332921", "Q99")
    assert PLACES.lookup("Leeds")[0].country == "GB-ENG"
    assert PLACES.get("GB-ENG").country == "GB"


def test_nationalities():
    assert all(map(PLACES.is_nationality, ["French", "Germans", "Dane", "Frenchwomen", "welsh", "Czechs", "Georgian"]))
    assert not any(map(PLACES.is_nationality, ["France", "Texan", "Parisian", "Kurdish"]))


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[Toledo], [Ohio]", ["in US-OH", "US-OH"]),
        ("[Toledo], [Spain]", ["in ES-CM", "ES"]),
        ("[Toledo, Ohio]", ["in US-OH"]),
        ("[Paris], [Kentucky] is small. He left [Paris].", [None, "US-KY", None]),
        ("[Paris|city], [La.|province], is small.", [None, "US-LA"]),
        ("[Melbourne], [England].", [None, "GB-ENG"]),
        ("[Athens], [Georgia], [USA]", ["in US-GA", "US-GA", "US"]),
        ("[Tbilisi], [Georgia]", ["in GE-TB", "GE"]),
        ("[Smallville], [Georgia], is small.", [None, "US-GA"]),
        ("[New York], [New York]", ["in US-NY", "US-NY"]),
        ("[Portland], [Maine], and [Portland], [Ore.]", ["in US-ME", "US-ME", "in US-OR", "US-OR"]),
        ("[Portland] is cold. He likes [Portland], [Maine].", ["in US-ME", "in US-ME", "US-ME"]),
        ("[Leeds], [West Yorkshire]", ["in GB-ENG", "GB-XWY"]),
        ("born in [Breslau], [Germany].", ["in PL-02", "DE"]),
        ("born in [Zagreb], [Yugoslavia].", ["in HR-21", "YUCS"]),
        ("In [Geneva], [Iran] said no.", ["in CH-GE", "IR"]),
        ("In [Paris], [Texas]'s envoy", ["in US-TX", "US-TX"]),
        ("[Chicago], [New York] and [London]", ["in US-IL", "in US-NY", "in GB-ENG"]),
        ("[Washington], [Oregon] and [Idaho]", ["US-WA", "US-OR", "US-ID"]),
        ("[Washington] criticised [Moscow] over [Texas].", ["in US-DC", "in RU-MOW", "US-TX"]),
        ("[Seattle] is in [Washington].", ["in US-WA", "US-WA"]),
        ("[Georgia] accused [Russia] and the [US].", ["GE", "RU", "US"]),
        ("[Atlanta] is in [Georgia].", ["in US-GA", "US-GA"]),
        ("[Georgia] beat [Alabama].", ["US-GA", "US-AL"]),
        ("the state of [New York]", ["US-NY"]),
        ("[New York State]", ["US-NY"]),
        ("[Kandahar] province and the city of [Kandahar]", ["AF-KAN", "in AF-KAN"]),
        ("[Georgia] state television said so.", ["GE"]),
        ("[New York|province] votes.", ["US-NY"]),
        ("[France|city] votes.", ["FR"]),
        ("[Birmingham] lies in [Alabama].", ["in US-AL", "US-AL"]),
        ("[French|nationality] and [Texans]", ["FR", "US-TX"]),
        ("", []),
    ],
)
def test_resolve(marked, expected):
    assert resolve(marked) == expected


@pytest.mark.parametrize(
    ("string", "expected"),
    [
        ("A French envoy left New York City for Texas.", "French nationality|New York City city|Texas province"),
        ("Of course. Reading is fun. Nice work in March, said Nancy.", ""),
        ("She lives in Reading, Pa., and works in Nice.", "Reading city|Pa. province|Nice city"),
        ("The U.S. told us about Washington, D.C., today.", "U.S. country|Washington, D.C. city"),
        ("THE US AND FRANCE TELL US OF READING TO GO TO LONDON", "US country|FRANCE country|LONDON city"),
        ("The German's turkey came from Utah.", "German nationality|Utah province"),
        ("He left Mexico. City life bored him.", "Mexico country"),
        ("Munich – Rio de Janeiro", "Munich city|Rio de Janeiro city"),
    ],
)
def test_find(string, expected):
    assert "|".join(f"{mention.name} {mention.level}" for mention in PLACES.find(Text.of(string))) == expected


PIECES = [
    "Paris",
    "Texas",
    "U.S.",
    "New",
    "York",
    "Georgia",
    ",",
    ".",
    "’s",
    "and",
    "state of",
    "&amp;",
    "<b>",
    "😀",
    "La",
]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", "", "\r\n"])), max_size=25))
def test_found_places_are_exact_ordered_and_known(pieces):
    raw = "".join(piece + gap for piece, gap in pieces)
    text = Text(Document("d", raw, markup=True))
    found = PLACES.find(text)
    assert all(raw[m.start : m.end] == m.text and PLACES.lookup(m.name) for m in found)
    assert all(left.last <= right.first for left, right in pairwise(found))
    assert all(p is None or p in PLACES.lookup(m.name) for m, p in zip(found, PLACES.resolve(text, found), strict=True))


def test_the_shipped_tables_are_sorted_and_closed():
    places, names = resource_rows("gazetteers/places.tsv"), resource_rows("gazetteers/place-names.tsv")
    ids = {row[0] for row in places}
    assert places == sorted(places) and names == sorted(names) and len(ids) == len(places)
    assert {id for row in places for id in row[3:5] if id} | {row[1] for row in names} <= ids
    assert all(place_key(row[0]) == row[0] for row in names[::20])


def test_a_district_named_by_its_direction_is_no_known_place(read):
    found = read("Ann Roe lives in the Central District, and Tom Hale in the Southern District.")
    assert {entity.name for entity in found.entities} >= {"Central District", "Southern District"}
