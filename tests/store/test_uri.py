"""The rules are those of sqlite.org/uri.html, section 3.1, and for UNC paths of `sqlite3ParseUri`."""

import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from kbp.store.database import file_uri


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PurePosixPath("/data/a?b#c%20/kb"), "file:///data/a%3Fb%23c%2520/kb"),
        (PureWindowsPath(r"C:\My Notes\kb"), "file:///C:/My%20Notes/kb"),
        (PureWindowsPath(r"\\server\share\é\kb"), "file:////server/share/%C3%A9/kb"),
    ],
)
def test_a_uri_names_no_host(path, uri):
    assert file_uri(path) == uri


@pytest.mark.parametrize("slashes", ["", "/"])
def test_sqlite_opens_the_file_that_is_meant(tmp_path, slashes):
    path = tmp_path / "50% of #1 मोदी&mode=ro"
    with closing(sqlite3.connect(file_uri(PurePosixPath(slashes + path.as_posix())), uri=True)) as db:
        db.execute("CREATE TABLE t (a)")
    assert list(tmp_path.iterdir()) == [path]
