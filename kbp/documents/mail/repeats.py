"""Finds the quoted text that a corpus also holds elsewhere, so that each message is read once."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import groupby

from kbp.core.records import Span
from kbp.documents.document import Document, Fingerprint
from kbp.documents.mail.message import Message
from kbp.names.fold import fold

_MAX_WRITERS = 50  # Of one passage, such as "Thanks", that are compared.


def paragraphs(raw: str, message: Message) -> Iterator[list[Span]]:
    return (list(lines) for has_text, lines in groupby(message.lines, lambda line: line[0] < line[1]) if has_text)


def passage_key(raw: str, lines: Sequence[Span]) -> int:
    """The same however the lines are wrapped and marked."""
    letters = "".join(filter(str.isalnum, "".join(raw[start:end] for start, end in lines)))
    return int.from_bytes(blake2b(letters.encode(errors="replace"), digest_size=6).digest())


def fingerprint(raw: str, message: Message) -> Fingerprint:
    sender = message.sender
    names = {*fold(sender.name), *fold(sender.address.partition("@")[0].replace(".", " "))} - {""} if sender else set()
    passages = (passage_key(raw, lines) for lines in (message.lines, *paragraphs(raw, message)))
    return Fingerprint(tuple(sorted(zlib.crc32(name.encode()) for name in names)), tuple(dict.fromkeys(passages)))


def find_repeats(documents: Sequence[Document]) -> dict[int, tuple[tuple[int, int], ...]]:
    """The `repeats` of the documents that have any, by index. It needs no `raw`.

    A passage is read in the e-mail whose own text it is. With none, it is read in the earliest that quotes it.
    """
    writers: dict[int, set[tuple[int, ...]]] = defaultdict(set)

    def is_known(passage: int, writer: tuple[int, ...]) -> bool:
        """It is noted for next time. Two writers can be one if they share a word, or the quoted one has no name."""
        known = writers[passage]
        found = any(not writer or not set(writer).isdisjoint(other) for other in known)
        if len(known) < _MAX_WRITERS:
            known.add(writer)
        return found

    mails = [number for number, document in enumerate(documents) if document.fingerprints]
    mails.sort(key=lambda n: (str(documents[n].date), documents[n].fingerprints, documents[n].source))
    for number in mails:
        writer, passages = documents[number].fingerprints[0]
        for passage in passages:
            is_known(passage, writer)
    repeats = {}
    for number in mails:
        quoted = enumerate(documents[number].fingerprints[1:], 1)
        repeats[number] = tuple(
            (n, key) for n, (writer, passages) in quoted for key in passages if is_known(key, writer)
        )
    return {number: found for number, found in repeats.items() if found}
