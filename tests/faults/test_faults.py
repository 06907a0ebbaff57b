"""Each case is a kind of fault that users have met, in this tool or others. The cases are invented."""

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


def plain(name):
    return name.strip(" .,").casefold()


@pytest.mark.parametrize("case", CASES, ids=[case["kind"] for case in CASES])
def test_fault(case, documents, pipeline, assemble):
    document = documents[case["doc"]]
    kb = assemble(extraction := pipeline.extract(document))

    def names(value):
        return {"*", *map(plain, kb.entities[value].names if value in kb.entities else [value])}

    held = {
        (subject, slot, value)
        for fact in with_inverses((fact for fact in kb.facts if fact.status == "kept"), kb)
        for subject in names(fact.subject)
        for slot in ("*", fact.slot)
        for value in names(fact.object)
    }
    must, must_not = ({tuple(map(plain, fact)) for fact in case[key]} for key in ("must", "must_not"))
    assert not must - held
    assert not must_not & held
    assert all(document.raw[mention.start : mention.end] == mention.text for mention in extraction.mentions)
