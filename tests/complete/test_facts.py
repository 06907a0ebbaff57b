import pytest

from kbp.complete.facts import read_facts, read_questions, read_synonyms
from kbp.core.errors import KbpError


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "table.csv").write_bytes(text.encode(encoding))
        return tmp_path / "table.csv"

    return save


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("José\twife\tRoe, Ann\nJosé\twife\tRoe, Ann\n", "utf-8"),
        ('Subject,Relation,Object\r\nJosé,wife,"Roe, Ann"\r\n', "utf-8-sig"),
        ("Our facts;;\n;;\nJosé;wife;Roe, Ann\n", "cp1252"),
        ("object\tnote\tsubject\tpredicate\nRoe, Ann\t\tJosé\twife\n", "utf-16"),
    ],
)
def test_spreadsheet_forms(saved, text, encoding):
    assert read_facts(saved(text, encoding)) == [("José", "wife", "Roe, Ann")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it is empty"),
        ("subject\trelation\tobject\n", "a header but no rows"),
        ("Tom\twife\n", "line 1: the object is missing"),
        ("Tom,wife,Ann\nBob,wife,Sue\nJoe,wife,Roe, Eve\n", "line 3: 4 cells"),
        ('Tom\twife\t"Ann\nBob\twife\tSue\n', "quotation mark"),
        ("".join(f"wife\tman{n}\twoman{n}\n" for n in range(9)), "column 2 has 9 different values and column 1"),
    ],
)
def test_bad_facts(saved, text, message):
    with pytest.raises(KbpError, match=message):
        read_facts(saved(text))


def test_relations_match_in_any_case(saved):
    assert read_facts(saved("Tom\twife\tAnn\nBob\tWife\tSue\n"))[1].relation == "wife"
    assert read_questions(saved("Tom\tWIFE\n"), ["wife"]) == [("Tom", "wife")]
    assert read_synonyms(saved("relation,name\nWife,spouse,bride\n"), ["wife"]) == {"wife": ["spouse", "bride"]}


@pytest.mark.parametrize(("text", "message"), [("wife\tTom\n", "reversed"), ("Tom\tson\n", "no known facts for 'son'")])
def test_bad_questions(saved, text, message):
    with pytest.raises(KbpError, match=message):
        read_questions(saved(text), ["wife"])


def test_swapped_subjects_and_objects_get_a_warning(saved, caplog):
    read_facts(saved("".join(f"man{n}\tborn in\ttown{n % 3}\n" for n in range(9))))
    assert not caplog.text
    read_facts(saved("".join(f"town{n % 3}\tborn in\tman{n}\n" for n in range(9))))
    assert "Are the columns reversed?" in caplog.text
