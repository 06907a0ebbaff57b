import json
from datetime import date
from itertools import islice

import pytest

from kbp.documents.corpus import read_file
from kbp.documents.document import Document


def outline(items):
    return [item.raw if isinstance(item, Document) else item.cause.split(":")[0] for item in items]


@pytest.mark.parametrize(
    "content",
    [
        'id,date,text\n7,2015-03-02,"Ann, ""Al"" Lee."\n',
        'Report, 2015\n\nDoc ID;Published;Body;\r\n7;02.03.2015;"Ann, ""Al"" Lee.";\r\n;;;\r\n',
        'sep=\t\nTEXT\tID\tDate\rAnn, "Al" Lee.\t7\t42065\r',
        '"id", "text", "created_at"\n 7, "Ann, ""Al"" Lee.", 1425290000000\n',
    ],
)
def test_tables_as_people_save_them(read, content):
    (document,) = read("a.csv", content)
    assert (document.id, document.date, document.raw) == ("7", date(2015, 3, 2), 'Ann, "Al" Lee.')


def test_rows_are_numbered_as_in_a_spreadsheet(read):
    items = read("a.csv", 'id,text\n1,"One.\nMore."\n\n2,\n3,Stray, comma\n4,Four.\n')
    assert outline(items) == ["One.\nMore.", "row 4", "row 5", "Four."]
    assert items[-1].locate(0) == "a.csv, row 6"


def test_a_stray_quotation_mark_costs_one_row(read):
    assert outline(read("a.csv", 'id,text\n1,"Open\n2,Two.\n3,"Three,\ntoo."\n4,"Open\n5,Five.')) == [
        "row 2",
        "Two.",
        "Three,\ntoo.",
        "row 5",
        "Five.",
    ]
    assert outline(read("a.tsv", 'id\ttext\n1\t"Yes," she said.\n')) == ['"Yes," she said.']


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "document,summary\nminutes 1.pdf,{}\n"),
        ("a.csv", "url;content;Notes\nx;https://example.org/1;{}\n"),
        ("a.tsv", "ref\tauthor\twhat happened\n4\tTom Hale\t{}\n"),
        ("a.json", '{{"count": 1, "hits": {{"hits": [{{"_source": {{"abstract": "{}"}}}}]}}}}'),
        ("a.json", '{{"a1": {{"body": {{"rendered": "{}"}}}}}}'),
        ("a.json", '["{}"]'),
        ("a.jsonl", '{{"items": [{{"text": "{}"}}]}}'),
    ],
)
def test_prose_is_found_under_any_name_and_in_any_shape(read, name, content):
    prose = "Ann Lee was born in Leeds in 1950."
    assert outline(read(name, content.format(prose))) == [prose]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", "staff_id,first_name,last_name,job_title\n7,Ann,Lee,pilot\n", "Name: Ann Lee; Job title: pilot"),
        ("a.csv", "Units of Pike Ltd;\n\nEntity;Seat\nBolt;Oslo\n", "Units of Pike Ltd — Entity: Bolt; Seat: Oslo"),
        ("a.tsv", "Ann Lee\tpilot\tPike Ltd\n", "Ann Lee; pilot; Pike Ltd"),
        ("a.json", '[{"employer": {"id": 1, "name": "Pike"}, "name": "Ann Lee"}]', "Name: Ann Lee; Employer: Pike"),
    ],
)
def test_people_and_firms_are_read_row_by_row(read, sentences, name, content, expected):
    (document,) = read(name, content)
    assert sentences(document)[-1] == expected
    assert document.id.startswith("a_")


def test_a_record_keeps_its_name_beside_its_prose(read, sentences):
    (document,) = read("a.csv", "name,age,bio\nAnn Lee,40,She was born in Leeds and flies.\n")
    assert sentences(document) == ["Name: Ann Lee; Age: 40", "She was born in Leeds and flies."]


def test_a_table_of_figures_is_refused(read):
    assert "no column of prose, people or firms" in read("a.csv", "x,y\n1,40\n")[0].cause


def test_in_a_lone_column_commas_are_text(read):
    assert outline(read("a.csv", "text\nAnn, a pilot.\n")) == ["Ann, a pilot."]


@pytest.mark.parametrize(
    ("other", "expected"), [("13/02/2024", date(2024, 2, 1)), ("2/13/24", date(2024, 1, 2)), ("", None)]
)
def test_other_rows_settle_the_order_of_day_and_month(read, caplog, other, expected):
    assert read("a.csv", f"date,text\n01/02/2024,One.\n{other},Two.\n")[0].date == expected
    assert ("a.csv, row 2: '01/02/2024'" in caplog.text) == (expected is None)


def test_bad_lines_are_skipped_by_number(read):
    lines = [
        '{"text": "One."',
        '{"text": "Two \\ud83d", "date": NaN}',
        "",
        "[]",
        '{"a": 1}',
        '{"a":' * 9999,
        '{"Text": "End."}',
    ]
    assert outline(read("a.jsonl", "\n".join(lines))) == ["line 1", "Two ?", "lines 4-5", "line 6", "End."]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_json_in_any_layout(read, name):
    rows = [{"id": 1, "title": "Head", "text": ["One.", "Two."]}, {"id": 2, "text": "Three."}]
    layouts = ("\n".join(json.dumps(row, indent=indent) for row in rows) for indent in (None, 2))
    for content in (json.dumps(rows), json.dumps(rows, indent=1), *layouts):
        assert [(each.id, each.raw) for each in read(name, content)] == [("1", "Head\n\nOne.\n\nTwo."), ("2", "Three.")]


def test_a_row_without_an_id_keeps_its_own_when_rows_are_added(read):
    assert read("a.csv", "text\nOld.\n")[0].id == read("a.csv", "text\nNew.\nOld.\n")[1].id


@pytest.mark.parametrize(("name", "top", "row"), [("a.csv", "text\n", "Row.\n"), ("a.jsonl", "", '{"text": "Row."}\n')])
def test_rows_stream(tmp_path, name, top, row):
    with (tmp_path / name).open("w") as file:
        file.write(top + row * 2000)
        file.truncate(2**29)  # Sparse, and past the limit on a file that is read whole.
    assert outline(islice(read_file(tmp_path / name, name), 3)) == ["Row."] * 3


@pytest.mark.parametrize(
    "text", ["<p><b>Ann</b> flies &amp; sails.</p>", "**Ann** [flies](https://example.org) & sails."]
)
def test_marks_left_in_a_text_are_stripped(read, sentences, text):
    (document,) = read("a.jsonl", json.dumps({"text": text}))
    assert (document.raw, sentences(document)) == (text, ["Ann flies & sails."])
