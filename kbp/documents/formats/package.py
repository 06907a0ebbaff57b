"""Files that are ZIP archives of XML parts: those of Office and OpenDocument, and e-books."""

import copy
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from lxml import etree

from kbp.core.errors import DocumentError
from kbp.documents.file import MAX_FILE_BYTES, MB, File

MAX_PART_BYTES = 64 * MB
ZIP_FAULTS = zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError


def unzip(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """An entry that holds more than it declares is damaged."""
    if entry.flag_bits & 1:
        raise DocumentError("it needs a password")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # zipfile unpacks others without bound.
        raise DocumentError("it is packed by another method than Deflate; unpack it")
    try:
        longer = copy.copy(entry)
        longer.file_size += 1
        with archive.open(longer) as stream:
            data = stream.read(longer.file_size)
        if len(data) > entry.file_size:
            raise zipfile.BadZipFile
        return data
    except ZIP_FAULTS as error:
        raise DocumentError("it is damaged") from error


class Package:
    def __init__(self, file: File, data: bytes) -> None:
        self._file, self._data, self._archive = file, data, zipfile.ZipFile(io.BytesIO(data))
        self.names = dict.fromkeys(self._archive.namelist())

    def read(self, name: str, limit: int = MAX_PART_BYTES) -> bytes:
        entry = self._archive.getinfo(name)
        self._file.spend(entry.file_size)
        if entry.file_size > limit:
            raise DocumentError(f"its XML is over the limit of {limit // MB} MB; split it")
        return unzip(self._archive, entry)

    def checked(self) -> io.BytesIO:
        """The whole of it, for a library that unpacks without limits. Entries may lie about their size."""
        for entry in self._archive.infolist():
            self._file.spend(entry.file_size)
            if entry.file_size > MAX_FILE_BYTES:
                raise DocumentError(f"a part of it is over the limit of {MAX_FILE_BYTES // MB} MB; split it")
            unzip(self._archive, entry)
        return io.BytesIO(self._data)

    def xml(self, name: str) -> etree._Element:
        """A missing part is an empty one."""
        if name not in self.names:
            return etree.Element("missing")
        return etree.fromstring(self.read(name), etree.XMLParser(resolve_entities=False))


@contextmanager
def open_package(file: File, kind: str) -> Iterator[Package]:
    """`kind` is for the message about a damaged one: "a Word file"."""
    try:
        yield Package(file, file.read())
    except (*ZIP_FAULTS, etree.LxmlError, KeyError) as error:
        raise DocumentError(f"it is damaged, needs a password, or is not {kind}") from error
