"""Finds the fillers that have a regular form: dates, numbers and URLs."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from kbp.core.records import Mention
from kbp.documents.text import Text

_DOMAINS = (
    "com|org|net|edu|gov|int|info|biz|io|ai|app|dev|tv|eu|coop|co|uk|us|ca|au|nz|de|fr|nl|se|ch|jp|cn|ru|br|za|ie"
)
_PATH = r"""(?:[^\s<>"'“”()\[\]]|\([^\s()]{0,99}\))"""
_URL = re.compile(
    rf"""(?:(?i:https?://|www\.){_PATH}{{1,2000}}
          | (?:[A-Za-z\d-]{{1,63}}\.){{1,6}}(?:{_DOMAINS})(?:\.[a-z]{{2}})?\b(?![\w.-]{{0,64}}@)
            (?:/{_PATH}{{0,2000}})?)(?<![.,;:!?’])""",
    re.VERBOSE,
)
_URL_HINT = re.compile(r"[.:](?:[a-z]{2}|//|(?<=WWW\.))")
_URL_START = re.compile(r"[\w.@-]{0,200}$")


def find_literals(text: Text) -> list[Mention]:
    found = list(_urls(text))
    in_url = {word for url in found for word in range(url.first, url.last)}
    done, literal, openers = 0, text.language.literal, text.language.literal_openers
    # Trying the expression only at words that can open it is ten times faster than searching.
    for index in [i for i, word in enumerate(text.lower) if word in openers or word[0].isdigit()]:
        if index >= done and index not in in_url and (match := literal.match(text.plain, text.starts[index])):
            done = min(text.words_in(*match.span())[1], text.bounds[bisect_right(text.bounds, index)])
            found.append(text.mention(index, done, match.lastgroup or ""))
    return found


def _urls(text: Text) -> Iterator[Mention]:
    done = 0
    for hint in _URL_HINT.finditer(text.plain):
        if hint.start() < done or not (
            host := _URL_START.search(text.plain, max(done, hint.start() - 80), hint.start())
        ):
            continue
        if match := _URL.match(text.plain, host.start()):
            done = match.end()
            yield text.mention(*text.words_in(*match.span()), "URL")
