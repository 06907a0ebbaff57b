"""The sentences of English text."""

import re

from kbp.lang.en.lines import line_breaks
from kbp.lang.sentences import sentence_starts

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


def english_starts(text: str) -> set[int]:
    text = _OLD_LINE_END.sub("\n", text)
    by_stops = {len(text) - len(text.lstrip()), *sentence_starts(text, _ends_sentence)}
    return {*by_stops, *line_breaks(text, by_stops)}


def _ends_sentence(before: str, stop: str, after: str) -> bool:
    if stop == "." and _BEFORE_NAME.fullmatch(before):
        return False
    if stop in ('."', ".”") and len(before) == 1 and before.isupper():  # Thomas "T. J." Hale
        return bool(_OPENER.fullmatch(after))
    if (
        stop == "."
        and _ABBREVIATION.fullmatch(before)
        and (len(before) == 1 or not before.islower() or before == "etc")
    ):
        return bool(_OPENER.fullmatch(after))
    # Posters often write no capitals at all.
    return not after[0].islower() or (before.islower() and len(stop) == 1)
