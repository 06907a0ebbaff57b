"""The index of entities by the words of their names."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator

from kbp.names.fold import fold


def folded_name(name: str) -> str:
    return " ".join(fold(name))


def word_rows(db: sqlite3.Connection) -> Iterator[tuple[object, ...]]:
    holders: dict[str, dict[str, None]] = defaultdict(dict)
    for entity, folded in db.execute("SELECT CAST(entity AS TEXT), folded FROM names ORDER BY names.entity"):
        for word in folded.split(" "):
            holders[word][entity] = None
    for word in sorted(holders):
        yield word, ",".join(holders[word])
