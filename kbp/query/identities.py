"""Explains whom a document's pronouns, descriptions and short names were taken for."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial

from msgspec import structs

from kbp.core.records import Extraction, Mention, Span
from kbp.lang import load_language
from kbp.names.fold import fold
from kbp.query.evidence import Readable
from kbp.query.reasons import in_words
from kbp.query.records import Alias, Argument, Evidence, Identity, Naming
from kbp.store.read import read_mentions


class Cast:
    """The entities of one document, and the mentions that stand for each."""

    def __init__(self, extraction: Extraction, readable: Callable[[], Readable]) -> None:
        """The text is read only once a naming is quoted."""
        self._mentions, self._entities, self._code = extraction.mentions, extraction.entities, extraction.language
        self._readable = readable
        self._namings: dict[int, Naming] = {}

    def explained(self, evidence: Evidence, is_string: bool) -> Evidence:
        """A string that fills a slot is taken as it stands, even if it is also a name."""
        arguments: dict[Argument, Span] = {"subject": evidence.subject}
        if not is_string:
            arguments["object"] = evidence.object
        identities = tuple(self._identities(arguments))
        return structs.replace(evidence, identities=identities) if identities else evidence

    def aliases(self, entity: int) -> tuple[Alias, ...]:
        """Its other names and defined terms, the commonest first."""
        uses = defaultdict(list)
        for mention in self._by_entity[entity]:
            if (mention.form == "name" or mention.reason == "defined term") and self._needs_explaining(mention):
                uses[fold(mention.name)].append(mention)
        return tuple(map(self._alias, sorted(uses.values(), key=len, reverse=True)))

    def _identities(self, arguments: dict[Argument, Span]) -> Iterator[Identity]:
        for argument, span in arguments.items():
            if (mention := self._by_span.get(span)) and self._needs_explaining(mention):
                name, naming = self._entities[mention.entity].name, self._naming(mention.entity)
                yield Identity(argument, mention.name, name, self._link(mention), in_words(mention.reason), naming)

    def _alias(self, uses: list[Mention]) -> Alias:
        links = [link for link in map(self._link, uses) if link is not None]
        reasons = Counter(mention.reason for mention in uses if mention.reason)
        reason = max(reasons, key=reasons.__getitem__, default="")
        return Alias(uses[0].name, len(uses), round(sum(links) / len(links), 3) if links else None, in_words(reason))

    def _needs_explaining(self, mention: Mention) -> bool:
        name = self._entities[mention.entity].name
        is_full_name = mention.name == name or fold(mention.name) == fold(name)
        return bool(name) and not is_full_name and mention is not self._named(mention.entity)

    def _link(self, mention: Mention) -> float | None:
        """It is no surer than the naming, which may itself be an alias. A link with no reason was never weighed."""
        return min(mention.link, self._named(mention.entity).link) if mention.reason else None

    def _named(self, entity: int) -> Mention:
        return self._mentions[self._entities[entity].canonical]

    def _naming(self, entity: int) -> Naming:
        if entity not in self._namings:
            self._namings[entity] = self._readable().naming(self._named(entity), load_language(self._code))
        return self._namings[entity]

    @cached_property
    def _by_span(self) -> dict[Span, Mention]:
        return {(mention.start, mention.end): mention for mention in self._mentions if mention.entity >= 0}

    @cached_property
    def _by_entity(self) -> dict[int, list[Mention]]:
        groups = defaultdict(list)
        for mention in self._mentions:
            groups[mention.entity].append(mention)
        return groups


def stored_casts(db: sqlite3.Connection, readable: Callable[[int], Readable]) -> Callable[[int], Cast]:
    """By a document's number. A book's mentions are not decoded once for each of its facts."""
    return lru_cache(maxsize=32)(lambda number: Cast(read_mentions(db, number), partial(readable, number)))
