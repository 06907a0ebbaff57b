"""Tables in text: cells between tabs, bars or runs of spaces. Each row gets its header's words."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile, zip_longest

from kbp.core.records import Part, Span
from kbp.documents.blocks import LINE_BREAK
from kbp.documents.layout.columns import find_columns
from kbp.documents.layout.cues import Cues
from kbp.documents.layout.pieces import (
    AFTER_CELL,
    AFTER_HEADER,
    NEW_LINE,
    Segment,
    SegmentKind,
    chained,
    marked,
    trimmed,
)

RULE = re.compile(r"(?=.*?[-=_*~─═]{3})[-=_*~─═┼|+:\s]++")
_DIVIDER = re.compile(r"[\t|│]")
_GAP = re.compile(r"[^\s.!?] {3,}+\S|\. {4,}+\S|\S {2,}+[\d$(]")
_SPACED_CELL = re.compile(r"\S++(?: \S++)*+")
_BULLETED = re.compile(r"\s*+(?:[-*+•◦▪■●‣·o]|\(?\w{1,2}[.)])\s++")
_NUMERIC = re.compile(r"[\W\d]*+")
_MAX_HEADER_ROWS, _MAX_HEADER_CHARACTERS = 4, 200
_MAX_LINE_CHARACTERS = 450  # A longer row is read as several, lest it be cut off from its first cell.

Cell = list[Part]  # Its lines.


def find_rows(text: str, paragraphs: list[list[Span]]) -> Iterator[tuple[bool, bool, list[Span]]]:
    """Runs of lines: whether each is a table, and whether it has no blank line above it.

    A typed table may have blank lines between its rows.
    """
    runs: list[tuple[bool, bool, list[Span]]] = []
    for lines in paragraphs:
        kinds = [_kind(text[start:end]) for start, end in lines]
        above = runs[-1][2][-1] if runs and runs[-1][0] else None
        goes_on = above is not None and kinds[0] == "spaced" and "\t" not in text[above[0] : above[1]]
        rows = _are_rows(text, lines, kinds, goes_on) if any(kinds) else [False] * len(lines)
        for index, (is_table, group) in enumerate(groupby(zip(rows, lines, strict=True), lambda pair: pair[0])):
            if is_table and goes_on and not index:
                runs[-1][2].extend(line for _, line in group)
            else:
                runs.append((is_table, index > 0, [line for _, line in group]))
    return iter(runs)


def _kind(line: str) -> str:
    if line[-1] == "." and not any(mark in line for mark in ("\t", "|", "│", "  ")):
        return ""
    if RULE.fullmatch(line):
        return "rule"
    inner = line[bullet.end() :] if (bullet := _BULLETED.match(line)) and line.count("\t") < 2 else line.strip()
    return "divided" if _DIVIDER.search(inner) else "spaced" if _GAP.search(inner) else ""


def _are_rows(text: str, lines: list[Span], kinds: list[str], goes_on: bool) -> list[bool]:
    """One line with a gap is no table. A line without cells is a row if rows lie around it, or if it is indented."""
    cells = [n for n, kind in enumerate(kinds) if kind in ("divided", "spaced")]
    tabbed = [n for n, (start, end) in enumerate(lines) if "\t" in text[start:end]]
    is_sparse = 3 * len(cells) < len(lines) and len(cells) < 3
    is_alone = len(cells) == 1 and not goes_on and "rule" not in kinds and not (tabbed and len(lines) < 3)
    if not cells or is_sparse or is_alone:
        return [False] * len(lines)
    first, last = cells[0], cells[-1]
    while first and (kinds[first - 1] or text.startswith(("\t", " " * 8), lines[first - 1][0])):
        first -= 1
    while last + 1 < len(lines) and (kinds[last + 1] or text[lines[last + 1][0]].isspace()):
        last += 1
    return [first <= n <= last for n in range(len(lines))]


def header_rows(rows: Sequence[Sequence[str]], cues: Cues) -> int:
    """How many rows at the top are a header, by their words, or because they have words above numbers."""

    def is_header(row: Sequence[str]) -> bool:
        cells = [cell for cell in row if cell]
        labels = sum(map(cues.is_label, cells))
        has_data = any((cues.is_value(c) and len(c) > 4) or len(c) > 120 or cues.is_name(c) for c in cells)
        is_stub = not row[0] and len(rows[-1]) > 1 and bool(rows[-1][0])
        return not has_data and (2 * labels > len(cells) or labels > 1 or is_stub) and not row[0].endswith(":")

    count = len(list(takewhile(is_header, rows[: min(_MAX_HEADER_ROWS, len(rows) - 1)])))
    while count > 1 and (not any(rows[count - 1][1:]) or any(map(_is_number, rows[count - 1][1:2]))):
        count -= 1  # The heading of the first rows.
    if count or len(rows) < 2 or any(map(_is_number, rows[0])) or any(c and cues.is_firm(c) for c in rows[0]):
        return count
    columns = zip_longest(*rows[:20], fillvalue="")
    return int(any(top and any(body) and all(_is_number(c) for c in body if c) for top, *body in columns))


def _is_number(cell: str) -> bool:
    return bool(_NUMERIC.fullmatch(cell)) and any(map(str.isdigit, cell))


def read_table(text: str, lines: list[Span], cues: Cues) -> list[Segment]:
    rules = [n for n, (start, end) in enumerate(lines) if RULE.fullmatch(text, start, end)]
    ruled = next((n - skipped for skipped, n in enumerate(rules) if skipped < n < len(lines) - 1), 0)
    extents = [line for line in lines if not RULE.fullmatch(text, *line)]
    is_typed = not any(_kind(text[start:end]) == "divided" for start, end in extents)
    grid = _spaced_cells(text, extents) if is_typed else [_divided_cells(text, *line, cues) for line in extents]
    strings = [[" ".join(text[part.start : part.end] for part in cell) for cell in row] for row in grid]
    headers = ruled if 0 < ruled <= _MAX_HEADER_ROWS else header_rows(strings[:30], cues)
    if any(len(cell) > _MAX_HEADER_CHARACTERS for row in strings[:headers] for cell in row):
        headers = 0
    body = list(zip(extents, grid, strings, strict=True))[headers:]
    found = list(_Table(text, cues, grid[:headers], strings[headers:]).segments(_unwrapped(body) if is_typed else body))
    # A header or a caption is read with its cells. If it has none, its line is read as it stands.
    read = {part.start for segment in found for part in segment.parts}
    whole = {segment.extent for segment in found if segment.kind == "prose"}
    for extent, row in zip(extents, grid, strict=True):
        is_read = extent in whole or all({part.start, part.start + 1} & read for cell in row for part in cell)
        if not is_read or extent[0] < (body[0][0][0] if body else 0):
            found.append(Segment("row", extent, [], "") if is_read else _as_it_stands(text, extent, "row"))
    return sorted([*found, *(Segment("row", lines[n], [], "") for n in rules)], key=lambda segment: segment.extent[0])


_Row = tuple[Span, list[Cell], list[str]]


def _as_it_stands(text: str, extent: Span, kind: SegmentKind) -> Segment:
    return Segment(kind, extent, [part := trimmed(text, *extent)], "", lead=[part])


def _divided_cells(text: str, start: int, end: int, cues: Cues) -> list[Cell]:
    divider = "\t" if "\t" in text[start:end] else "[|│]"
    edges = [start - 1, *(match.start() for match in re.compile(divider).finditer(text, start, end)), end]
    cells = [_cell(text, left + 1, right, cues) for left, right in pairwise(edges)]
    return cells[1:] if text[start] in "|│" and not cells[0] else cells


def _cell(text: str, start: int, end: int, cues: Cues) -> Cell:
    cell: Cell = []
    for line in text[start:end].split(LINE_BREAK):
        part, start = trimmed(text, start, start + len(line)), start + len(line) + 1
        if part.start < part.end:
            goes_on = cell and (text[part.start].islower() or cues.runs_on(text[cell[-1].start : cell[-1].end]))
            cell.append(part._replace(mark=" " if goes_on else NEW_LINE))
    return marked("", cell)


def _spaced_cells(text: str, lines: list[Span]) -> list[list[Cell]]:
    found = [[match.span() for match in _SPACED_CELL.finditer(text, *line)] for line in lines]
    places = [[(a - start, b - start) for a, b in row] for (start, _), row in zip(lines, found, strict=True)]
    grid: list[list[Cell]] = []
    for spans, columns in zip(found, find_columns(places), strict=True):
        grid.append([[] for _ in range(max(columns, default=0) + 1)])
        for span, column in zip(spans, columns, strict=True):
            part = trimmed(text, *span, "." if text.endswith("...", *span) else "")
            grid[-1][column] += [part._replace(mark=" ")] * (part.start < part.end)
    return grid


def _unwrapped(rows: list[_Row]) -> list[_Row]:
    """In a typed table, a line with no first cell holds the rest of the cells above it."""
    whole: list[_Row] = []
    for extent, cells, strings in rows:
        if whole and not cells[0] and not any(map(_is_number, strings)) and len(cells) <= len(whole[-1][1]):
            for above, cell in zip(whole[-1][1], cells, strict=False):
                above += cell
            whole[-1] = (whole[-1][0][0], extent[1]), *whole[-1][1:]
        else:
            whole.append((extent, cells, strings))
    return whole


class _Table:
    def __init__(self, text: str, cues: Cues, header: list[list[Cell]], body: list[list[str]]) -> None:
        self._text, self._cues = text, cues
        self._header = [
            [part._replace(mark=" ") for cell in column for part in cell]
            for column in zip_longest(*header, fillvalue=[])
        ]
        sample = [cells for row in body[:30] if len(cells := [cell for cell in row if cell]) > 1]
        labelled = sum(row[0].endswith(":") or cues.phrase(row[0]) in ("label", "post") for row in sample)
        self._is_form = not header and 2 * labelled >= len(sample)
        numbers = sum(_is_number(cell) for row in sample for cell in row[1:])
        named = self._header and any(cues.names_subject(text[p.start : p.end]) for p in self._header[0])
        self._is_figures = (
            numbers > 0.9 * sum(len(row) - 1 for row in sample)
            and not named
            and all(not row[0].istitle() and not cues.is_name(row[0]) for row in sample[:5])
        )

    def segments(self, rows: list[_Row]) -> Iterator[Segment]:
        key: Cell = []
        for (extent, cells, strings), below in zip_longest(rows, rows[1:]):
            filled = [n for n, cell in enumerate(cells) if cell]
            if not filled:
                continue
            first = strings[filled[0]]
            if self._is_figures and not self._is_form and len(filled) > 1:
                # Accounts have no facts, and their headers would treble the time that they take.
                yield _as_it_stands(self._text, extent, "prose")
            elif below and _are_captions(below[2]) and not _are_captions(strings):
                yield from self._captioned(extent, cells, below[1])
            elif _are_captions(strings) and len(filled) > 1:
                yield Segment("row", extent, [], "")
            elif len(filled) == 1 and (not self._header or (filled == [0] and not self._cues.is_name(first))):
                kind = "prose" if self._cues.is_prose(first) else self._cues.phrase(first)
                kind = "label" if self._header and kind != "prose" else kind
                *upper, last = cells[filled[0]]
                lead = [
                    *upper * (kind != "prose"),
                    trimmed(self._text, last.start, last.end, ":")._replace(mark=last.mark),
                ]
                yield Segment(kind, extent, cells[filled[0]], first, level=bool(self._header), lead=lead)
            elif self._is_form and len(filled) == 2:
                label = trimmed(self._text, cells[filled[0]][0].start, cells[filled[0]][-1].end, ":")
                yield Segment("field", extent, [label, *marked(AFTER_HEADER, cells[filled[1]])], first.rstrip(":"))
            else:
                yield from self._row(extent, [cells[0] or key, *cells[1:]], " ".join(strings))
                if cells[0]:  # It may span the rows below.
                    key = cells[0] if self._header and len(first) < _MAX_HEADER_CHARACTERS else []

    def _row(self, extent: Span, cells: list[Cell], string: str) -> Iterator[Segment]:
        pairs = (pair for pair in zip_longest(self._header[: len(cells)], cells, fillvalue=Cell()) if pair[1])
        first, *others = (chained(AFTER_HEADER, [header, cell]) for header, cell in pairs)
        lines, size = [[first]], 0
        for cell in others:
            length = sum(part.end - part.start for part in cell)
            if size and size + length > _MAX_LINE_CHARACTERS:
                lines.append([first] * (first[-1].end - first[-1].start < _MAX_HEADER_CHARACTERS))
                size = 0
            lines[-1].append(cell)
            size += length
        return (Segment("row", extent, chained(AFTER_CELL, line), string) for line in lines)

    def _captioned(self, extent: Span, cells: list[Cell], captions: list[Cell]) -> Iterator[Segment]:
        for cell, caption in zip_longest(cells, captions, fillvalue=Cell()):
            if cell and caption:
                label = Part("", caption[0].start + 1, caption[-1].end - 1)
                yield Segment(
                    "field", extent, [label, *marked(AFTER_HEADER, cell)], self._text[label.start : label.end]
                )
            elif cell:
                yield Segment("row", extent, cell, "")


def is_caption(string: str) -> bool:
    """A form prints one under a value: "(Address of principal executive offices)"."""
    return string.startswith("(") and string.endswith(")") and len(string.split()) > 1 and string[1].isalpha()


def _are_captions(row: Sequence[str]) -> bool:
    return any(row) and all(is_caption(cell) for cell in row if cell)
