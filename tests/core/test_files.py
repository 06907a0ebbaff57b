import pytest

from kbp.core.files import read_rows


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("line", ['"Weird Al" Yänkovic\tx', '"""Weird Al"" Yänkovic"\tx', '"""Weird Al"" Yänkovic";x;'])
def test_a_row_reads_the_same_as_typed_or_as_a_spreadsheet_saves_it(tmp_path, encoding, line):
    (path := tmp_path / "rows").write_bytes(f"# A comment\r\n\r\n{line}\r\n".encode(encoding))
    assert list(read_rows(path)) == [(3, ['"Weird Al" Yänkovic', "x"])]
