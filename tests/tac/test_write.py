from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.core.settings import PRESETS
from kbp.documents.corpus import read_corpus
from kbp.extraction.pipeline import Pipeline
from kbp.tac.validator import validate
from kbp.tac.write import TacWriter

SAMPLE = Path(__file__).parents[2] / "corpus" / "documents"


def problems(kb, year, documents, path):
    path.write_text("".join(line + "\n" for line in TacWriter(kb, "run1").kb_lines(year)), encoding="utf-8")
    return validate(path, year, documents)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_sample_kb_validates_in_both_years(preset, assemble, tmp_path):
    kb = assemble(*map(Pipeline.of(PRESETS[preset]).extract, read_corpus(SAMPLE)), preset=preset)
    assert len(kb.facts) > 100
    assert [problems(kb, year, SAMPLE, tmp_path / "kb.tac") for year in (2016, 2017)] == [[], []]


PIECES = [
    'Robert "Bob" Lee',
    "Orla\r\nVenn",
    "Pike &amp; Rowe",
    "A\\B #1 Ltd",
    " was born in ",
    "Leeds",
    " married ",
    "She",
    ", 47, ",
]
PIECES += [
    " works for ",
    " founded ",
    "4 May 1970",
    ". ",
    "\t",
    "🎉",
    "<b>",
    "\u2028",
    ", who, after a very long wait," * 6,
]


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), min_size=1, max_size=3))
def test_any_kb_validates(read, assemble, tmp_path_factory, texts):
    folder = tmp_path_factory.mktemp("kb")
    (folder / "corpus").mkdir()
    extractions = []
    for number, text in enumerate(texts):
        (folder / "corpus" / f"ENG{number}.xml").write_bytes(
            (raw := f'<DOC id="ENG{number}">It is so. {text}</DOC>').encode()
        )
        extractions.append(read(raw, f"ENG{number}"))
    for year in (2016, 2017):
        assert problems(assemble(*extractions), year, folder / "corpus", folder / "kb.tac") == []


def test_provenance_shows_the_name_behind_a_pronoun(read, assemble):
    kb = assemble(read("Orla Venn spoke on Monday. She was born in Leeds."))
    (line,) = (line for line in TacWriter(kb, "run1").kb_lines() if "per:city_of_birth" in line)
    assert line.split("\t")[3] == "doc:27-48,doc:0-8"
