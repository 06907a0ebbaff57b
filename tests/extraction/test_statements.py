import pytest


@pytest.fixture
def stated(read):
    return lambda raw: {(each.slot, each.value) for each in read(raw).statements}


@pytest.mark.parametrize(
    "raw",
    [
        "Earlier mayors were Odile Fenwick (1950–1975) and Piers Tallow (1975–1999).",
        "The college was led by Odile Fenwick (2003–2011).",
        "The abbey was endowed by Aldric Thorne (r. 1120–1171).",
        "The chair is Odile Fenwick (1996–present).",
        "Odile Fenwick (1720–1975) was a painter.",
    ],
)
def test_years_that_are_no_life(stated, raw):
    assert not {slot for slot, _ in stated(raw)} & {"per:date_of_birth", "per:date_of_death"}


@pytest.mark.parametrize(
    ("raw", "born", "died"),
    [
        ("Odile Fenwick (1912–94) was a painter.", "1912", "1994"),
        ("Odile Fenwick (1950–1975) was a singer.", "1950", "1975"),
        ("They had one daughter, Odile Fenwick (1950–1956).", "1950", "1956"),
    ],
)
def test_years_of_a_life(stated, raw, born, died):
    assert stated(raw) >= {("per:date_of_birth", f"{born}-XX-XX"), ("per:date_of_death", f"{died}-XX-XX")}


@pytest.mark.parametrize(
    "raw",
    [
        "Reports that Odile Fenwick married Piers Tallow proved false.",
        "The story that Odile Fenwick married Piers Tallow, printed in two papers, was a hoax.",
        "The belief that Odile Fenwick married Piers Tallow has since been disproved.",
        "A paper reported that Odile Fenwick married Piers Tallow, but this was wrong.",
        "A paper said Odile Fenwick married Piers Tallow, a claim that was later retracted.",
        "A paper said Odile Fenwick married Piers Tallow, which is not true.",
        "A paper said Odile Fenwick married Piers Tallow, wrongly as it turned out.",
        "A paper reported that Odile Fenwick married Piers Tallow. The report turned out to be incorrect.",
        "Odile Fenwick was said to have married Piers Tallow. However, that was untrue.",
        "A paper wrote that Odile Fenwick married Piers Tallow. It later withdrew the story.",
    ],
)
def test_a_claim_that_is_called_false_afterwards(stated, raw):
    assert ("per:spouse", "") not in stated(raw)


@pytest.mark.parametrize(
    "raw",
    [
        "Reports that Odile Fenwick married Piers Tallow proved true.",
        "Odile Fenwick married Piers Tallow. It was a mistake.",
        "Odile Fenwick married Piers Tallow and said that the reports of a feud were false.",
        "Odile Fenwick married Piers Tallow. The claim that they met in prison is false.",
        "The claim that Odile Fenwick's husband Piers Tallow took bribes was false.",
    ],
)
def test_something_else_is_called_false(stated, raw):
    assert ("per:spouse", "") in stated(raw)


@pytest.mark.parametrize(
    "place",
    ["Peru, Indiana", "Mexico, Missouri", "Lebanon, Ohio", "Norway, Maine", "Wales, Wisconsin", "Delaware, Ohio"],
)
def test_a_town_that_is_named_like_a_country(stated, place):
    slots = {slot for slot, _ in stated(f"Odile Fenwick was born in {place}.")}
    assert slots == {"per:city_of_birth", "per:stateorprovince_of_birth"}
