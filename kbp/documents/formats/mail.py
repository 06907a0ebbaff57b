"""E-mail: one message a file, or a mailbox of many."""

import io
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice, pairwise

from kbp.core.errors import DocumentError
from kbp.documents.document import Document, Skipped
from kbp.documents.file import MAX_FILE_BYTES, MB, File
from kbp.documents.formats.mime import parse_message, read_message

# Programs disagree on all that follows "From ", so the header under it must show that a message starts.
_ENVELOPE = re.compile(
    r"From (?:\S++ .*\d\r?\n[\w-]++:|.*\n(?i:from|date|received|return-path|delivered-to|mime-version|x-[\w-]++"
    r"|message-id|[\w-]++-signature|arc-seal|authentication-results|envelope-to|content-type|status):)"
)
_FIRST_ENVELOPE = re.compile(r"From (?!:).*\n[\w-]++:")


def read(file: File) -> Iterator[Document | Skipped]:
    sources = (source for source in _split(file) if source.strip())
    first = list(islice(sources, 2))
    for number, source in enumerate(chain(first, sources), 1):
        yield from read_message(file, partial(parse_message, source), number if len(first) > 1 else 0)


def _split(file: File) -> Iterator[bytes]:
    """A mailbox streams, so it may be of any size. In a file that opens with none, no line is an envelope."""
    message, total, is_mailbox = io.StringIO(), 0, file.suffix != ".eml"
    for line, below in pairwise(chain(_lines(file), [""])):
        total += len(line)
        if line.startswith("From ") and _is_envelope(
            line[:200].rstrip("\r\n") + "\n" + below[:200], message, is_mailbox
        ):
            file.check_expansion(total)
            yield message.getvalue().encode("latin-1")
            message, is_mailbox = io.StringIO(), True
            continue
        message.write(line[1:] if is_mailbox and line.startswith(">From ") else line)
        if message.tell() > MB:
            file.check_expansion(total)
        if message.tell() > MAX_FILE_BYTES:
            raise DocumentError(f"it has a message of over {MAX_FILE_BYTES // MB} MB, where reading stopped")
    yield message.getvalue().encode("latin-1")


def _is_envelope(lines: str, above: io.StringIO, is_mailbox: bool) -> bool:
    if above.tell() < 9 and not above.getvalue().strip():
        return bool(_FIRST_ENVELOPE.match(lines))
    return is_mailbox and bool(_ENVELOPE.match(lines))


def _lines(file: File) -> Iterable[str]:
    """With a character for each byte, since each part of a message names its own encoding."""
    if file.wide_encoding:
        yield from (line.encode().decode("latin-1") for line in file.lines())
        return
    with file.open() as stream, io.TextIOWrapper(stream, "latin-1", newline="") as reader:
        yield reader.readline(MB).removeprefix("\xef\xbb\xbf")
        yield from iter(lambda: reader.readline(MB), "")
