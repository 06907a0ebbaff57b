"""Links entities to a user's own reference list."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from kbp.assemble.profiles import Profile
from kbp.core.errors import KbpError
from kbp.core.schema import Schema
from kbp.core.tables import Column, read_table
from kbp.lang.base import Language
from kbp.names.people import can_be

_TYPE_WORDS = {"PERSON": "PER", "ORGANISATION": "ORG", "ORGANIZATION": "ORG"}
_COLUMNS = Column("id"), Column("type"), Column("names", ".*(name|alias).*", repeats=True)


class Reference:
    """Rows of id, type and names. Names take a column each, or share one, separated by `|`."""

    def __init__(self, path: Path, schema: Schema, language: Language) -> None:
        self._language = language
        self._entries: dict[tuple[str, tuple[str, ...]], set[tuple[str, str]]] = defaultdict(set)
        for line, row in read_table(path, _COLUMNS, _is_entry).rows:
            key, written, *names = [*row, "", ""]
            kind = _TYPE_WORDS.get(written.upper(), written.upper())
            if kind not in schema.entity_types or not any(names) or not re.fullmatch(r'[^\s"#\\]+', key):
                types = ", ".join(schema.entity_types)
                raise KbpError(f"{path}, line {line}: expected an id without spaces, a type ({types}) and names")
            link = key if ":" in key else f"REF:{key}"
            for name in filter(str.strip, "|".join(names).split("|")):
                self._entries[kind, self._block(kind, name.strip())].add((link, name.strip()))
        if not self._entries:
            raise KbpError(f"{path}: it has no rows of id, type and names")

    def link(self, profiles: Iterable[Profile]) -> None:
        """Give each profile the one entry that its fullest name fits or, failing that, its other names fit."""
        for profile in profiles:
            kind, fullest = profile.entity.type, profile.entity.name
            others = [
                name for name in set(profile.names) if kind != "PER" or not self._language.people.parse(name).is_bare
            ]
            links = self._links(kind, fullest) or {link for name in others for link in self._links(kind, name)}
            profile.link = links.pop() if len(links) == 1 else ""

    def _block(self, kind: str, name: str) -> tuple[str, ...]:
        return self._language.people.parse(name).parts[-1:] if kind == "PER" else self._language.bodies.key(name)

    def _links(self, kind: str, name: str) -> set[str]:
        entries = self._entries.get((kind, self._block(kind, name)), set())
        if kind != "PER":
            return {link for link, _ in entries}
        person, listed = (
            self._language.people.parse(name),
            [(link, self._language.people.parse(other)) for link, other in entries],
        )
        alike = {
            link
            for link, other in listed
            if not (person.is_bare or other.is_bare)
            and len(person.parts[0]) > 1
            and (can_be(person, other) or can_be(other, person))
        }
        return {link for link, other in listed if other == person} or alike


def _is_entry(row: list[str]) -> bool:
    return len(row) >= len(_COLUMNS) and "type" not in map(str.lower, row)
