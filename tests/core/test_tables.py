import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp.core.errors import KbpError
from kbp.core.tables import Column, read_rows, read_table


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("line", ['"Weird Al" Yänkovic\tx', '"""Weird Al"" Yänkovic"\tx', '"""Weird Al"" Yänkovic";x;'])
def test_a_row_reads_the_same_as_typed_or_as_a_spreadsheet_saves_it(tmp_path, encoding, line):
    (path := tmp_path / "rows").write_bytes(f"# A comment\r\n\r\n{line}\r\n".encode(encoding))
    assert list(read_rows(path)) == [(3, ['"Weird Al" Yänkovic', "x"])]


COLUMNS = Column("name", "who"), Column("age in years", "age"), Column("town", required=False)


def has_age(cells):
    return "".join(cells[1:2]).isdecimal()


def read(folder, text, *arguments, **options):
    (path := folder / "table").write_text(text)
    return [cells for _, cells in read_table(path, *arguments, **options).rows]


@pytest.mark.parametrize("is_data", [has_age, None])
@pytest.mark.parametrize(
    "text",
    [
        "Ann,40,Leeds\nBob,7\n",
        "People\n\n# A comment\nAnn,40,Leeds\n,,\nBob,7,\n",
        "People,May\nNAME,Age_in_Years,Town\nAnn,40,Leeds\nPeople,May\nname,age,town\nBob,7\n",
        "town,note,age,who\nLeeds,tall,40,Ann\n,,7,Bob\n",
        "name,age,town\nAnn,40,Leeds\nage,name\n7,Bob\n",
        "name,age,where they live\nAnn,40,Leeds\nBob,7\n",
        "name,age\nAnn,40,Leeds\nBob,7\n",
    ],
)
def test_titles_and_headers(tmp_path, text, is_data):
    assert read(tmp_path, text, COLUMNS, is_data) == [["Ann", "40", "Leeds"], ["Bob", "7"]]


def test_a_header_in_unknown_words_is_passed_over_each_time(tmp_path):
    assert read(tmp_path, "nom,âge\nAnn,40\nNom,Âge\nBob,7\n", COLUMNS, has_age) == [["Ann", "40"], ["Bob", "7"]]


def test_no_row_is_lost_once_the_data_has_started(tmp_path):
    assert read(tmp_path, "Ann,40\nname,age\nBob\n", COLUMNS, has_age) == [["Ann", "40"], ["Bob"]]


def test_a_repeating_column_takes_all_its_headings_and_what_runs_on(tmp_path):
    columns = Column("id"), Column("name", "alias", repeats=True)
    assert read(tmp_path, "alias,id,note,name\nA,1,x,B,C\n", columns) == [["1", "A", "B", "C"]]


def test_where_a_header_is_needed_only_its_names_count(tmp_path):
    assert read(tmp_path, "name,age,note\nAnn,40,tall\n", COLUMNS, needs_header=True) == [["Ann", "40"]]
    with pytest.raises(KbpError, match="no header with the columns name and age in years"):
        read(tmp_path, "Ann,40\n", COLUMNS, needs_header=True)


def test_a_format_without_quoting_keeps_its_quotes(tmp_path):
    assert read(tmp_path, 'Ann\t"4\nBob\t"7"\n', quoted=False) == [["Ann", '"4'], ["Bob", '"7"']]


@given(
    st.lists(st.lists(st.text('xé,;"', min_size=1), min_size=3, max_size=3), min_size=1),
    st.permutations(range(3)),
    st.sampled_from("\t;,"),
)
def test_any_order_of_columns_reads_back(tmp_path_factory, rows, order, separator):
    with (path := tmp_path_factory.getbasetemp() / "saved").open("w", encoding="utf-8", newline="") as file:
        saved = [[column.name.upper() for column in COLUMNS], *rows]
        csv.writer(file, delimiter=separator).writerows([row[at] for at in order] for row in saved)
    assert list(read_table(path, COLUMNS).rows) == list(enumerate(rows, 2))
