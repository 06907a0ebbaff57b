import pytest

from kbp.assemble.assembler import Assembler
from kbp.assemble.decisions import Correction, append_correction, read_corrections
from kbp.core.errors import KbpError
from kbp.core.schema import TAC
from kbp.core.settings import Settings

RARE = "Ottoline Brackwater"


@pytest.fixture
def corrected(tmp_path, assemble):
    def run(text, *extractions, **changes):
        (tmp_path / "corrections.tsv").write_text(text)
        return assemble(*extractions, corrections=str(tmp_path / "corrections.tsv"), **changes)

    return run


def test_a_merge_lasts_when_documents_are_added(record, corrected):
    extractions = record("a", f"PER {RARE}"), record("b", "PER Otti Quill"), record("0", f"PER {RARE}")
    (entity,) = corrected(f"merge\t{RARE} @ a\tOtti Quill @ b\n", *extractions).entities.values()
    assert len(entity.members) == 3
    assert entity.members[-1].reason.startswith("correction")


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_a_split_lasts_when_documents_are_added(record, corrected, preset):
    kb = corrected(f"split,{RARE} @ a,{RARE} @ b\n", *(record(doc, f"PER {RARE}") for doc in "abc"), preset=preset)
    assert len(kb.entities) == 2
    assert not any({0, 1} <= {member.doc for member in entity.members} for entity in kb.entities.values())


def test_a_split_within_one_document(record, corrected):
    extraction = record("a", f"PER {RARE}", f"PER {RARE}")
    extraction.mentions[1].name = "Brackwater"
    kb = corrected(f"split\t{RARE} @ a\tBrackwater @ a\n", extraction)
    assert sorted(entity.name for entity in kb.entities.values()) == ["Brackwater", RARE]
    assert len(extraction.entities) == 1


def test_the_last_decision_on_a_pair_holds(record, corrected):
    text = f"merge\t{RARE} @ a\t{RARE} @ b\nsplit\t{RARE} @ b\t{RARE} @ a\n"
    assert len(corrected(text, record("a", f"PER {RARE}"), record("b", f"PER {RARE}")).entities) == 2


def test_a_rejected_value_gives_way_to_its_rival(record, corrected):
    extraction = record("a", f"{RARE} per:age 47 0.9", f"{RARE} per:age 20 0.6", f"{RARE} per:children Tom Hale")
    kb = corrected(f"reject\t{RARE}\tper:age\t47\nreject\tTom Hale @ a\tper:parents\t{RARE}\n", extraction)
    assert [fact.object for fact in kb.facts if fact.status == "kept"] == ["20"]


def test_a_correction_that_matches_nothing_is_reported(record, tmp_path):
    (path := tmp_path / "c.tsv").write_text("merge\tNo One\tNobody\n")
    assembler = Assembler(Settings(corrections=str(path)), TAC)
    assembler.assemble([record("a", f"PER {RARE}")])
    assert assembler.unused == [Correction("merge", "No One", "Nobody")]


def test_a_bad_line_is_named(tmp_path):
    (path := tmp_path / "c.tsv").write_text("# mine\nmarge\tA\tB\n")
    with pytest.raises(KbpError, match=r"c\.tsv, line 2"):
        read_corrections(path, TAC)


def test_appending_keeps_what_a_spreadsheet_saved(tmp_path):
    (path := tmp_path / "c.csv").write_text("# mine\r\nmerge;José, Jr.;Pepe\r\n", encoding="utf-16")
    added = Correction("reject", 'Robert "Bobby" Lee @ a', "=1+1", "per:title")
    append_correction(path, added)
    assert read_corrections(path, TAC) == [Correction("merge", "José, Jr.", "Pepe"), added]
    assert path.read_text().startswith("# mine\n")


def test_a_merge_across_types_leaves_no_fact_of_the_wrong_type(record, corrected):
    extractions = record("a", "Tessel org:website tessel.example"), record("b", f"{RARE} per:title chemist")
    assert [fact.slot for fact in corrected(f"merge\tTessel\t{RARE}\n", *extractions).facts] == ["org:website"]


def test_a_split_of_two_frequent_names(record, corrected):
    names = [RARE, "Ottoline K. Brackwater"]
    extractions = (record(f"d{number}", f"PER {names[number % 2]}") for number in range(2000))
    kb = corrected("split\t" + "\t".join(names), *extractions)
    assert sorted(entity.names for entity in kb.entities.values()) == [[name] for name in names]
