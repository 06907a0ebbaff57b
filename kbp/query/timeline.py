"""An entity's spells in order of time, and who held which post where."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from kbp.assemble.values import value_key
from kbp.core.schema import Schema
from kbp.core.times import first_day
from kbp.lang import load_language
from kbp.query.entities import entities_at
from kbp.query.facts import Facts
from kbp.query.records import Entity, Episode, Fact, Spell, Tenure


def timeline(facts: Facts, schema: Schema, entity: int) -> list[Episode]:
    """Its posts or officers, its other timed facts, and its dates. What has no date comes last."""
    episodes = [Episode(post.fact, post.spell) for post in posts(facts, schema, entity)]
    others = [name for name, slot in schema.slots.items() if slot.timed and slot.tie not in ("post", "staff")]
    dates = [name for name, slot in schema.slots.items() if slot.kind == "date"]
    for fact in facts.load(facts.of(entity, others + dates, 0, -1)):
        if fact.slot in dates and not str(fact.object).startswith("X"):
            episodes.append(Episode(fact, Spell(at=(str(fact.object),))))
        elif fact.slot in others:
            episodes += [Episode(fact, spell) for spell in fact.spells or [facts.undated]]
    return sorted(episodes, key=lambda each: _in_time(each.spell))


def posts(facts: Facts, schema: Schema, entity: int) -> list[Tenure]:
    """Those that a person held, or those at an organisation or place.

    Someone who is only known to work there has a post with no title, as has a time of work that no title accounts for.
    Those that are known to have held at the date that was asked for come first.
    """
    titles, staff = ([name for name, slot in schema.slots.items() if slot.tie == tie] for tie in ("post", "staff"))
    own = facts.load(facts.of(entity, titles + staff, 0, -1))
    found = [post for fact in own if fact.slot in titles for post in _posts(fact, facts.undated)]
    held_here = facts.load(facts.held_at(entity))
    here = entities_at(facts.db, [entity])[entity] if held_here else None
    found += [p for f in held_here for p in _posts(f, facts.undated) if p.organisation == here]
    told: dict[tuple[Entity, Entity | None], set[str]] = defaultdict(set)  # The years of each person at each place.
    for post in found:
        told[post.person, post.organisation] |= _years(post.spell)
    untitled = [post for fact in own if fact.slot in staff for post in _posts(fact, facts.undated)]
    for post in sorted(untitled, key=lambda post: (-len(_years(post.spell)), not post.title)):
        if (key := (post.person, post.organisation)) not in told or not _years(post.spell) <= told[key]:
            told[key] |= _years(post.spell)
            found.append(post)
    return sorted(found, key=lambda post: (post.spell.holds != "yes", _in_time(post.spell), post.person.name))


def all_posts(facts: Facts, schema: Schema) -> Iterator[Tenure]:
    """By person."""
    for (person,) in facts.db.execute("SELECT number FROM entities WHERE type = 'PER' ORDER BY name, number"):
        yield from posts(facts, schema, person)


def with_title(found: Iterable[Tenure], asked: str) -> Iterator[Tenure]:
    """Those whose title has these words or their equivalent. "board" stands for every seat on one."""
    language = load_language()
    if asked.strip().lower() in language.lexicon.boards:
        return (post for post in found if is_on_board(post))
    keys = asked.strip().lower(), value_key("phrase", asked, language)
    words = re.compile(rf"\b(?:{'|'.join(map(re.escape, keys))})\b")
    return (post for post in found if words.search(f"{post.title.lower()}|{value_key('phrase', post.title, language)}"))


def is_on_board(post: Tenure) -> bool:
    """A "non-executive director" is, but not a "sales director" or the "director of sales"."""
    lexicon, words = load_language().lexicon, set(re.findall(r"\w+", post.title.lower()))
    is_seat = bool(words & lexicon.seats) and words <= lexicon.seats | lexicon.seat_words
    return post.organisation is not None and (is_seat or bool(words & lexicon.boards))


def _posts(fact: Fact, undated: Spell) -> Iterator[Tenure]:
    for spell in fact.spells or [undated]:
        if isinstance(fact.object, str):
            place = spell.post_at if isinstance(spell.post_at, Entity) else None
            yield Tenure(fact.subject, fact.object, place, spell, fact)
        else:
            person, place = (fact.subject, fact.object) if fact.subject.type == "PER" else (fact.object, fact.subject)
            yield Tenure(person, spell.role or "", place, spell, fact)


def _years(spell: Spell) -> set[str]:
    return {date[:4] for date in (spell.start, spell.end, *spell.at) if date}


def _in_time(spell: Spell) -> tuple[str, str]:
    """With no date, what is past comes before what holds."""
    dates = [first_day(date) for date in (spell.start, *spell.at, spell.end, spell.as_of) if date]
    return (dates[0], spell.end or "~") if dates else ("~", "" if spell.past else "~")
