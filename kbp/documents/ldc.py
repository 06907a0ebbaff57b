"""LDC newswire and forum files, with one document or many."""

import re
from collections.abc import Iterator

from kbp.documents.markup import attribute

_OPEN = re.compile(r"<doc(?=[\s>])[^<>]*>?", re.IGNORECASE)
_CLOSE = re.compile(r"</doc\s*>", re.IGNORECASE)
_PROLOGUE = re.compile(r"\s*(?:<[^<>]*>\s*)*?<doc[\s>]", re.IGNORECASE)


def is_ldc(content: str) -> bool:
    """Whether nothing but tags comes before a DOC tag."""
    return bool(_PROLOGUE.match(content, 0, 2000))


def split_ldc(content: str, from_doc_tag: bool = False) -> Iterator[tuple[str, str]]:
    """The id, which may be empty, and the raw text of each document.

    A lone document is its whole file, unless `from_doc_tag`. Each of several starts at its tag.
    """
    tags = list(_OPEN.finditer(content))
    for tag, end in zip(tags, [*(tag.start() for tag in tags[1:]), len(content)], strict=False):
        span = attribute(content, "id", *tag.span())
        if len(tags) > 1 and (close := _CLOSE.search(content, tag.end(), end)):
            end = close.end()
        start = tag.start() if len(tags) > 1 or from_doc_tag else 0
        yield content[slice(*span)] if span else "", content[start:end]
