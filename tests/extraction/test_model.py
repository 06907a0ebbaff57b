import json

import pytest

from kbp.core.errors import KbpError
from kbp.core.schema import TAC, Schema
from kbp.core.settings import Settings
from kbp.documents.document import Document
from kbp.extraction.model import FORMAT, MANIFEST, load_model, write_manifest
from kbp.extraction.pipeline import Pipeline
from kbp.lang import load_language

DOCUMENT = Document("a", "Ann Roe married Tom Hale. Her brother, Carl Roe, was born in Leeds.")


def slots(schema):
    return {
        each.slot for each in Pipeline(Settings(), load_language(), schema, load_model()).extract(DOCUMENT).statements
    }


def test_the_order_of_the_slots_means_nothing():
    assert slots(Schema(reversed(TAC.base.values()))) == slots(TAC) >= {"per:spouse", "per:siblings"}


def test_a_schema_may_leave_out_what_the_model_knows():
    assert slots(TAC.without(["per:siblings"])) == slots(TAC) - {"per:siblings"}


def test_a_manifest_comes_back(tmp_path):
    write_manifest(load_model().manifest, tmp_path)
    assert load_model(tmp_path).manifest == load_model().manifest


@pytest.mark.parametrize(
    ("content", "message"),
    [("{", "not a manifest"), ('{"format": 2}', "not a manifest"), (json.dumps({"format": FORMAT + 1}), "newer kbp")],
)
def test_a_bad_manifest_is_named(tmp_path, content, message):
    (tmp_path / MANIFEST).write_text(content)
    with pytest.raises(KbpError, match=f"{MANIFEST}.*{message}"):
        load_model(tmp_path)
