"""Sorts what a fact's statements say of its time, place and size into spells: two terms of office are two spells."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from kbp.core.kb import KbFact, KbSpell, SpellQualifier, Support
from kbp.core.records import AS_OF, AT, FROM, PAST, POST_AT, ROLE, STAKE, TO, Qualifier
from kbp.core.schema import Schema, Slot
from kbp.core.times import first_day, is_before, last_day

Term = dict[str, SpellQualifier]  # What one statement says of one spell.
EntityOf = Callable[[int, int], str]  # From a document and a mention to the id of its entity, if it has one.
_MAX_SPELLS = 40  # Of one fact.


def make_spells(evidence: Sequence[Support], entity_of: EntityOf, slot: Slot) -> list[KbSpell]:
    """The fullest terms come first, so that a vague one joins a spell and never ties two together."""
    terms = [term for rank, support in enumerate(evidence) for term in _terms(rank, support, entity_of)]
    terms.sort(key=lambda term: [name not in term for name in (POST_AT, STAKE, FROM, TO, AT, PAST)])
    spells: list[KbSpell] = []
    docs: dict[int, set[int]] = defaultdict(set)  # For each spell, the documents that tell of it.
    for term in terms:
        doc, is_bare = evidence[_rank(term)].doc, term.keys() <= {AS_OF, PAST}
        fitting = [each for each in spells if fits(term, each)]
        # "The chairman, who resigned on Monday" is not the chairman once more.
        fitting = fitting or [each for each in spells if is_bare and doc in docs[id(each)]]
        if POST_AT not in term and len({each.value(POST_AT) for each in spells} - {""}) > 1:
            fitting = [
                each for each in fitting if not each.value(POST_AT) or _shares_a_date(term, each)
            ] or _only_undated(term, fitting)
            if is_bare and not fitting:
                continue
        if not fitting and len(spells) < _MAX_SPELLS:
            spells.append(KbSpell([], _rank(term)))
            fitting = spells[-1:]
        if fitting:
            spell = max(fitting, key=lambda each: (_shares_a_date(term, each), each.value(FROM), each.value(AT)))
            spell.qualifiers += term.values()
            _keep_best(spell)
            docs[id(spell)].add(doc)
    for spell in spells:
        _settle_tense(spell)
    return _unbroken(in_order(spell for spell in spells if spell.qualifiers), slot.tie == "staff")


def _unbroken(spells: list[KbSpell], is_staff: bool) -> list[KbSpell]:
    """Spells that touch are one. So are those of someone who was promoted, and is not known to have left between."""
    joined: list[KbSpell] = []
    for spell in spells:
        alike = (each for each in reversed(joined) if all(each.value(n) == spell.value(n) for n in (POST_AT, STAKE)))
        last = next(alike, None)
        if not last or not spell.dates or not (_touches(last, spell) if last.get(TO) else is_staff and last.dates):
            joined.append(spell)
            continue
        first = [each for each in last.qualifiers if each.name == FROM]
        later = max(spell, last, key=_reach)
        last.qualifiers = [
            *first,
            *(each for each in later.qualifiers if each.name in (TO, PAST, AS_OF)),
            *(each for each in last.qualifiers + spell.qualifiers if each.name not in (FROM, TO, PAST, AS_OF)),
        ]
        _keep_best(last)
    return joined


def _touches(earlier: KbSpell, later: KbSpell) -> bool:
    """A post that ends in one month often has its successor start in the next."""
    end, start = last_day(earlier.value(TO)), first_day(min(later.dates))
    return (int(start[:4]) - int(end[:4])) * 12 + max(1, int(start[5:7])) - min(12, int(end[5:7])) <= (
        "X" not in earlier.value(TO)[:7] + min(later.dates)[:7]
    )


def _reach(spell: KbSpell) -> tuple[str, bool]:
    """Orders spells by how late they are known to end."""
    return max(map(first_day, spell.dates)), not spell.get(TO)


def in_order(spells: Iterable[KbSpell]) -> list[KbSpell]:
    return sorted(spells, key=lambda spell: (min(spell.dates, default="~"), spell.rank))


def fits(term: Term, spell: KbSpell) -> bool:
    """Whether both can tell of one spell. Sources often differ by some months, so a year decides."""
    own = {name: each.value for name, each in term.items()}
    for name, width in ((POST_AT, None), (STAKE, None), (FROM, 4), (TO, 4)):
        if name in own and spell.value(name) and own[name][:width] != spell.value(name)[:width]:
            return False
    start, end = (spell.value(name) or own.get(name, "") for name in (FROM, TO))
    within = [own.get(AT, ""), *(each.value for each in spell.qualifiers if each.name == AT)]
    if any(is_before(date, start) or is_before(end, date) for date in within) or is_before(end, start):
        return False
    if own.keys().isdisjoint((FROM, TO, AT)):
        return not is_before(end or spell.value(PAST), own.get(AS_OF, "")) and not is_before(own.get(PAST, ""), start)
    return True


def _terms(rank: int, support: Support, entity_of: EntityOf) -> Iterator[Term]:
    """One, or several for "from 1990 to 1994 and from 1998"."""
    doc, statement = support

    def attested(each: Qualifier) -> SpellQualifier:
        value = entity_of(doc, each.mention) if each.name == POST_AT else each.value
        return SpellQualifier(each.name, value, each.confidence, rank)

    shared = {each.name: attested(each) for each in statement.qualifiers if each.name not in (FROM, TO, AT, POST_AT)}
    places = [attested(each) for each in statement.qualifiers if each.name == POST_AT]
    periods: list[Term] = [{}]
    for each in sorted((q for q in statement.qualifiers if q.name in (FROM, TO, AT)), key=lambda q: q.mention):
        joined = periods[-1] | {each.name: attested(each)}
        is_backwards = FROM in joined and TO in joined and is_before(joined[TO].value, joined[FROM].value)
        if each.name in periods[-1] or is_backwards:
            periods.append({})
        periods[-1][each.name] = attested(each)
    for place in [{POST_AT: each} for each in places if each.value] or [{}]:
        yield from filter(None, (shared | place | period for period in periods))


def _rank(term: Term) -> int:
    return next(iter(term.values())).evidence


def _shares_a_date(term: Term, spell: KbSpell) -> bool:
    return any(term[name].value[:4] == spell.value(name)[:4] for name in (FROM, TO, AT) if name in term)


def _only_undated(term: Term, spells: list[KbSpell]) -> list[KbSpell]:
    """ "Chairman since 2021", with no place, dates the one post that is not dated yet, if the tenses agree."""
    undated = [each for each in spells if not any(each.get(name) for name in (FROM, TO, AT))]
    is_dated = not term.keys().isdisjoint((FROM, TO, AT))
    return undated if is_dated and len(undated) == 1 and undated[0].is_past == (PAST in term) else []


def _keep_best(spell: KbSpell) -> None:
    """Of each qualifier the surest, or a fuller date; of `at`, each date; the latest present and the earliest past."""
    best: dict[tuple[str, str], SpellQualifier] = {}
    for each in sorted(spell.qualifiers, key=lambda each: -each.confidence):
        held = best.setdefault(key := (each.name, each.value[:4] if each.name == AT else ""), each)
        if each.name == AS_OF:
            is_better = each.value > held.value
        elif each.name == PAST:
            is_better = bool(each.value) and not "" < held.value <= each.value
        else:
            is_better = each.value != held.value and each.value.startswith(held.value.partition("X")[0])
        best[key] = each if is_better else held
    order = (POST_AT, ROLE, STAKE, FROM, TO, AT, AS_OF, PAST)
    spell.qualifiers = sorted(best.values(), key=lambda each: (order.index(each.name), each.value))


def _settle_tense(spell: KbSpell) -> None:
    """A spell is said to hold when its documents were written, or to be past; the later word stands."""
    present, past = spell.get(AS_OF), spell.get(PAST)
    if present and (is_before(spell.value(TO), present.value) or is_before(present.value, spell.value(FROM))):
        spell.qualifiers.remove(present)
    elif present and past and not (present.value and present.value < past.value):
        is_past = bool(spell.get(TO)) or (present.value <= past.value and past.confidence >= present.confidence)
        spell.qualifiers.remove(present if is_past else past)
    spell.qualifiers = [each for each in spell.qualifiers if each.name != AS_OF or each.value]


def close_spells(facts: Sequence[KbFact], schema: Schema) -> None:
    """No spell outlasts a death or a dissolution, and a holding gives way to a later one of another size."""
    ending = {slot.precedes for slot in schema.base.values()}
    ends = {f.subject: f.object for f in facts if f.slot in ending and f.status == "kept" and f.object[0] != "X"}
    for fact in facts:
        for spell in fact.spells:
            limits = [ends.get(each, "") for each in (fact.subject, fact.object, spell.value(POST_AT))]
            if spell.get(STAKE) and spell.dates:
                later = (each for each in fact.spells if each.get(STAKE) and each.dates)
                limits += [min(each.dates) for each in later if is_before(max(spell.dates), min(each.dates))]
            stated = max((spell.value(name) for name in (FROM, TO, AT)), key=first_day)
            spell.over_by = min(
                (each for each in limits if each and not is_before(each, stated)), key=last_day, default=""
            )
            spell.qualifiers = [q for q in spell.qualifiers if q.name != AS_OF or not is_before(spell.over_by, q.value)]


def follow_each_other(a: KbFact, b: KbFact) -> bool:
    """Whether the documents show that two values of a slot held at different times, as when a head office moved."""

    def gives_way(old: KbFact, new: KbFact) -> bool:
        started = max((spell.value(FROM) for spell in new.spells), default="")
        last = max((date for spell in old.spells for date in spell.dates), default="")
        return old.is_past or (bool(started) and not is_before(started, last))

    return gives_way(a, b) or gives_way(b, a)
