"""Parts the text of an e-mail into its own message and those that it quotes or forwards."""

import re

from kbp.documents.mail.marks import Line, Marks
from kbp.documents.mail.message import Message

# Emacs marks a quoted line with its writer's name: "Ann> ". Its attributions and GroupWise's have arrows but no marks.
_ARROWS = r'>{1,9} (?:"\w+" ==|[^\r\n]{0,200}\d:\d\d[^\r\n>]{0,9}>>>)'
_MARK = rf"[ \t]{{0,8}}+(?:(?!{_ARROWS})>|[A-Za-z]{{1,12}}>(?!\S)|\|(?= [^|\r\n]{{0,200}}+$|$))"
_LINE = re.compile(rf"^((?:{_MARK})*+ ?)([^\r\n]*+)", re.MULTILINE)
_RULE = re.compile(r"\s*+[-_=]{10,}+\s*+")
_FULL_LINE = 60  # Characters. A program that wraps quoted lines anew leaves their last words with too few marks.


def read_thread(raw: str) -> list[Message]:
    """The messages in order. The first is the e-mail's own."""
    lines = _lines(raw)
    marks = Marks(raw, lines)
    index, own = marks.own_headers()
    messages = [own]
    writers = {0: own}  # The message that the lines of each depth belong to.
    opened: tuple[Message, int] | None = None  # One whose mark no line has followed yet, and that mark's depth.
    current = own
    while index < len(lines):
        line = lines[index]
        mark = marks.at(index)
        if not line.text.strip() or _RULE.fullmatch(line.text):
            current.lines.append((line.start, line.start))
            index += 1
            continue
        if opened:
            message, depth = opened
            if line.depth >= depth:
                depth = min(line.depth, depth + 1)
                writers = {level: each for level, each in writers.items() if level < depth} | {depth: message}
            opened = None
        if mark:
            if messages[-1] is not own and not messages[-1].parties and not messages[-1].lines:
                messages.pop()  # A notice, which headers follow.
            messages.append(mark.message)
            opened, current = (mark.message, line.depth), Message(0)
            index += mark.lines
            continue
        if line.depth not in writers:
            messages.append(writers.setdefault(line.depth, Message(line.start)))
        if writers[line.depth] is not current:
            current = writers[line.depth]
            current.lines += [(line.start, line.start)] * bool(current.lines)
        current.lines.append((line.start, line.end))
        index += 1
    return messages


def _lines(raw: str) -> list[Line]:
    lines = []
    for match in _LINE.finditer(raw):
        depth = match[1].count(">") + match[1].count("|")
        start = match.start(2 if depth else 1)
        lines.append(Line(depth, start, match.end(), raw[start : match.end()]))
    for index, (above, line, below) in enumerate(zip(lines, lines[1:], lines[2:], strict=False), 1):
        is_cut = len(above.text) > _FULL_LINE and not above.text.rstrip().endswith((".", "?", "!", ":"))
        if is_cut and above.depth == below.depth > line.depth and 0 < len(line.text.split()) < 4:
            lines[index] = line._replace(depth=above.depth)
    return lines
