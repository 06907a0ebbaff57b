"""Words and sentences of English text."""

import re
from bisect import bisect_left
from itertools import pairwise

from kbp.lang.en.lines import line_breaks

MAX_SENTENCE_WORDS = 120  # Longer runs are cut at a comma, which bounds the pairs of mentions in a sentence.

WORD = re.compile(r"\w[\w\u0300-\u036f\u00ad]*|[^\s\u200b-\u200f\ufeff]")
_BREAK = re.compile(r"""(?<![.!?…])(?P<stop>[.!?…]++)["'”’)\]]*+(?=\s)|\n[^\S\n]*+\n|[•\f\u2029]""")
_OLD_LINE_END = re.compile(r"\r(?!\n)")
_BEFORE_NAME = re.compile(
    r"(?i)mrs?|ms|mx|drs?|prof|rev|fr|st|ste|mt|ft|gen|lt|col|maj|capt|cmdr|adm|sgt|cpl|pvt|pfc|spc|brig|det|insp|supt"
    r"|sens?|reps?|gov|pres|amb|atty|hon|rt|messrs|msgr|vs|approx|cf|jan|feb|aug|sept?|oct|nov|dec"
)
_ABBREVIATION = re.compile(
    r"(?i)[^\W\d]|inc|corp|co|ltd|bros|plc|pty|pte|pvt|jr|sr|esq|etc|no|ph|sc|dept|univ|assn|ave|blvd|rd|mar|apr|jun"
    r"|jul|ala|ariz|ark|calif|colo|conn|del|fla|ga|ill|ind|kan|ky|la|md|mass|mich|minn|miss|mo|mont|neb|nev|okla|ore"
    r"|pa|tenn|tex|vt|va|wash|wis|wyo|ca|est|vol"
)
_OPENER = re.compile(r"The|He|She|It|Its|His|Her|They|Their|We|In|On|At|But|This|That|These|There|After|When|As|[\"“]")


def sentence_bounds(text: str, words: list[str], starts: list[int]) -> list[int]:
    """The index of each sentence's first word, then the number of words."""
    text, bounds = _OLD_LINE_END.sub("\n", text), [0]
    for match in _BREAK.finditer(text):
        following = bisect_left(starts, match.end())
        if not bounds[-1] < following < len(words):
            continue
        if not match["stop"] or _ends_sentence(
            words[bisect_left(starts, match.start()) - 1], match[0], words[following]
        ):
            bounds.append(following)
    if not words:
        return bounds
    by_layout = (bisect_left(starts, offset) for offset in line_breaks(text, {starts[word] for word in bounds}))
    return _cut_long(sorted({*bounds, *by_layout, len(words)}), words)


def _ends_sentence(before: str, stop: str, after: str) -> bool:
    if stop == "." and _BEFORE_NAME.fullmatch(before):
        return False
    if (
        stop == "."
        and _ABBREVIATION.fullmatch(before)
        and (len(before) == 1 or not before.islower() or before == "etc")
    ):
        return bool(_OPENER.fullmatch(after))
    # Posters often write no capitals at all.
    return not after[0].islower() or (before.islower() and len(stop) == 1)


def _cut_long(bounds: list[int], words: list[str]) -> list[int]:
    result = [0]
    for _, end in pairwise(bounds):
        while end - result[-1] > MAX_SENTENCE_WORDS:
            limit = result[-1] + MAX_SENTENCE_WORDS
            cuts = (i for i in range(limit, limit - MAX_SENTENCE_WORDS // 2, -1) if words[i - 1] in ",;")
            result.append(next(cuts, limit))
        result.append(end)
    return result
