"""Reads the spells of facts, and tells which held at a given time."""

import datetime
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Literal, get_args

from kbp.core.errors import KbpError
from kbp.core.kb import KbSpell, SpellQualifier
from kbp.core.records import AS_OF, AT, FROM, POST_AT, ROLE, STAKE, TO
from kbp.core.schema import Schema
from kbp.core.times import first_day, given_date, last_day
from kbp.query.entities import AMONG, entities_at
from kbp.query.records import Entity, Spell
from kbp.store.results import to_json

When = datetime.date | str | int | None
# Which spells a date lets through: those known to hold; also those whose dates leave it open; also those with none.
Include = Literal["known", "open", "undated"]
_VERDICTS = ("yes", "possibly", "undated")
ANY_TIME: dict[str, object] = {"first_day": None, "last_day": None, "doubt": 2, "timed": "[]"}

# An index of `_VERDICTS`, or 3 for a spell that is ruled out.
_DOUBT = """CASE WHEN earliest > :last_day OR latest < :first_day THEN 3
    WHEN known_from <= :last_day AND known_to >= :first_day THEN 0 ELSE 2 - dated END"""
HOLDS = f"""(:first_day IS NULL OR slot NOT {AMONG.format("timed")}
    OR coalesce((SELECT min({_DOUBT}) FROM spells WHERE spells.fact = facts.number), 2) <= :doubt)"""


def time_filter(schema: Schema, as_of: When, include: Include) -> dict[str, object]:
    """The parameters of `HOLDS`."""
    if include not in get_args(Include):
        raise KbpError(f"include must be one of {', '.join(get_args(Include))}, not {include!r}")
    if as_of is None:
        return ANY_TIME
    date = given_date(as_of.isoformat()[:10] if isinstance(as_of, datetime.date) else str(as_of))
    timed = to_json([name for name, slot in schema.slots.items() if slot.timed])
    period = {"first_day": first_day(date), "last_day": last_day(date)}
    return period | {"doubt": get_args(Include).index(include), "timed": timed}


def read_spells(db: sqlite3.Connection, facts: Iterable[int], time: Mapping[str, object]) -> dict[int, list[Spell]]:
    """Those that pass a time filter, by fact."""
    query = f"""SELECT fact, spell, spells.rank, over_by, post_at, {_DOUBT}, name, value, confidence, qualifiers.rank
        FROM spells JOIN qualifiers USING (fact, spell)
        WHERE fact {AMONG.format("facts")} AND {_DOUBT} <= :doubt ORDER BY fact, spell, position"""
    rows = db.execute(query, {**time, "facts": to_json(list(facts))}).fetchall()
    places = entities_at(db, {row[4] for row in rows}) if any(row[4] is not None for row in rows) else {}
    spells = defaultdict(list)
    for (fact, _, rank, over_by, place, doubt), group in groupby(rows, key=lambda row: row[:6]):
        stored = KbSpell([SpellQualifier(*row[6:]) for row in group], rank, over_by)
        spells[fact].append(shown_spell(stored, places.get(place), _VERDICTS[doubt] if time["first_day"] else ""))
    return spells


def shown_spell(spell: KbSpell, place: Entity | str | None, holds: str = "") -> Spell:
    start, end, as_of, stake, role = (spell.value(name) or None for name in (FROM, TO, AS_OF, STAKE, ROLE))
    at = tuple(each.value for each in spell.qualifiers if each.name == AT)
    place = place if spell.get(POST_AT) else None
    return Spell(start, end, at, as_of, spell.is_past, place, stake, role, holds, spell.rank, tuple(spell.qualifiers))


def extent(spells: Sequence[Spell]) -> tuple[str | None, str | None]:
    """The first start and the last end, where every spell has one."""
    starts, ends = [each.start or "" for each in spells], [each.end or "~" for each in spells]
    return min(starts, default="") or None, max(ends, default="").strip("~") or None
