"""A user's corrections to the qualifiers of a fact, each written `name=value`."""

import re
from collections.abc import Callable, Sequence

from kbp.assemble.spells import fits, in_order
from kbp.core.errors import KbpError
from kbp.core.kb import BY_USER, KbFact, KbSpell, SpellQualifier
from kbp.core.records import AS_OF, AT, FROM, PAST, POST_AT, ROLE, STAKE, TO
from kbp.core.times import given_date, is_before

NAMES = (FROM, TO, AT, PAST, POST_AT, STAKE, AS_OF, ROLE)
EntitiesOf = Callable[[str], set[str]]  # From an entity as a correction writes it, to the ids that it fits.


def parse_qualifiers(cells: Sequence[str], needs_values: bool) -> dict[str, str]:
    found = {}
    for name, _, value in (map(str.strip, cell.partition("=")) for cell in cells):
        if (name := name.lower()) not in NAMES:
            raise KbpError(f"'{name}' is no qualifier; write name=value, with a name from {', '.join(NAMES)}")
        if needs_values and not value and name != PAST:
            raise KbpError(f"'{name}' needs a value, as in {name}=...")
        if value and name in (FROM, TO, AT, AS_OF, PAST):
            value = given_date(value)
        elif value and name == STAKE:
            if not (size := re.fullmatch(r"([<>]?\d+(?:\.\d+)?) ?%?", value)):
                raise KbpError(f"'{value}' is no stake; write a percentage, such as 7.3%")
            value = size[1] + "%"
        found[name] = value
    if is_before(found.get(TO, ""), found.get(FROM, "")):
        raise KbpError("'to' is before 'from'")
    return found


def remove_qualifiers(fact: KbFact, wrong: dict[str, str], entities_of: EntitiesOf) -> bool:
    """Those with these names and, where given, values. A `post_at` beside others only tells which spell is meant."""
    place = wrong.get(POST_AT, "") if len(wrong) > 1 else ""

    def is_wrong(each: SpellQualifier) -> bool:
        if each.name == POST_AT:
            return POST_AT in wrong and not place and (not wrong[POST_AT] or each.value in entities_of(wrong[POST_AT]))
        return each.name in wrong and each.value.startswith(wrong[each.name].partition("X")[0])

    meant = [spell for spell in fact.spells if not place or spell.value(POST_AT) in entities_of(place)]
    is_found = any(is_wrong(each) for spell in meant for each in spell.qualifiers)
    for spell in meant:
        spell.qualifiers = [each for each in spell.qualifiers if not is_wrong(each)]
    fact.spells = [spell for spell in fact.spells if spell.qualifiers]
    return is_found


def set_qualifiers(fact: KbFact, right: dict[str, str], entities_of: EntitiesOf) -> bool:
    """On the spell that they fit; else on the only one at that place and time; else on a new one."""
    if POST_AT in right:
        if not (places := entities_of(right[POST_AT])):
            return False
        right = right | {POST_AT: min(places)}
    term = {name: SpellQualifier(name, value, 1.0, BY_USER) for name, value in right.items()}
    near = [
        each
        for each in fact.spells
        if each.value(POST_AT) in ("", right.get(POST_AT, each.value(POST_AT)))
        and not is_before(each.value(TO), right.get(FROM, ""))
        and not is_before(right.get(TO, ""), each.value(FROM))
    ]
    if not (chosen := [each for each in near if fits(term, each)] or near * (len(near) == 1)):
        fact.spells.append(KbSpell([], 0))
        chosen = fact.spells
    spell, replaced = chosen[-1], set(term)
    if PAST in term or is_before(right.get(TO, ""), spell.value(AS_OF)):
        replaced.add(AS_OF)
    if AS_OF in term:
        replaced.add(PAST)
    spell.qualifiers = [*(each for each in spell.qualifiers if each.name not in replaced), *term.values()]
    fact.spells = in_order(fact.spells)
    return True
