"""Strips Markdown's code, link targets and marks, but for those of headings, lists and tables, which are layout.

No parser: those for Python give no offsets within a line.
"""

import re
from collections.abc import Iterator

from kbp.documents.blocks import BULLET, RULE
from kbp.documents.markup import COMMENT, INLINE_TAGS
from kbp.documents.stripped import BREAK, REFERENCE, Edit, Stripped, dereference

_LINE_START = r"(?<![^\r\n])"
_LINE_END = r"[ \t]*+(?![^\r\n])"
_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*+[\r\n]++(?=[\w-]++[ \t]*+[:=])[\s\S]{0,9999}?[\r\n](?:\1|\.\.\.)")
_LABEL = r"(?:[^\[\]]|\[[^\[\]]*+\])*+"
_TARGET = r"(?:\((?:[^()\r\n]|\([^()\r\n]*+\))*+\)|\[[^\[\]\r\n]*+\])"
_MARK = re.compile(
    rf"""{_LINE_START}(?:
          (?P<block>[ \t]*+(?P<fence>`{{3,}}+(?![^`\r\n]*+`)|~{{3,}}+)[\s\S]*?(?:[\r\n][ \t]*+(?P=fence)|\Z)
            | [ \t]*+\[[^\[\]^\r\n]++\]:[ \t]*+\S++(?:[ \t]++["'(][^\r\n]*+)?{_LINE_END})
        | (?P<rule>[ \t]*+[-=*_|:][-=*_|: \t]*+{_LINE_END})
        | [ \t>]*+(?P<heading>\#{{1,6}}+[ \t]++)
        | (?P<indent>[ \t>]*+)(?P<item>(?:[-*+]|\d{{1,3}}[.)])[ \t]++(?:\[[ xX]\])?)
        | [ \t>]*+(?:(?P<row>\|) | (?P<note>\[\^\w++\]:))
        | [ \t]*+>[ \t>]*+)
      | (?P<url>(?:https?://|www\.)[^\s<>\[\]()*`|]++) | <(?P<autolink>[\w.+-]++[:@][^\s<>]++)>
      | </?(?P<tag>[A-Za-z][\w-]*+)(?:[\s/][^<>]*+)?> | {COMMENT} | (?P<reference>{REFERENCE})
      | !\[{_LABEL}\]{_TARGET} | \[\^\w++\] | (?P<link>\[)(?={_LABEL}(?P<target>\]{_TARGET})) | (?P<bracket>\])
      | \\(?P<escaped>[!-/:-@\[-`{{-~]) | \\(?=[\r\n]) | (?<=[ ])\#++{_LINE_END}
      | (?<![\s*])\*++ | (?<!\*)\*\*++ | (?<!\*)\*++(?=\S) | (?<!\w)_++ | (?<!_)_++(?!\w) | ~~ | `++
      | (?P<newline>[\r\n])""",
    re.VERBOSE,
)


def strip_markdown(raw: str) -> Stripped:
    return Stripped(raw).apply(_edits(raw))


def front_matter(raw: str) -> str:
    """The YAML or TOML block at the top, if there is one."""
    return match[0] if (match := _FRONT_MATTER.match(raw)) else ""


def _edits(raw: str) -> Iterator[Edit]:
    position, in_heading = len(front_matter(raw)), False
    targets: dict[int, int] = {}  # The spans of the link targets that lie ahead.
    yield 0, position, ""
    while match := _MARK.search(raw, position):
        start, position = match.span()
        if match["newline"]:
            if in_heading:
                yield start, position, BREAK
            in_heading = False
        elif match["bracket"]:
            if start in targets:
                position = targets.pop(start)
                yield start, position, ""
        elif match["autolink"]:
            yield from ((start, start + 1, ""), (position - 1, position, ""))
        elif not match["url"]:
            in_heading |= bool(match["heading"])
            if match["link"]:
                targets[match.start("target")] = match.end("target")
            yield start, position, _replacement(match)


def _replacement(match: re.Match[str]) -> str:
    if match["tag"]:
        return "" if match["tag"].lower() in INLINE_TAGS else BREAK
    if match["reference"]:
        return dereference(match[0])
    if match["item"]:
        return f"{BREAK}{' ' * len(match['indent'].expandtabs(4))}{BULLET} "
    if match["rule"]:
        return BREAK if len(match[0].strip()) < len(RULE) else "===" if "=" in match[0] else RULE
    if match["heading"]:
        return BREAK + match["heading"]
    return BREAK if match["block"] or match["note"] else match["row"] or match["escaped"] or ""
