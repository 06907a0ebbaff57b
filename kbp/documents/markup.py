"""Strips LDC markup. No XML parser: the markup is often ill-formed."""

import re
from collections.abc import Iterator

from kbp.core.records import Span
from kbp.documents.dates import parse_date
from kbp.documents.stripped import BREAK, REFERENCE, Edit, Post, Stripped, dereference

COMMENT = r"<!--(?:(?!<!--|-->)[\s\S])*+-->"
INLINE_TAGS = frozenset(["a", "b", "em", "font", "i", "img", "span", "strong", "sub", "sup", "u"])

_MARKUP = re.compile(
    rf"""<(?P<close>/?)(?P<tag>[A-Za-z][\w:.-]*+)(?:[\s/](?:"[^"<]*+"|[^<>])*+)?>
      | {COMMENT} | <!\[CDATA\[ | \]\]> | <[?!][^<>]*+> | {REFERENCE}""",
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|["']?([^\s"'>]++))""")
_METADATA = frozenset(["author", "date_time", "datetime", "docid", "docno", "doctype"])
_AUTHOR = re.compile(r"(?!(?:and|by)\s)(?<![^\s,])[^\s,]++(?:[ \t]++(?!and\s)[^\s,]++)*+", re.IGNORECASE)


def attribute(raw: str, name: str, start: int, end: int) -> Span | None:
    """The span of an attribute's value, without white space around it, within the tag at `start:end`."""
    for match in _ATTRIBUTE.finditer(raw, start, end):
        group = match.lastindex or 0
        if match[1].lower() == name and (value := match[group].strip()):
            first = raw.index(value[0], match.start(group))
            return first, first + len(value)
    return None


def strip_markup(raw: str) -> Stripped:
    """Decode references, turn tags into spaces or paragraph breaks, and leave out quoted regions and metadata."""
    result = Stripped(raw)
    return result.apply(_edits(raw, result))


def _edits(raw: str, result: Stripped) -> Iterator[Edit]:
    done = quote_depth = 0
    opened = ""  # The tag that the last match opened.
    for match in _MARKUP.finditer(raw):
        is_hidden = quote_depth or opened in _METADATA
        if match[0][0] == "&":
            if not is_hidden:
                yield *match.span(), dereference(match[0])
            continue
        if opened == "author" and not quote_depth:
            result.authors += [(done + a.start(), done + a.end()) for a in _AUTHOR.finditer(raw[done : match.start()])]
        elif opened in ("date_time", "datetime"):
            result.date = result.date or parse_date(raw[done : match.start()])
        tag, closing = (match["tag"] or "").lower(), bool(match["close"])
        yield done if is_hidden else match.start(), match.end(), " " if tag in INLINE_TAGS or not tag else BREAK
        done, opened = match.end(), "" if closing or match[0].endswith("/>") else tag
        if tag == "quote":
            quote_depth = max(0, quote_depth + bool(opened) - closing)
        elif tag == "post":
            quote_depth = 0  # An unclosed quote ends with its post.
            if opened:
                written = attribute(raw, "datetime", *match.span())
                date = parse_date(raw[slice(*written)]) if written else None
                result.posts.append(Post(match.start(), attribute(raw, "author", *match.span()), date))
    if quote_depth:
        yield done, len(raw), ""
