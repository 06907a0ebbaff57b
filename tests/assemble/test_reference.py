import pytest

from kbp.core.errors import KbpError
from kbp.tac.write import TacWriter

LIST = "id,type,names\np1,PER,John Smith,Smithy Jones\nCRM:7,org,Pike & Rowe|PikeRowe\np2,PER,Ann Lee\np3,PER,Ann Lee\n"


def test_links_merge_entities_and_reach_the_tac_files(record, assemble, tmp_path):
    (path := tmp_path / "list.csv").write_text(LIST)
    extractions = record("a", "PER John Smith", "ORG Pike and Rowe Ltd"), record("b", "PER Smithy Jones", "PER Ann Lee")
    kb = assemble(*extractions, reference=str(path))
    assert sorted((entity.links, len(entity.members)) for entity in kb.entities.values()) == [
        ((), 1),  # Two entries fit Ann Lee.
        (("CRM:7",), 1),
        (("REF:p1",), 2),
    ]
    writer = TacWriter(kb, "run")
    assert sum("\tREF:p1\t" in line for line in writer.edl_lines()) == 2
    assert any(line.endswith('link\t"CRM:7"') for line in writer.kb_lines(2017))
    assert not any("\tlink\t" in line for line in writer.kb_lines(2016))


def test_a_bad_row_is_named(assemble, tmp_path):
    (path := tmp_path / "list.csv").write_text(LIST + "p4,ROBOT,Hal\n")
    with pytest.raises(KbpError, match=r"list\.csv, line 6"):
        assemble(reference=str(path))
