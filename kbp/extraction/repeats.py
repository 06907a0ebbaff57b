"""A heading leads many lines, and is tagged anew in each. Here its copies become one mention."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from kbp.core.records import LocalEntity, Mention, Statement


def without_repeats(
    mentions: Sequence[Mention], entities: Sequence[LocalEntity], statements: Sequence[Statement]
) -> tuple[list[Mention], list[LocalEntity], list[Statement]]:
    """Where copies disagree on a span, a type or an entity, the commonest reading wins. Mentions come out in order.

    A reading counts once for each of its words, since a tagger more often cuts a name short than lengthens it.
    """
    winners = dict(_winners(mentions))
    kept = sorted(set(winners.values()), key=lambda number: mentions[number].start)
    place = {old: new for new, old in enumerate(kept)}
    numbers = {old: place[winner] for old, winner in winners.items() if mentions[old].type == mentions[winner].type}
    canonical: dict[int, int] = {}
    for number in sorted(kept, key=lambda n: (mentions[n].form != "name", -len(mentions[n].name))):
        if (entity := mentions[number].entity) >= 0:
            own = winners[entities[entity].canonical]
            canonical.setdefault(entity, place[own if mentions[own].entity == entity else number])
    renumbered = {old: new for new, old in enumerate(sorted(canonical))}
    unique = [structs.replace(mentions[n], entity=renumbered.get(mentions[n].entity, -1)) for n in kept]
    left = [structs.replace(entities[old], canonical=canonical[old]) for old in renumbered]

    def revalued(each: Statement) -> Statement:
        is_own = each.value == mentions[each.object].name
        return structs.replace(each, value=mentions[winners[each.object]].name) if is_own else each

    return unique, left, _restated(map(revalued, statements), numbers, unique)


def _winners(mentions: Sequence[Mention]) -> Iterator[tuple[int, int]]:
    """For each mention, the one that stands for it."""
    readings = [(each.start, each.end, each.type, each.entity) for each in mentions]
    counts = Counter(readings)
    owners: dict[int, int] = {}  # By offset.
    settled: dict[tuple[int, int, str, int], int] = {}
    for number in sorted(range(len(mentions)), key=lambda n: -counts[readings[n]] * len(mentions[n].name.split())):
        if (reading := readings[number]) not in settled:
            offsets = range(*reading[:2])
            settled[reading] = next((owners[offset] for offset in offsets if offset in owners), number)
            if settled[reading] == number:
                owners |= dict.fromkeys(offsets, number)
        yield number, settled[reading]


def _restated(statements: Iterable[Statement], numbers: dict[int, int], mentions: list[Mention]) -> list[Statement]:
    """What many lines say of the same two mentions is said once."""
    best: dict[tuple[object, ...], Statement] = {}
    for each in statements:
        a, b = numbers.get(each.subject), numbers.get(each.object)
        if a is None or b is None or (not each.value and mentions[a].entity == mentions[b].entity):
            continue
        key = each.slot, a, b, *((qualifier.name, qualifier.value) for qualifier in each.qualifiers)
        if key not in best or each.confidence > best[key].confidence:
            qualifiers = tuple(
                structs.replace(qualifier, mention=numbers.get(qualifier.mention, -1))
                for qualifier in each.qualifiers
                if qualifier.mention < 0 or qualifier.mention in numbers
            )
            best[key] = structs.replace(each, subject=a, object=b, qualifiers=qualifiers)
    return list(best.values())
