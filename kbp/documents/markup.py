"""Strips LDC markup and remembers where each character came from. No XML parser: the markup is often ill-formed."""

import datetime
import html
import re
from bisect import bisect_right
from dataclasses import dataclass, field

from kbp.records import Span

_MARKUP = re.compile(
    r"""<(?P<close>/?)(?P<tag>[A-Za-z][\w:.-]*)(?P<attributes>(?:[\s/](?:"[^"<]*"|[^<>])*+)?)>
      | <!--(?:(?!<!--|-->).)*+--> | <[?!][^<>]*+> | &(?:\#\d{1,7}|\#[xX][\da-fA-F]{1,6}|[A-Za-z]\w{1,30});""",
    re.VERBOSE | re.DOTALL,
)
_INLINE = frozenset(["a", "b", "em", "font", "i", "img", "span", "strong", "sub", "sup", "u"])
_METADATA = frozenset(["author", "date_time", "datetime", "docid", "docno", "doctype"])
_AUTHOR = re.compile(r"(?!(?:and|by)\s)(?<![^\s,])[^\s,]+(?:[ \t]+(?!and\s)[^\s,]+)*", re.IGNORECASE)
_ISO_DATE = re.compile(r"(\d{4})[-/.]?(\d\d)[-/.]?(\d\d)")


@dataclass(slots=True)
class Post:
    start: int
    author: Span | None
    date: datetime.date | None


@dataclass(slots=True)
class Stripped:
    """Readable text, with what its markup said."""

    text: str
    date: datetime.date | None = None
    posts: list[Post] = field(default_factory=list)
    authors: list[Span] = field(default_factory=list)
    # From text offset `anchors[i]` on, the raw offset is greater by `shifts[i]`.
    anchors: list[int] = field(default_factory=lambda: [0])
    shifts: list[int] = field(default_factory=lambda: [0])

    def raw_offset(self, offset: int) -> int:
        return offset + self.shifts[bisect_right(self.anchors, offset) - 1]


def iso_date(text: str) -> datetime.date | None:
    """The first date written year first, as in a `datetime` attribute or an LDC id."""
    match = _ISO_DATE.search(text)
    try:
        return datetime.date(*map(int, match.groups())) if match else None
    except ValueError:
        return None


def attribute(raw: str, name: str, start: int, end: int) -> Span | None:
    """The span of an attribute's value within the tag at `start:end`."""
    pattern = rf"""(?i)(?<![\w-]){name}\s*=\s*(?:"\s*([^"]*?)\s*"|'([^']*)'|([^\s"'>]+))"""
    match = re.compile(pattern).search(raw, start, end)
    return match.span(match.lastindex) if match and match.lastindex and match[match.lastindex] else None


def strip_markup(raw: str) -> Stripped:
    """Decode references, turn tags into spaces or paragraph breaks, and leave out quoted regions and metadata."""
    result, pieces = Stripped(""), []
    done = length = quote_depth = 0
    opened = ""  # The tag that the last match opened.
    for match in _MARKUP.finditer(raw):
        tag, closing = (match["tag"] or "").lower(), bool(match["close"])
        is_reference = match[0][0] == "&"
        if is_reference and (quote_depth or opened in _METADATA):
            continue
        if opened == "author" and not quote_depth:
            result.authors += [(done + a.start(), done + a.end()) for a in _AUTHOR.finditer(raw[done : match.start()])]
        elif opened.startswith("date") and opened in _METADATA:
            result.date = result.date or iso_date(raw[done : match.start()])
        kept = "" if quote_depth or opened in _METADATA else raw[done : match.start()]
        kept += html.unescape(match[0]) or " " if is_reference else " " if tag in _INLINE or not tag else "\n\n"
        pieces.append(kept)
        done, length = match.end(), length + len(kept)
        result.anchors.append(length)
        result.shifts.append(done - length)
        opened = "" if closing or match[0].endswith("/>") else tag
        if tag == "quote":
            quote_depth = max(0, quote_depth + bool(opened) - closing)
        elif tag == "post":
            quote_depth = 0  # An unclosed quote ends with its post.
            if opened:
                written = attribute(raw, "datetime", *match.span())
                date = iso_date(raw[slice(*written)]) if written else None
                result.posts.append(Post(match.start(), attribute(raw, "author", *match.span()), date))
    result.text = "".join(pieces) + ("" if quote_depth else raw[done:])
    return result
