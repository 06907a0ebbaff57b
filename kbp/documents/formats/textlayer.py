"""The text of a PDF page and the values of its form fields, each with its place on the upright page."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import closing
from itertools import pairwise

import pypdfium2 as pdfium
from pypdfium2 import raw

from kbp.documents.formats.pages import SOFT_HYPHEN, Page
from kbp.documents.formats.regions import Piece

_WORD = re.compile(r"[^\s\0\ufffe\x02]++[\ufffe\x02]?")  # PDFium's marks for a hyphen at the end of a line.
_PLAIN = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": SOFT_HYPHEN})
_TYPED_FIELDS = raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX
_FIELD_HEIGHT = 12.0  # In points, where a page has no text to go by.

_Box = tuple[float, float, float, float]


def read_page(page: pdfium.PdfPage) -> Page:
    """Its document must have had `init_forms` called, for the values of fields."""
    with closing(page.get_textpage()) as layer:
        turns = _quarter_turns(layer)
    page.set_rotation(90 * (-turns % 4))  # PDFium finds words and lines as the page is shown.
    left, bottom, _, top = _upright(page.get_bbox(), turns)
    with closing(page.get_textpage()) as layer:
        runs = list(_runs(_words(layer, turns)))
    pieces = [piece for run in runs for piece in _split(run, ())]
    starts = Counter(round(piece.left) for piece in pieces)
    if len(pieces) > len(runs):  # Where other rows have a column, a narrow gap is enough.
        columns = {left for left, count in starts.items() if count > 1}
        pieces = [piece for run in runs for piece in _split(run, columns)]
    pieces += _fields(page, turns, pieces[len(pieces) // 2].height if pieces else _FIELD_HEIGHT)
    return Page(
        [Piece(p.text, p.left - left, p.bottom - bottom, p.right - left, p.top - bottom) for p in pieces], top - bottom
    )


def _quarter_turns(layer: pdfium.PdfTextPage) -> int:
    """How most of the text is turned, clockwise."""
    count = layer.count_chars()
    angles = (
        raw.FPDFText_GetCharAngle(layer, n)
        for n in range(0, count, count // 40 + 1)
        if not raw.FPDFText_IsGenerated(layer, n)
    )
    return next((turns for turns, _ in Counter(round(2 * angle / math.pi) % 4 for angle in angles).most_common(1)), 0)


def _upright(box: _Box, turns: int) -> _Box:
    left, bottom, right, top = box
    for _ in range(turns):
        left, bottom, right, top = -top, left, -bottom, right
    return left, bottom, right, top


def _words(layer: pdfium.PdfTextPage, turns: int) -> Iterator[Piece]:
    text, rect, handle = layer.get_text_range(), raw.FS_RECTF(), layer.raw
    is_aligned = len(text) == layer.count_chars()

    def box(offset: int) -> _Box:
        index = offset if is_aligned else max(0, raw.FPDFText_GetCharIndexFromTextIndex(handle, offset))
        raw.FPDFText_GetLooseCharBox(handle, index, rect)
        return _upright((rect.left, rect.bottom, rect.right, rect.top), turns)

    done = wide = 0  # PDFium counts UTF-16 units.
    for match in _WORD.finditer(text):
        start = wide + len(text[done : match.start()])
        done, wide = match.end(), start + len(match[0].encode("utf-16-le", "surrogatepass")) // 2
        first, last = box(start), box(wide - 1)
        tall = max(first, last, key=lambda each: each[3] - each[1])  # A footnote's mark is smaller than its word.
        yield Piece(match[0].translate(_PLAIN), min(first[0], last[0]), tall[1], max(first[2], last[2]), tall[3])


def _runs(words: Iterator[Piece]) -> Iterator[list[Piece]]:
    """Words that are drawn one after another along a line."""
    run: list[Piece] = []
    for word in words:
        if run and (
            abs(word.bottom - run[-1].bottom) > 0.5 * run[-1].height or word.left < run[-1].right - word.height
        ):
            yield run
            run = []
        run.append(word)
    yield from filter(None, [run])


def _split(run: list[Piece], columns: Container[int]) -> Iterator[Piece]:
    """At gaps that are wide, also for a line whose spaces were stretched to justify it."""
    height = sorted(word.height for word in run)[len(run) // 2]
    gaps = [b.left - a.right for a, b in pairwise(run)]
    narrow = sorted(gaps)[len(gaps) // 4] if len(gaps) > 3 else 0.0
    wide, least = max(0.8 * height, min(2.5 * narrow, 3 * height)), max(0.3 * height, 1.3 * narrow)
    cuts = [n for n, gap in enumerate(gaps, 1) if gap > (least if round(run[n].left) in columns else wide)]
    for first, last in pairwise([0, *cuts, len(run)]):
        words = run[first:last]
        main = max(words, key=lambda word: len(word.text))
        yield Piece(" ".join(word.text for word in words), words[0].left, main.bottom, words[-1].right, main.top)


def _fields(page: pdfium.PdfPage, turns: int, height: float) -> Iterator[Piece]:
    """What was typed into a form, or onto the page."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, rect = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        lines = [" ".join(line.split()) for line in _typed(page, annotation).splitlines() if line.strip()]
        raw.FPDFAnnot_GetRect(annotation, rect)
        raw.FPDFPage_CloseAnnot(annotation)
        (left, right), (bottom, top) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
        left, bottom, right, top = _upright((left, bottom, right, top), turns)
        top = top if top - bottom > 2 * height else (top + bottom + height) / 2
        for number, line in enumerate(lines):
            end = min(right, left + 0.45 * height * len(line))
            yield Piece(line, left, top - (number + 1) * height, end, top - number * height)


def _typed(page: pdfium.PdfPage, annotation: object) -> str:
    form, kind = page.pdf.formenv, raw.FPDFAnnot_GetSubtype(annotation)
    if raw.FPDFAnnot_GetFlags(annotation) & (raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW):
        return ""
    arguments: tuple[object, object]
    if kind == raw.FPDF_ANNOT_FREETEXT:
        call, arguments = raw.FPDFAnnot_GetStringValue, (annotation, b"Contents")
    elif kind != raw.FPDF_ANNOT_WIDGET:
        return ""
    elif not form:
        call, arguments = raw.FPDFAnnot_GetStringValue, (annotation, b"V")
    elif raw.FPDFAnnot_GetFormFieldType(form, annotation) in _TYPED_FIELDS:
        call, arguments = raw.FPDFAnnot_GetFormFieldValue, (form, annotation)
    else:
        return ""
    buffer = ctypes.create_string_buffer(size := call(*arguments, None, 0))
    call(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", "replace")
