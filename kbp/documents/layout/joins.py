"""Joins the segments that make one statement: a value and its label, a signature, a name and the lines under it."""

import re
from collections.abc import Sequence

from kbp.core.records import Part
from kbp.documents.layout.cues import Cues
from kbp.documents.layout.pieces import AFTER_HEADER, NEW_LINE, PHRASES, Segment, SegmentKind, chained, marked
from kbp.documents.layout.tables import is_caption

_STREET = re.compile(r"\d{1,5} [A-Z\d]\w")
_POSTCODE = re.compile(r"\b(?:\d{5}(?:-\d{4})?|\d[A-Z]{2}|\d[A-Z]\d)$")
_MAX_LOOSE_LINES = 4  # Of a card with blank lines in it.
_MAX_LINES = 9  # Of a signature or a card.


def join_segments(segments: list[Segment], cues: Cues) -> list[Segment]:
    """Each step looks at the segments ahead, and tells how many of them are one, and that one."""
    _doubt_names(segments, cues)
    for join in (_broken, _signature, _address, _captioned, _labelled, _card):
        joined, done = [], 0
        for index, segment in enumerate(segments):
            if index >= done:
                found = None if segment.kind == "prose" else join(segments[index : index + _MAX_LINES + 3], cues)
                joined.append(found[1] if found else segment)
                done = index + (found[0] if found else 1)
        segments = joined
    return segments


def _doubt_names(segments: list[Segment], cues: Cues) -> None:
    """Any two capitalised words may be a name. With no given name among them, it takes a sign from their neighbours."""
    kinds = ["", *(segment.kind for segment in segments), ""]
    for index, segment in enumerate(segments):
        if segment.kind == "person" and not cues.is_surely_person(segment.text):
            before, after, surname = kinds[index], kinds[index + 2], segment.text.split(",")[0].split()[-1]
            is_spoken_of = any(surname in each.text for each in segments[index + 1 : index + 4] if each.kind == "prose")
            is_first = index < 2 and not (segment.text.isupper() and after == "body")
            is_sure = is_first or is_spoken_of or after in ("post", "field", "person") or before in ("post", "person")
            if not is_sure or any(map(str.isdigit, segment.text.split()[-1:])):
                segment.kind = "other"


def _one(kind: SegmentKind, group: list[Segment], parts: list[Part], text: str, lead: Sequence[Part] = ()) -> Segment:
    extent, is_signed = (group[0].extent[0], group[-1].extent[1]), any(each.is_signed for each in group)
    return Segment(kind, extent, parts, text, 0, group[0].is_tight, list(lead) or parts, is_signed)


def _lines(group: list[Segment]) -> list[Part]:
    return chained(NEW_LINE, [segment.parts for segment in group])


def _broken(ahead: list[Segment], cues: Cues) -> tuple[int, Segment] | None:
    """A heading that is centred in two paragraphs: "Subsidiaries of", "Acme Inc."."""
    group = ahead[:2]
    if len(group) < 2 or any(each.kind not in PHRASES for each in group) or not group[0].text[-1].isalpha():
        return None
    if not cues.runs_on(group[0].text):
        return None
    text = f"{group[0].text} {group[1].text}"
    lead = chained(" ", [each.lead or each.parts for each in group])
    return 2, _one(cues.phrase(text), group, chained(" ", [each.parts for each in group]), text, lead)


def _signature(ahead: list[Segment], cues: Cues) -> tuple[int, Segment] | None:
    """From a sign-off, or from the firm that is signed for, to the signer's last line."""
    if not (cues.is_sign_off(ahead[0].text) or ahead[0].is_signed or ahead[0].kind == "body"):
        return None
    short = []
    for segment in ahead[:_MAX_LINES]:
        size = sum(part.end - part.start for part in segment.parts)
        if segment.kind in ("prose", "heading", "item") or size > 160:
            break
        short.append(segment)
    if len(short) > 1 and short[0].kind in PHRASES and cues.is_sign_off(short[0].text):
        count = next((n for n in range(3, len(short)) if not short[n].is_tight and short[n - 1].is_tight), len(short))
        if sum(each.kind == "person" for each in short[:count]) < 3:
            return count, _one("signature", short[:count], _lines(short[:count]), "")
    signed = [n for n, segment in enumerate(short) if segment.is_signed]
    firms = [n for n, segment in enumerate(short) if segment.kind == "body"]
    if not signed or (signed[0] and firms[:1] != [0]) or any(0 < n < signed[0] for n in firms):
        return None
    if short[signed[0]].kind == "row" and len(signed) > 1 and signed[1] == signed[0] + 1:
        return None  # A table of signers.
    ends = [*signed[1:], *(n for n in firms if n > signed[0] and firms[0] < signed[0]), len(short)]
    group = short[: min(ends)]
    return len(group), _one("signature", group, _lines(group), group[0].text if signed[0] else "")


