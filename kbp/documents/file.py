"""One file of a corpus, or within another, unpacked and decoded within limits."""

import datetime
import io
import lzma
import re
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path, PurePosixPath
from typing import IO

from kbp.core.errors import DocumentError
from kbp.core.files import decode
from kbp.documents.document import Document

MB = 2**20
MAX_FILE_BYTES = 256 * MB  # Of a file that is read whole.
MAX_ROW_CHARACTERS = 32 * MB  # Of one line of a file that streams.
MAX_EXPANSION = 200  # Text packs to a fifth or so, and a bomb to a thousandth.
MAX_DEPTH = 8  # Of archives and attachments within each other.

# Word's lock files start with ~$.
HIDDEN = re.compile(r"\.|~\$|(?:thumbs\.db|desktop\.ini|__macosx)$", re.IGNORECASE)

_PACKERS = {"gzip": rb"\x1f\x8b", "bz2": rb"BZh\d1AY&SY", "lzma": rb"\xfd7zXZ\0"}
_PACKED_SUFFIX = re.compile(r"(?<=[^/])\.(?:gz|bz2|xz)$", re.IGNORECASE)
_WIDE_MARKS = {b"\xff\xfe\0\0": "utf-32", b"\0\0\xfe\xff": "utf-32", b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16"}
_XML_DECLARATION = re.compile(
    rb"""\s*<\?xml[^<>]*encoding\s*=\s*["'](?!(?i:utf|ucs|latin-?1|iso-8859-1\b|us-ascii))([\w.-]{1,40})"""
)
_UNDECODED = re.compile("[\udc80-\udcff]")


class File:
    def __init__(self, path: Path, source: str, from_doc_tag: bool = False) -> None:
        self.path, self.source, self.from_doc_tag = path, source, from_doc_tag
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            problem = "is a link to a folder, which is not followed" if path.is_symlink() else "cannot be listed"
            raise DocumentError(f"it {problem}")
        if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
            raise DocumentError("it is a pipe, a socket or a device, not a file")
        self.outermost, self.depth = self, 0
        self._spent = 0  # The bytes that have been taken out of it, at any depth.
        self._look(source, status.st_size)

    def _look(self, name: str, size: int) -> None:
        unpacked = PurePosixPath(_PACKED_SUFFIX.sub("", name))
        self.stem, self.suffix, self._size = unpacked.stem, unpacked.suffix.lower(), size
        with self._open_packed() as stream:
            start = stream.read(10)
        self.packer = next((name for name, magic in _PACKERS.items() if re.match(magic, start)), "")
        with self.open() as stream:
            self.head = stream.read(4096)
        self.wide_encoding = next((name for mark, name in _WIDE_MARKS.items() if self.head.startswith(mark)), "")

    def document(self, raw: str, date: datetime.date | None = None) -> Document:
        if not raw.strip():
            raise DocumentError("it has no text")
        return Document(self.stem, raw, date=date, source=self.source)

    def read(self, limit: int = MAX_FILE_BYTES) -> bytes:
        data = io.BytesIO()
        with self.open() as stream:
            while self._size <= limit >= data.tell() and (chunk := stream.read(MB)):
                data.write(chunk)
                self.check_expansion(data.tell())
        if max(self._size, data.tell()) > limit:
            raise DocumentError(f"it is over the limit of {limit // MB} MB for such a file; split it")
        return data.getvalue()

    def text(self, limit: int = MAX_FILE_BYTES) -> str:
        if not self.wide_encoding:
            _refuse_binary(self.head.decode("latin-1"))  # Before reading the whole of a film.
        declared = _XML_DECLARATION.match(self.head)
        return _refuse_binary(decode(self.read(limit), declared[1].decode() if declared else ""))

    def lines(self) -> Iterator[str]:
        """Decoded as `text` is, but a line at a time. Line ends stay."""
        wide, total = self.wide_encoding, 0
        errors = "replace" if wide else "surrogateescape"
        with self.open() as stream, io.TextIOWrapper(stream, wide or "utf-8-sig", errors, newline="") as reader:
            while line := reader.readline(MAX_ROW_CHARACTERS + 1):
                if not total:
                    _refuse_binary(line)
                if len(line) > MAX_ROW_CHARACTERS:
                    raise DocumentError(f"it has a line of over {MAX_ROW_CHARACTERS // MB} MB, where reading stopped")
                self.check_expansion(total := total + len(line))
                yield decode(line.encode(errors=errors)) if not line.isascii() and _UNDECODED.search(line) else line

    def check_expansion(self, unpacked: int) -> None:
        """All that a file holds shares one limit, so nesting does not multiply it."""
        if unpacked + self.outermost._spent > 16 * MB + MAX_EXPANSION * self.outermost._size:
            raise DocumentError(f"it unpacks to over {MAX_EXPANSION} times its size; unpack it yourself if it is sound")

    def spend(self, unpacked: int) -> None:
        """Count bytes that are about to be unpacked."""
        self.outermost._spent += unpacked
        self.check_expansion(0)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """Its unpacked bytes. The caller checks their expansion."""
        with self._open_packed() as stream:
            if not self.packer:
                yield stream
                return
            try:
                with import_module(self.packer).open(stream) as unpacked:
                    yield unpacked
            except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
                raise DocumentError(f"its compressed data is damaged ({error})") from error

    def _open_packed(self) -> IO[bytes]:
        return self.path.open("rb")


class InnerFile(File):
    """An attachment, or a member of an archive. It is held in memory, and never written to a disk."""

    def __init__(self, container: File, name: str, data: bytes) -> None:
        self.source, self.from_doc_tag, self._data = container.source, container.from_doc_tag, data
        self.outermost, self.depth = container.outermost, container.depth + 1
        if self.depth > MAX_DEPTH:
            raise DocumentError(f"it lies within over {MAX_DEPTH} archives or e-mails; unpack it")
        self._look(name, len(data))

    def _open_packed(self) -> IO[bytes]:
        return io.BytesIO(self._data)


def _refuse_binary(text: str) -> str:
    """Exports leave a stray NUL in text."""
    if text.count("\0") > 0.002 * len(text) + (len(text) > 20):
        raise DocumentError("it is a binary file, not text (or UTF-16 with no byte-order mark)")
    return text
