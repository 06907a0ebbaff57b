"""Strips the headers of an e-mail and the earlier messages that it quotes. Its sender is the poster."""

import re
from collections.abc import Iterator

from kbp.documents.dates import parse_date
from kbp.documents.stripped import BREAK, Edit, Post, Stripped

_MARK = re.compile(
    r"""^(?: (?P<notice>[-_ ]*+(?:begin[ ])?(?:(?P<forwarded>forwarded)|original)[ ]message[-_: ]*+$)
           | (?P<headers>from:.*+\n(?:(?:to|b?cc|sent|date|subject|reply-to|importance):.*+\n(?:[ \t]++\S.*+\n)*+)++)
           | [ \t]*+>.*+
           | on[ ].{0,200}\d(?:.{0,200}\n)?.{0,200}\bwrote:[ ]*+$ | .{0,200}\b(?:wrote|writes):(?=\s*+>))""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_SENDER = re.compile(r"""from:[ "']*+([^\W\d_][^<>\[(@"\n]*+)(?!@)""", re.IGNORECASE)
_DATE = re.compile(r"^(?:sent|date):(.*)", re.IGNORECASE | re.MULTILINE)
_SUBJECT = re.compile(r"^subject:[ ]*+(?:(?P<reply>re:)|(?P<forward>fwd?:))?(?P<text>.*)", re.IGNORECASE | re.MULTILINE)


def strip_mail(raw: str) -> Stripped:
    result = Stripped(raw)
    return result.apply(_edits(raw, result.posts))


def _edits(raw: str, posts: list[Post]) -> Iterator[Edit]:
    is_forward = False
    for match in _MARK.finditer(raw):
        start, end = match.span()
        is_forward |= bool(match["forwarded"])
        if start and (match["headers"] or match["notice"]) and not is_forward:
            yield start, len(raw), ""  # Outlook marks no line of the message that is answered.
            return
        if match["headers"] or match["notice"]:  # A forwarded message is news, with an author and a day of its own.
            sender, date = _SENDER.match(raw, start, end), _DATE.search(raw, start, end)
            author = (sender.start(1), sender.start(1) + len(sender[1].rstrip(" '"))) if sender else None
            posts.append(Post(start, author, parse_date(date[1]) if date else None))
        if match["headers"]:
            subject = _SUBJECT.search(raw, start, end)
            is_forward = bool(subject and subject["forward"])
            if subject and not subject["reply"]:  # A reply's subject is someone else's words.
                yield start, subject.start("text"), BREAK
                start = subject.end()
        yield start, end, BREAK
