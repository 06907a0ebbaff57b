"""Finds whose a document is: a filing's registrant, the person at the head of a CV, or the firm on a cover."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kbp.core.records import Part
from kbp.documents.layout.cues import Cues
from kbp.documents.layout.pieces import AFTER_LEAD, Segment, chained

_COVER_SEGMENTS = 25
_COVER_PROSE = 200  # A longer paragraph ends a cover.
_DEFINED = re.compile(r"""\b((?:[A-Z][\w&.'’-]*+,? ){1,6})(?:an? [\w ]{1,30} )?\([\w ,"“”]{0,30}?["“](\w+)[,"”]""")


class Owner(NamedTuple):
    name: list[Part]
    text: str
    is_person: bool = False
    form: tuple[Part, ...] = ()  # The title of a form whose fields make sense only with it.

    @property
    def parts(self) -> list[Part]:
        return chained(AFTER_LEAD, [list(self.form), self.name])


def find_owner(segments: list[Segment], text: str, cues: Cues) -> Owner | None:
    cover = segments[:_COVER_SEGMENTS]
    return _stated(segments[: 4 * _COVER_SEGMENTS], text, cues) or _at_head(cover, cues) or _defined(cover, text, cues)


def _stated(segments: list[Segment], text: str, cues: Cues) -> Owner | None:
    for index, segment in enumerate(segments):
        if segment.kind == "field" and cues.names_owner(segment.text):
            value = segment.parts[-1]._replace(mark="")
            above = (part._replace(mark="") for each in segments[:index] for part in each.parts)
            form = [part for part in above if cues.is_form_title(text[part.start : part.end])]
            return Owner([value], text[value.start : value.end], form=tuple(form[:1]))
    return None


def _at_head(cover: list[Segment], cues: Cues) -> Owner | None:
    kinds = [cues.phrase(each.text) if each.kind == "heading" else each.kind for each in cover]
    for index, (segment, kind) in enumerate(zip(cover, kinds, strict=True)):
        if kind == "person" and kinds[:index] in ([], ["label"]):
            return Owner(segment.lead, segment.text, True) if _is_life(cover[index + 1 :], kinds[index + 1 :]) else None
        if kind == "body" and cues.is_firm(segment.text):
            is_listed = kinds[index + 1 : index + 2] == ["body"] or (index and cues.is_roster(cover[index - 1].text))
            return None if is_listed else Owner(segment.lead[:1], segment.text)
        if kind in ("row", "item", "signature") or (kind == "prose" and len(segment.text) > _COVER_PROSE):
            break
    is_letterhead = kinds[:1] == ["body"] and kinds[1:2] != ["body"]
    return Owner(cover[0].lead[:1], cover[0].text) if is_letterhead else None


def _is_life(rest: list[Segment], kinds: Sequence[str]) -> bool:
    """Whether a name heads a CV, rather than a list of people: a section comes before any other person."""
    first = next((n for n, kind in enumerate(kinds) if kind in ("person", "label")), None)
    return first is not None and kinds[first] == "label" and not (rest[first].text.endswith(":") and "person" in kinds)


def _defined(cover: list[Segment], text: str, cues: Cues) -> Owner | None:
    """Acme Inc. (the "Company")."""
    for start, end in (each.extent for each in cover if each.kind == "prose" and "(" in each.text):
        for match in _DEFINED.finditer(text, start, min(end, start + 3 * _COVER_PROSE)):
            if match[2].lower() in cues.lexicon.owner_terms:
                return Owner([Part("", match.start(), match.start() + len(match[1].rstrip(", ")))], match[1])
    return None
