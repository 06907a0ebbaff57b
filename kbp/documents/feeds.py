"""Strips RSS and Atom feeds, whose items hold HTML that is escaped once more. Each item has its own day."""

import re
from collections.abc import Iterator

from kbp.documents.dates import parse_date
from kbp.documents.markup import COMMENT, INLINE_TAGS
from kbp.documents.stripped import BREAK, REFERENCE, Edit, Post, Stripped, dereference

_ROOT = re.compile(r"\s*+(?:<[?!][^<>]*+>\s*+){0,9}<(?:rss|feed|rdf:RDF)[\s>]")
_UNSEEN = "link guid id pubDate lastBuildDate published updated dc:date language generator category comments uri email"
_MARKUP = re.compile(
    rf"""<(?P<unseen>{"|".join(_UNSEEN.split())}|script|style)(?:\s[^<>]*+)?(?<!/)>
            (?P<value>[^<]*+|<!\[CDATA\[[^<\]]*+\]\]>)</(?P=unseen)>
      | <(?P<tag>/?[A-Za-z][\w:.-]*+)[^<>]*+> | {COMMENT} | <!\[CDATA\[ | \]\]> | <[?!][^<>]*+>
      | &lt;(?P<escaped>/?[A-Za-z]\w*+)(?=[\s/&>])(?:[^<>&]|&(?![lg]t;))*+(?:&gt;|>)
      | &amp;(?P<twice>{REFERENCE[1:]}) | {REFERENCE}""",
    re.VERBOSE,
)


def is_feed(raw: str) -> bool:
    return bool(_ROOT.match(raw, 0, 2000))


def strip_feed(raw: str) -> Stripped:
    result = Stripped(raw)
    return result.apply(_edits(raw, result.posts))


def _edits(raw: str, posts: list[Post]) -> Iterator[Edit]:
    for match in _MARKUP.finditer(raw):
        tag = (match["tag"] or match["escaped"] or match["unseen"] or "").lower()
        if tag in ("item", "entry"):
            posts.append(Post(match.start(), None, None))
        elif posts and match["unseen"] and tag in ("pubdate", "published", "dc:date", "updated"):
            day = parse_date(match["value"])
            posts[-1].date = (posts[-1].date or day) if tag == "updated" else day
        if tag or match[0][0] != "&":
            yield *match.span(), " " if not tag or tag.lstrip("/") in INLINE_TAGS else BREAK
        else:
            yield *match.span(), dereference(f"&{match['twice']}" if match["twice"] else match[0])
