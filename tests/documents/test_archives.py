import gzip
import io
import tarfile
import zipfile

import pytest

from kbp.documents.file import MB


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(members, mode="w"):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode=mode) as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.type = len(content or b""), tarfile.REGTYPE if content else tarfile.SYMTYPE
            archive.addfile(entry, io.BytesIO(content or b""))
    return data.getvalue()


MEMBERS = {
    "news/café.txt": b"One.",
    "rows.csv.gz": gzip.compress(b"id,text\n7,Two.\n"),
    "inner.zip": zipped({"deep.md": "Three."}),
    "__MACOSX/news/a.txt": b"Litter.",
    "./.git/config": b"Litter.",
    "film.mp4": b"\0" * 99,
}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.zip", zipped(MEMBERS)),
        ("a.tar", tarred(MEMBERS)),
        ("a", tarred(MEMBERS)),
        ("a.tgz", tarred(MEMBERS, "w:gz")),
        ("a.tar.xz", tarred(MEMBERS, "w:xz")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_members_are_read_as_files(read, name, content):
    *documents, skipped = read(name, content)
    assert [(each.id, each.raw, each.locate(0)) for each in documents] == [
        ("a_café", "One.", f"{name}, news/café.txt"),
        ("a_7", "Two.", f"{name}, rows.csv.gz, row 2"),
        ("a_inner_deep", "Three.", f"{name}, inner.zip, deep.md"),
    ]
    assert skipped.cause.startswith("film.mp4: it is a binary file")


def test_nothing_is_written_and_no_link_is_followed(read, tmp_path):
    document, link = read("a.tar", tarred({"../up.txt": b"One.", "link.txt": None}))
    assert (document.raw, link.cause) == ("One.", "link.txt: it is a link or a device, not a file")
    assert not (tmp_path.parent / "up.txt").exists()


def test_what_precedes_damage_is_kept(read):
    kept, *skipped = read("a.tar", tarred({"a.txt": b"One.", "b.txt": b"Two. " * 999})[:3000])
    assert (kept.raw, skipped[0].cause) == ("One.", "b.txt: it is cut short")
    bad, kept = read("a.zip", zipped({"a.txt": "One.", "b.txt": "Two."}, zipfile.ZIP_STORED).replace(b"One", b"Own"))
    assert (bad.cause, kept.raw) == ("a.txt: it is damaged", "Two.")


def test_all_levels_share_one_limit(read):
    inner = zipped({"a.bin": b"\0" * 4 * MB})
    causes = [each.cause for each in read("a.zip", zipped({f"{n}.zip": inner for n in range(100)}))]
    assert len(causes) < 10
    assert "200 times its size" in causes[-1]


def test_nesting_ends(read):
    content = zipped({"a.txt": "One."})
    for _ in range(9):
        content = zipped({"a.zip": content})
    assert "over 8 archives" in read("a.zip", content)[0].cause
