import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp import KbpError
from kbp.core.times import brief, is_before
from kbp.tac.write import TacWriter

TITLE, STAFF, OWNER = (
    "Ann Roe per:title director",
    "Ann Roe per:employee_or_member_of Acme",
    "Acme org:shareholders Ann Roe",
)


def told(kb):
    def words(spell):
        values = (
            (q.name, kb.entities[q.value].name if q.name == "post_at" else brief(q.value)) for q in spell.qualifiers
        )
        return ", ".join(f"{name}={value}".rstrip("=") for name, value in values)

    return [words(spell) for fact in kb.facts for spell in fact.spells]


@pytest.fixture
def spells(record, assemble):
    """Of one fact, with each set of qualifiers in a document of its own."""

    def make(fact, *sets, **settings):
        lines = ([f"{fact} {{{each}}}", "Ann Roe per:date_of_birth 1950-01-02"] for each in sets)
        return told(assemble(*(record(f"d{n}", *each) for n, each in enumerate(lines)), **settings))

    return make


@pytest.mark.parametrize(
    ("fact", "sets", "expected"),
    [
        (TITLE, ["from=1990, to=1994", "from=1998, to=2002"], None),
        (TITLE, ["post_at=Acme, from=1990", "post_at=Brill, from=1991"], None),
        (TITLE, ["from=1990, to=1994, from=1998"], ["from=1990, to=1994", "from=1998"]),
        (TITLE, ["from=1990, as_of=1992", "to=1994, past=1995"], ["from=1990, to=1994, as_of=1992, past=1995"]),
        (TITLE, ["from=1990", "from=1998", "to=2002"], ["from=1990", "from=1998, to=2002"]),
        (TITLE, ["to=1985", "from=1990"], None),
        (TITLE, ["from=1990", "from=1990-05"], ["from=1990-05"]),
        (TITLE, ["from=1990, to=1994", "at=1992"], ["from=1990, to=1994, at=1992"]),
        (TITLE, ["from=1990, to=1994", "as_of=2010"], None),
        (TITLE, ["as_of=2001", "as_of=2005"], ["as_of=2005"]),
        (
            TITLE,
            ["post_at=Acme, as_of=2001", "post_at=Brill, as_of=2001", "past=2009"],
            ["post_at=Acme, as_of=2001", "post_at=Brill, as_of=2001"],
        ),
        (STAFF, ["from=1990, to=1994-03", "from=1994-04, as_of=2001"], ["from=1990, as_of=2001"]),
        (STAFF, ["from=1990", "from=1996, to=1999"], ["from=1990, to=1999"]),
        (STAFF, ["from=1990, to=1994", "from=1996"], None),
        (OWNER, ["stake=5%, at=2001", "stake=9%, at=2004"], None),
    ],
)
def test_spells(spells, fact, sets, expected):
    assert spells(fact, *sets) == (expected or sets)


@given(
    st.lists(
        st.lists(
            st.tuples(st.sampled_from(["from", "to", "at", "as_of", "past"]), st.integers(1990, 1999)),
            min_size=1,
            max_size=3,
        ),
        max_size=5,
    )
)
def test_no_spell_ends_before_it_starts(record, assemble, sets):
    lines = (f"{STAFF} {{{', '.join(f'{name}={year}' for name, year in each)}}}" for each in sets)
    for spell in (spell for fact in assemble(record("a", *lines)).facts for spell in fact.spells):
        assert not is_before(spell.value("to"), spell.value("from"))


def test_a_vaguer_title_elsewhere_is_another_post(record, assemble):
    lines = "Ann Roe per:title managing director {post_at=Acme}", "Ann Roe per:title director {post_at=%s}"
    assert len(assemble(record("a", lines[0], lines[1] % "Brill")).facts) == 2
    assert len(assemble(record("a", lines[0], lines[1] % "Acme")).facts) == 1


def test_a_death_ends_a_spell(record, assemble):
    kb = assemble(record("a", f"{TITLE} {{from=1990, as_of=2015}}", "Ann Roe per:date_of_death 2003-XX-XX"))
    assert told(kb) == ["from=1990"]
    assert kb.facts[-1].is_past


def test_a_head_office_that_moved(record, assemble):
    old, new = "Acme org:city_of_headquarters Leeds 0.9", "Acme org:city_of_headquarters York 0.7"
    assert [fact.status for fact in assemble(record("a", old, new)).facts].count("kept") == 1
    kb = assemble(record("a", old + " {as_of=2001}"), record("b", new + " {from=2004}"))
    assert [fact.status for fact in kb.facts] == ["kept", "kept"]
    writer = TacWriter(kb, "run")
    (line,) = (line.split("\t") for line in writer.kb_lines() if "org:city" in line)
    assert kb.entities[line[2][1:]].name == "York"
    assert list(writer.qualifier_lines()) == ["\t".join([*line[:3], "from", "2004-XX-XX", "1", "b:0-98", "0.9000"])]


@pytest.mark.parametrize(("year", "people"), [(1880, 1), (1990, 2), (1790, 2)])
def test_time_tells_namesakes_apart(record, assemble, year, people):
    dead = record("a", "Ottoline Speke per:date_of_birth 1830-XX-XX", "Ottoline Speke per:date_of_death 1901-XX-XX")
    assert len(assemble(dead, record("b", f"Ottoline Speke per:title mayor {{from={year}}}")).entities) == people


@pytest.mark.parametrize(
    ("row", "first", "second"),
    [
        (
            "qualify,%s,post_at=Brill,to=2009-03",
            "post_at=Acme, from=1990, to=1994",
            "post_at=Brill, from=2001, to=2009-03",
        ),
        ("qualify,%s,post_at=Acme,to=1995", "post_at=Acme, from=1990, to=1995", "post_at=Brill, from=2001"),
        ("reject,%s,from=1990", "post_at=Acme, to=1994", "post_at=Brill, from=2001"),
        ("reject,%s,post_at=Brill", "post_at=Acme, from=1990, to=1994", "from=2001"),
        ("reject,%s,from,post_at=Brill", "post_at=Acme, from=1990, to=1994", "post_at=Brill"),
    ],
)
def test_corrections(spells, tmp_path, row, first, second):
    (path := tmp_path / "corrections.tsv").write_text(row % "Ann Roe,per:title,director")
    found = spells(TITLE, "post_at=Acme, from=1990, to=1994", "post_at=Brill, from=2001", corrections=str(path))
    assert [set(each.split(", ")) for each in found] == [set(each.split(", ")) for each in (first, second)]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("per:title,director,until=2009", "no qualifier"),
        ("per:title,director,to=last May", "no date"),
        ("per:title,director,from=2009,to=2001", "before"),
        ("per:title,director,to", "needs a value"),
        ("per:age,47,to=2009", "takes no qualifiers"),
    ],
)
def test_a_bad_correction_names_its_line(assemble, tmp_path, cells, message):
    (path := tmp_path / "corrections.tsv").write_text(f"qualify,Ann Roe,{cells}")
    with pytest.raises(KbpError, match=f"corrections.tsv, line 1: .*{message}"):
        assemble(corrections=str(path))
