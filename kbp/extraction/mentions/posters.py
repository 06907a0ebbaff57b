"""The authors of posts and articles, as mentions of people."""

import html

from kbp.core.records import MAX_MENTION_CHARACTERS, Mention
from kbp.documents.text import Text
from kbp.extraction.correspondents import header_mentions


def find_posters(text: Text) -> list[Mention]:
    if text.stripped.messages:
        return list(header_mentions(text))
    spans = [*text.stripped.authors, *(post.author for post in text.stripped.posts if post.author)]
    strings = (
        (start, end, text.document.raw[start:end]) for start, end in spans if end - start <= MAX_MENTION_CHARACTERS
    )
    return [
        Mention(start, end, raw, name, "PER", is_poster=True)
        for start, end, raw in strings
        if (name := " ".join(html.unescape(raw).split()))
    ]
