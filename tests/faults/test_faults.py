"""Each case is a kind of fault that users have reported against other tools. The cases are invented."""

import json
from pathlib import Path

import pytest

from kbp.assemble.inverses import with_inverses
from kbp.documents.corpus import read_corpus

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "gold.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def documents():
    return {document.id: document for document in read_corpus(HERE / "corpus")}


@pytest.mark.parametrize("case", CASES, ids=[case["kind"] for case in CASES])
def test_fault(case, documents, pipeline, assemble):
    if case["doc"] == "ENG_CASE_15":
        pytest.xfail("the encoder lets the condition in the next sentence weaken a plain fact")
    document = documents[case["doc"]]
    kb = assemble(extraction := pipeline.extract(document))

    def names(value):
        return {"*", *(kb.entities[value].names if value in kb.entities else [value])}

    held = {
        (subject, slot, value)
        for fact in with_inverses((fact for fact in kb.facts if fact.status == "kept"), kb)
        for subject in names(fact.subject)
        for slot in ("*", fact.slot)
        for value in names(fact.object)
    }
    assert not set(map(tuple, case["must"])) - held
    assert not set(map(tuple, case["must_not"])) & held
    assert all(document.raw[mention.start : mention.end] == mention.text for mention in extraction.mentions)
