"""ZIP and tar archives. Each member is read as a file of the corpus would be."""

import io
import os
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import IO

from kbp.core.errors import DocumentError
from kbp.documents.document import Document, Skipped
from kbp.documents.file import HIDDEN, MAX_FILE_BYTES, MB, File
from kbp.documents.formats import read_inner
from kbp.documents.formats.package import ZIP_FAULTS, unzip

_Entry = tuple[str, int, Callable[[], bytes]]  # A member's path, its size, and what unpacks it.


def read(file: File) -> Iterator[Document | Skipped]:
    lead = file.stem.removesuffix(".tar")
    for name, size, unpack in _zipped(file) if file.head.startswith(b"PK") else _tarred(file):
        file.spend(size + 512)
        path = PurePosixPath(os.fsencode(name).decode(errors="backslashreplace").replace("\\", "/"))
        if any(HIDDEN.match(part) for part in path.parts if part != ".."):
            continue
        try:
            if size > MAX_FILE_BYTES:
                raise DocumentError(f"it is over the limit of {MAX_FILE_BYTES // MB} MB for a member; unpack it")
            data = unpack()
        except DocumentError as error:
            yield Skipped(file.source, f"{path}: {error}")
        else:
            yield from read_inner(file, path.name, data, lead, str(path))


def _zipped(file: File) -> Iterator[_Entry]:
    try:
        with file.open() as stream, zipfile.ZipFile(io.BytesIO(file.read()) if file.packer else stream) as archive:
            for entry in archive.infolist():
                if not entry.is_dir():
                    yield entry.filename, entry.file_size, partial(unzip, archive, entry)
    except ZIP_FAULTS as error:
        raise DocumentError("it is damaged, or not a ZIP archive") from error


def _tarred(file: File) -> Iterator[_Entry]:
    try:
        with file.open() as stream, tarfile.open(fileobj=_Metered(file, stream), mode="r:") as archive:
            for entry in archive:
                if not entry.isdir():
                    yield entry.name, entry.size, partial(_untar, archive, entry)
            if stream.read(MB).strip(b"\0"):  # The library takes a damaged header for the end.
                raise tarfile.ReadError
    except (tarfile.TarError, ValueError) as error:
        raise DocumentError("it is damaged, or not an archive") from error


def _untar(archive: tarfile.TarFile, entry: tarfile.TarInfo) -> bytes:
    if not entry.isfile() or not (stream := archive.extractfile(entry)):
        raise DocumentError("it is a link or a device, not a file")
    try:
        return stream.read()
    except tarfile.TarError as error:
        raise DocumentError("it is cut short") from error


class _Metered(io.RawIOBase):
    """A tar file's headers have sizes of their own, which the library reads without asking."""

    def __init__(self, file: File, stream: IO[bytes]) -> None:
        self._file, self._stream = file, stream

    def read(self, size: int = -1) -> bytes:
        self._file.check_expansion(size)
        return self._stream.read(size)

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._stream.seek(offset, whence)

    def tell(self) -> int:
        return self._stream.tell()
