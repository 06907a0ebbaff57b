"""Document ids that are legal in TAC files and unique in a corpus."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from kbp.documents.document import Document

_MAX_CHARACTERS = 200


def precedence(source: str) -> tuple[int, str]:
    """Of the files that want one id, the least deep gets it, so that a new subfolder renames nothing above it."""
    return source.count("/"), source


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=4).hexdigest()


class Ids:
    """Gives out ids to documents that come in order of `precedence`."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._clashes: Counter[tuple[str, str]] = Counter()
        self._renamed: dict[tuple[str, str], str] = {}  # By source and wanted id, for their attachments.

    def assign(self, document: Document) -> Document:
        """The loser of a clash gets a suffix made from its own file's path, which no other file can change."""
        container = self._renamed.get((document.source, document.container), document.container)
        name = wanted = _legal(container + document.id.removeprefix(document.container)[:_MAX_CHARACTERS])
        while name in self._taken:
            self._clashes[wanted, document.source] += 1
            name = f"{wanted}_{digest(f'{document.source} {self._clashes[wanted, document.source]}')}"
        self._taken.add(name)
        if name != document.id:
            self._renamed[document.source, document.id] = name
        return structs.replace(document, id=name, container=_legal(container))


def _legal(name: str) -> str:
    return re.sub(r"[^\w.+=@~()-]", "_", unicodedata.normalize("NFC", name))


def with_unique_ids(documents: Sequence[Document]) -> list[Document]:
    """The documents, as `read_corpus` names them. Files may come in any order, and `raw` is not needed."""
    ids, result = Ids(), list(documents)
    for index in sorted(range(len(result)), key=lambda index: precedence(documents[index].source)):
        result[index] = ids.assign(documents[index])
    return result
