import bz2
import gzip
import lzma
import os
from datetime import date

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.core.errors import DocumentError, KbpError
from kbp.documents.corpus import read_corpus, source_name
from kbp.documents.document import Document, Skipped
from kbp.documents.file import MB, File
from kbp.documents.ids import with_unique_ids

STORY = "Zoë Müller’s firm is in Besançon.\r\n"


def ids(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("Text.")
    return {document.source: document.id for document in read_corpus(folder)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    ("suffix", "pack"), [("", bytes), (".gz", gzip.compress), (".bz2", bz2.compress), (".xz", lzma.compress)]
)
def test_encodings_and_packing_give_one_text(read, encoding, suffix, pack):
    assert read(f"a.txt{suffix}", pack(STORY.encode(encoding))) == [Document("a", STORY, source=f"a.txt{suffix}")]
    (row,) = read(f"a.csv{suffix}", pack(f"text\n{STORY}".encode(encoding)))
    assert row.raw == STORY.strip()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", b" \n", "empty"),
        ("a.mp4", b"\0\0\0 ftyp", "binary"),
        ("a.csv", b"\0\1\2", "binary"),
        ("a.doc", b"\xd0\xcf", "save it as DOCX"),
        ("a.7z", b"7z", "unpack"),
        *((f"a.{suffix}", b"PK\3\4", "damaged") for suffix in ("xlsx", "zip", "tar", "odt", "pptx", "epub")),
        ("a.msg", b"\xd0\xcf\x11\xe0" * 999, "damaged"),
        ("a.txt.gz", gzip.compress(b"Some text. " * 99)[:-12], "damaged"),
        ("a.jsonl.gz", gzip.compress(b"a" * MB) * 2000, "a line of over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_files_are_listed_with_the_cause(read, name, content, cause):
    (skipped,) = read(name, content)
    assert skipped.source == name
    assert cause in skipped.cause


def test_a_bomb_is_stopped_early(read):
    assert "200 times its size" in read("a.txt.gz", gzip.compress(b"a" * MB) * 40)[0].cause
    assert "200 times its size" in read("a.jsonl.gz", gzip.compress(b" " * MB + b"\n") * 40)[0].cause


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "a").write_bytes(b"a" * (MB + 1))
    with pytest.raises(DocumentError, match="limit of 1 MB"):
        File(tmp_path / "a", "a").read(MB)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs Unix")
def test_pipes_and_links_neither_hang_nor_stop_the_rest(tmp_path):
    (tmp_path / "a.txt").write_text("Text.")
    os.mkfifo(tmp_path / "pipe")
    for name, target in {"loop": ".", "self": "self", "broken": "nothing", "b.txt": "a.txt"}.items():
        (tmp_path / name).symlink_to(target)
    items = list(read_corpus(tmp_path))
    assert [item.id for item in items if isinstance(item, Document)] == ["a", "b"]
    causes = {item.source: item.cause for item in items if isinstance(item, Skipped)}
    assert causes.keys() == {"pipe", "loop", "self", "broken"}
    assert "link to a folder" in causes["loop"]


def test_missing_corpus_and_single_file(tmp_path):
    with pytest.raises(KbpError, match="no such file"):
        list(read_corpus(tmp_path / "a.txt"))
    (tmp_path / "a.txt").write_text("Text.")
    assert list(read_corpus(tmp_path / "a.txt")) == [Document("a", "Text.", source="a.txt")]


def test_ids_are_legal_and_litter_is_ignored(tmp_path):
    found = ids(tmp_path, "Q1, part; two.txt", "cafe\u0301.txt", ".git/x", "~$a.docx", "Thumbs.db")
    assert sorted(found.values()) == ["Q1__part__two", "café"]
    assert source_name(tmp_path / "caf\udce9.txt", tmp_path) == "caf\\xe9.txt"


def test_a_new_file_changes_at_most_the_id_that_it_takes(tmp_path):
    before = ids(tmp_path, "m/report.txt", "x/report.txt", "x/report.md")
    assert before["m/report.txt"] == "report"
    assert before.items() < ids(tmp_path, "a/old/report.txt", "n/report.txt").items()
    after = ids(tmp_path, "report.txt")
    assert [source for source in before if after[source] != before[source]] == ["m/report.txt"]


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.text("ab/", max_size=3), st.lists(st.text("a_:", min_size=1, max_size=2))), st.randoms())
def test_ids_are_unique_whatever_the_order_of_files(files, random):
    def named(sources):
        documents = [
            Document(name, str(n), source=source) for source in sources for n, name in enumerate(files[source])
        ]
        return {(each.source, each.raw): each.id for each in with_unique_ids(documents)}

    found = named(files)
    assert found == named(random.sample(list(files), len(files)))
    assert len(set(found.values())) == len(found)


def test_ldc_files_hold_many_documents(read):
    first, second = read("a.sgm", '<DOC id="NYT_ENG_20130602.0001">One.</DOC>\n<DOC    id="b">Two, unclosed.')
    assert (first.raw, first.date) == ('<DOC id="NYT_ENG_20130602.0001">One.</DOC>', date(2013, 6, 2))
    assert (second.id, second.markup, second.locate(0)) == ("b", True, "a.sgm, document b")


def test_a_stored_document_locates_offsets_without_its_text():
    document = Document("a", "", source="reports/a.pdf", pages=(0, 10, 10, 30))
    document = msgspec.json.decode(msgspec.json.encode(document), type=Document)
    assert [document.locate(offset)[-6:] for offset in (9, 10, 30)] == ["page 1", "page 3", "page 4"]
    assert document.locate(12) == "reports/a.pdf, page 3"


def test_a_stray_nul_does_not_make_a_file_binary(read):
    assert read("a.txt", f"{STORY}\0")[0].raw == f"{STORY}\0"


@pytest.mark.parametrize("text", ["Zoë lives in Besançon.", "张伟住在北京，是一名医生。", "“Ångström” &amp; ﬁrm"])
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_stray_byte_garbles_nothing(read, text, mark):
    assert read("a.txt", mark + text.encode() + b"\r\nIt\x92s \xa35.")[0].raw == f"{text}\r\nIt’s £5."


def test_windows_text_that_looks_like_utf8_stays(read):
    assert read("a.txt", "„Ich weiß“, im “CAFÉ”".encode("cp1252"))[0].raw == "„Ich weiß“, im “CAFÉ”"


@pytest.mark.parametrize(
    ("declared", "encoding", "name"),
    [
        ("ISO-8859-2", "l2", "Łódź"),
        ("GB2312", "gb2312", "北京"),
        ("latin1", "cp1252", "O’Neil"),
        ("l2", "utf-8", "Łódź"),
    ],
)
def test_xml_is_read_in_the_encoding_that_it_declares(read, declared, encoding, name):
    content = f"<?xml version='1.0' encoding='{declared}'?><p>{name}</p>"
    assert read("a.xml", content.encode(encoding))[0].raw == content
