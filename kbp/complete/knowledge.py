"""The known facts as tables of names, and the linking of answers to them (C5)."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from kbp.complete.facts import Triple
from kbp.complete.words import Name, Tokeniser
from kbp.core.records import Span

_SUBJECT = ""  # The role of a name that is the subject of a fact. An object's role is its relation.


class Knowledge:
    def __init__(self, facts: Sequence[Triple], tokeniser: Tokeniser) -> None:
        self.facts = facts
        self.spellings: dict[Name, str] = {}
        self.objects: dict[Name, dict[str, set[Name]]] = defaultdict(dict)  # By subject, then relation.
        self._roles: dict[Name, Counter[str]] = defaultdict(Counter)
        self._shared: dict[tuple[Name, Name], list[str]] = defaultdict(list)  # The first's roles towards the second.
        names = {string: tokeniser.name(string) for fact in facts for string in (fact.subject, fact.object)}
        for string, name in names.items():
            self.spellings.setdefault(name, string)
        for subject, relation, filler in {(names[fact.subject], fact.relation, names[fact.object]) for fact in facts}:
            self.objects[subject].setdefault(relation, set()).add(filler)
            for name, role, other in (subject, _SUBJECT, filler), (filler, relation, subject):
                self._roles[name][role] += 1
                self._shared[name, other].append(role)
        self._openings = {name[:length] for name in self.spellings for length in range(1, len(name) + 1)}

    def answers(self, subject: Name, relation: str) -> set[Name]:
        return self.objects.get(subject, {}).get(relation, set())

    def familiarity(self, name: Name, subject: Name, relation: str) -> tuple[int, int, int]:
        """How often a name is an object of this relation, an object of another, and a subject.

        Facts that join it to `subject` are left out, so that a known subject looks like a new one in training.
        """
        if not (roles := self._roles.get(name)):
            return 0, 0, 0
        own = self._shared.get((name, subject), ())
        here, as_subject = roles[relation] - own.count(relation), roles[_SUBJECT] - own.count(_SUBJECT)
        return here, roles.total() - len(own) - here - as_subject, as_subject

    def known_names(self, units: Name) -> Iterator[Span]:
        for first in [first for first, unit in enumerate(units) if (unit,) in self._openings]:
            last = first + 1
            while last <= len(units) and units[first:last] in self._openings:
                if units[first:last] in self.spellings:
                    yield first, last
                last += 1

    def link(self, name: Name, others: Sequence[Name]) -> str:
        """The known entity that an answer names, or else an id minted from its name.

        A short form stands for a known name that it opens or closes, if the `others` found with it hold just one such.
        """
        fuller = [
            other for other in others if other in self.spellings and name in (other[: len(name)], other[-len(name) :])
        ]
        if name in self.spellings or len(fuller) == 1:
            return self.spellings.get(name) or self.spellings[fuller[0]]
        return "new:" + hashlib.blake2b(" ".join(name).encode(), digest_size=5).hexdigest()