def _address(ahead: list[Segment], cues: Cues) -> tuple[int, Segment] | None:
    """A street, and the lines down to a postcode."""
    if not _STREET.match(ahead[0].text) or ahead[0].kind not in PHRASES:
        return None
    for count, segment in enumerate(ahead[1:3], 2):
        if segment.kind not in PHRASES or is_caption(segment.text):
            break
        if _POSTCODE.search(segment.text):
            return count, _one("other", ahead[:count], _lines(ahead[:count]), ahead[0].text)
    return None


def _captioned(ahead: list[Segment], cues: Cues) -> tuple[int, Segment] | None:
    """A value above its caption. Only an address takes several lines."""
    for count, caption in enumerate(ahead[1:4], 1):
        if ahead[count - 1].kind not in PHRASES or is_caption(ahead[count - 1].text):
            break
        if caption.kind in PHRASES and is_caption(caption.text) and cues.is_label(caption.text.split(",")[0]):
            is_remark = ahead[0].kind == "person" and not cues.asks_name(caption.text)  # "(Nominee)"
            if is_remark or (count > 1 and not _STREET.match(ahead[0].text)):
                break
            label = Part("", caption.parts[0].start + 1, caption.parts[-1].end - 1)
            parts = [label, *marked(AFTER_HEADER, _lines(ahead[:count]))]
            return count + 1, _one("field", ahead[: count + 1], parts, caption.text[1:-1])
    return None


def _labelled(ahead: list[Segment], cues: Cues) -> tuple[int, Segment] | None:
    """A label above its one value, as in the boxes of a form."""
    if len(ahead) < 2 or ahead[1].kind not in PHRASES or ahead[1].text.endswith(":"):
        return None
    label, value, following = *ahead[:2], ahead[2] if len(ahead) > 2 else None
    if label.kind not in ("label", "other", "item"):
        return None
    is_last = following is None or following.kind not in PHRASES or following.text.endswith(":")
    is_box = (
        (value.is_tight or label.kind == "item")
        and label.text.isupper()
        and len(label.text.split()) > 2
        and cues.is_label(label.text)
    )
    is_box = is_box and not (following and following.is_tight and following.kind == value.kind)
    if is_box or (label.text.endswith(":") and is_last and cues.is_label(label.text)):
        return 2, _one("field", ahead[:2], chained(AFTER_HEADER, [label.lead or label.parts, value.parts]), label.text)
    return None


def _card(ahead: list[Segment], cues: Cues) -> tuple[int, Segment] | None:
    """A name, a post and a firm in any order, with such lines as an address. It ends where a second of one comes."""
    if ahead[0].kind not in ("person", "body", "post") or heads_people(ahead) or cues.is_story(ahead[0].text):
        return None
    is_block, group = len(ahead) > 1 and ahead[1].is_tight, ahead[:1]
    for index, segment in enumerate(ahead[1 : _MAX_LINES if is_block else _MAX_LOOSE_LINES], 1):
        kind, seen = segment.kind, [each.kind for each in group]
        if kind not in PHRASES or (kind == "label" and not is_block) or segment.is_tight != is_block:
            break
        if segment.text.endswith(":") or (index == 1 and ahead[0].is_tight and not is_block):
            break
        following = ahead[index + 1].kind if index + 1 < len(ahead) else ""
        if kind == "person" and "person" in seen:
            is_next = seen[-1] == "person" or following == "post" or cues.is_surely_person(segment.text)
        else:
            is_own = is_block and seen[0] == "person"  # One person's second post.
            is_next = kind in ("body", "post") and kind in seen and not is_own
        is_heading = heads_people(ahead[index:]) or (
            kind == "label" and following in ("person", "other", "post", "body")
        )
        starts_list = kind == following and kind in ("person", "body") and seen != ["person"] * len(seen)
        starts_block = not is_block and following and ahead[index + 1].is_tight
        is_next |= kind == "person" and seen[-1] in ("other", "body") and not is_block
        if is_next or is_heading or starts_list or starts_block:
            break
        group.append(segment)
    if len(group) == 1:
        return None
    head = next((each for each in group if each.kind == "person"), None)
    if head is None:
        return len(group), _one(
            group[0].kind,
            group,
            _lines(group),
            group[0].text,
            _lines([e for e in group if e.kind in ("body", "post")][:2]),
        )
    return len(group), _one("person", group, _lines(group), head.text, head.lead)


def heads_people(ahead: list[Segment]) -> bool:
    """Whether the first is a post that several people hold."""
    kinds = [each.kind for each in ahead[:3]]
    return kinds[:1] == ["post"] and kinds[1:] in (["person"] * 2, ["item"] * 2, ["row"] * 2)
