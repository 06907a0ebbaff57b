import json
from itertools import product
from pathlib import Path

import pytest

from kbp import KB, extract
from kbp.cli import main
from kbp.core.errors import KbpError
from kbp.core.own_schema import read_own_schema

PEOPLE = [
    f"{given} {family}"
    for given, family in zip(
        ["Alice", "Brian", "Carla", "David", "Emma", "Frank", "Grace", "Henry"] * 5,
        map(
            "".join,
            product(
                ["Ash", "Brad", "Craw", "Hart", "Whit"], ["ford", "ley", "well", "wood", "man", "by", "field", "more"]
            ),
        ),
        strict=True,
    )
]
PAIRS = list(zip(PEOPLE[:20], PEOPLE[20:], strict=True))


def kbp(line):
    return main(line.split())


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("schema.csv").write_text("Name,Subject,Object,Inverse,Values\nMentor,per,per,pupil,single\n")
    Path("news.txt").write_text("Laura Mills was trained by Peter Grant. Susan Clark met Robert Young in Leeds.")


def write_corpus(lines):
    Path("corpus").mkdir()
    for number, line in enumerate(lines):
        Path(f"corpus/{number}.txt").write_text(line)


def extracted():
    assert kbp("run news.txt --out out --relations own --workers 1") == 0
    rows = map(json.loads, Path("out/statements.jsonl").read_text().splitlines())
    return [(row["subject"]["text"], row["object"]["text"]) for row in rows if row["slot"] == "per:mentor"]


def test_example_facts_teach_a_relation_that_stays_out_of_the_tac_file():
    write_corpus(
        [*(f"{a} was trained by {b}." for a, b in PAIRS[:12]), *(f"{a} met {b} in Paris." for a, b in PAIRS[12:])]
    )
    Path("facts.tsv").write_text("".join(f"{b}\tpupil\t{a}\n" for a, b in PAIRS[:10]))
    assert kbp("learn corpus --schema schema.csv --facts facts.tsv --out own") == 0
    assert extracted() == [("Laura Mills", "Peter Grant")]
    with KB("out") as kb:
        assert kb.slots("Peter Grant")["per:pupil"] == 1
    assert "mentor" not in Path("out/kb.tac").read_text() and kbp("validate out") == 0


def test_hand_patterns_need_no_corpus_and_a_change_to_them_is_seen():
    for words, found in ("was trained by", ("Laura Mills", "Peter Grant")), ("met", ("Susan Clark", "Robert Young")):
        Path("hand.tsv").write_text(f"per:mentor\t$S {words} $O\n")
        assert kbp("learn --schema schema.csv --patterns hand.tsv --out own") == 0
        assert extracted() == [found]


def test_own_relations_reach_the_python_interface_with_their_traits():
    Path("schema.tsv").write_text("mentor\tPER\tPER\tpupils\tlist\timplies=per:other_family\n")
    Path("hand.tsv").write_text("per:mentor\t$S was trained by $O\n")
    assert kbp("learn --schema schema.tsv --patterns hand.tsv --out own") == 0
    found = extract("Laura Mills was trained by Peter Grant.", relations="own")
    assert {fact.slot for fact in found} == {"per:mentor", "per:other_family"}


@pytest.mark.parametrize(
    ("traits", "message"), [("often", "no trait"), ("kind=odd", "bad value"), ("excludes=per:x", "no slot")]
)
def test_a_bad_trait_is_named(traits, message):
    Path("schema.tsv").write_text(f"mentor\tPER\tPER\tpupils\tlist\t{traits}\n")
    with pytest.raises(KbpError, match=f"schema.tsv.*{message}"):
        read_own_schema(Path("schema.tsv"))


@pytest.mark.parametrize(
    ("line", "relation", "message"),
    [
        ("learn --schema schema.csv --out own", "mentor", "neither example facts nor hand patterns"),
        ("learn news.txt --schema schema.csv --facts facts.tsv --out own", "mentor", "for 1 of its 1 subjects"),
        ("learn news.txt --schema schema.csv --facts facts.tsv --out own", "boss", "not in the schema"),
        ("run news.txt --out out --relations .", "mentor", "holds no relations"),
    ],
)
def test_mistakes_are_explained(capsys, line, relation, message):
    Path("facts.tsv").write_text(f"Laura Mills\t{relation}\tPeter Grant\n")
    assert kbp(line) == 1
    assert message in capsys.readouterr().err


def test_a_row_gives_a_slot_for_each_subject_type():
    Path("schema.csv").write_text("architect;FAC ORG;PER\ndate opened;FAC;DATE;-;single\n")
    slots = read_own_schema(Path("schema.csv")).slots
    assert list(slots) == ["fac:architect", "org:architect", "fac:date_opened", "per:architect_of"]
    assert slots["fac:date_opened"].single and slots["fac:date_opened"].is_string


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("spouse\tPER\tPER", "already a slot per:spouse"),
        ("heir\tPER\tPER\tparents", "already a slot per:parents"),
        ("plays\tPER\tSPORT", "one or more of"),
        ("opened\tFAC\tDATE\topening", "no inverse"),
        ("rival\tPER\tORG\trival", "its own inverse"),
        ("rival\tPER\tPER\tsingle", "column of the inverse"),
        ("a/b\tPER\tPER", "no name"),
    ],
)
def test_bad_rows(row, message):
    Path("schema.csv").write_text(row)
    with pytest.raises(KbpError, match=f"line 1: .*{message}"):
        read_own_schema(Path("schema.csv"))


def test_empty_slots_are_filled_with_valid_provenance():
    write_corpus(
        f"<DOC id='d{n}'><TEXT><P>{a} &amp; kin waltzed with {b}.</P></TEXT></DOC>" for n, (a, b) in enumerate(PAIRS)
    )
    Path("facts.tsv").write_text("".join(f"{a}\tper:other_family\t{b}\n" for a, b in PAIRS[:18]))
    assert kbp("run corpus --out out --workers 1") == 0
    before = Path("out/kb.tac").read_text()
    assert kbp("complete --kb out --facts facts.tsv --out filled --set k=5") == 0
    assert Path("out/kb.tac").read_text() == before and "per:other_family" not in before
    with KB("filled") as kb:
        assert kb.slots(PAIRS[19][0])["per:other_family"] == 1
    assert "per:other_family" in Path("filled/kb.tac").read_text() and kbp("validate filled --docs corpus") == 0
