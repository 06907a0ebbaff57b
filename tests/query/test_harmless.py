import csv
import io
import json
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from kbp.query.harmless import csv_writer, json_text, visible

texts = st.text(st.characters(codec="utf-8") | st.sampled_from('=+-@ \t\r\n",\\\x1b\x85\x9b\u2028\u202e'))


@given(texts)
def test_no_control_character_is_left(text):
    assert not any(unicodedata.category(c) in ("Cc", "Zl", "Zp") or c == "\u202e" for c in visible(text))
    assert visible(visible(text)) == visible(text)


@given(texts)
def test_json_loses_nothing(text):
    line = json_text({"name": text})
    assert (json.loads(line), visible(line)) == ({"name": text}, line)


@given(texts)
def test_a_cell_is_never_a_formula(text):
    csv_writer(file := io.StringIO(), ["name", "number"])([text, -1])
    _, (cell, number) = csv.reader(file.getvalue().splitlines())
    assert not cell.lstrip().startswith(tuple("=+-@"))
    assert cell in (visible(text), "'" + visible(text)) and number == "-1"
