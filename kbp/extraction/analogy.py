"""The rows of a table, like the items of a list, are alike: what most of them state, a doubtful one states too."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from kbp.documents.layout.pieces import FlatLine
from kbp.extraction.claims import Claim
from kbp.extraction.reading import Reading

_LEAST_LINES = 4
_MOST = 0.5
_DOUBTFUL = 0.1  # Below this, a line plainly says something else: "mother", among brothers.

_Role = tuple[Hashable, str]  # The first mention of a type in one column or heading of one list.


def by_analogy(reading: Reading, judged: Sequence[tuple[Claim, float]], threshold: float) -> list[tuple[Claim, float]]:
    """The claims with their probabilities. A raised one gets the least of those that it is like."""
    roles = dict(_roles(reading))
    lines = defaultdict(set)
    for mention in (each for each in reading.mentions if each.first in roles):
        lines[roles[mention.first]].add(mention.sentence)
    keys = [_key(claim, roles) for claim, _ in judged]
    accepted = defaultdict(list)
    for key, (_, probability) in zip(keys, judged, strict=True):
        if key and probability >= threshold:
            accepted[key].append(probability)
    floors = {
        key: min(found)
        for key, found in accepted.items()
        if len(found) >= max(_LEAST_LINES - 1, _MOST * len(lines[key[1]] & lines[key[2]]))
    }
    return [
        (claim, max(p, floors[key]) if key in floors and p >= _DOUBTFUL and not claim.doubt else p)
        for key, (claim, p) in zip(keys, judged, strict=True)
    ]


def _key(claim: Claim, roles: dict[int, _Role]) -> tuple[str, _Role, _Role] | None:
    for relation, subject, filler in claim.candidates:
        if subject.sentence == filler.sentence and subject.first in roles and filler.first in roles:
            return relation, roles[subject.first], roles[filler.first]
    return None


def _roles(reading: Reading) -> Iterator[tuple[int, _Role]]:
    """By the mention's first word."""
    seen: Counter[tuple[int, _Role]] = Counter()
    for mention in reading.mentions:
        if (line := reading.text.line_at(mention.first)) and line.parts[0].start < line.extent[0]:
            role = _column(line, reading.text.source(mention.first)), mention.type
            seen[mention.sentence, role] += 1
            if seen[mention.sentence, role] == 1:
                yield mention.first, role


def _column(line: FlatLine, offset: int) -> Hashable:
    """The line's list, and the heading or header that an offset lies in or last follows."""
    repeated = [(index, part.start) for index, part in enumerate(line.parts) if part.start < line.extent[0]]
    own = next(
        index for index, part in enumerate(line.parts) if part.start <= offset < part.end or part is line.parts[-1]
    )
    innermost = next((start for index, start in repeated if line.parts[index + 1].start >= line.extent[0]), 0)
    index, start = max(each for each in repeated if each[0] <= own)
    return innermost, start, own - index
