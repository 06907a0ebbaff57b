"""PDF files, with paragraphs rebuilt from the layout and without running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import accumulate, pairwise
from typing import NamedTuple

import pypdfium2 as pdfium
from msgspec import structs

from kbp.core.errors import DocumentError
from kbp.documents.dates import header_date, parse_date
from kbp.documents.document import Document, Skipped
from kbp.documents.file import File
from kbp.documents.stripped import BREAK

_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_PAGE_NUMBER = re.compile(r"[-–— \[]*(?i:page )?(?:\d{1,3}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)?[-–— \]]*")
_BROKEN_WORD = re.compile(r"(?<!\w)(\w*+)[\ufffe\x02](\w*+)")  # PDFium's mark for a hyphen at the end of a line.
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\0": " "})
_MARGIN = 0.1  # Of the page's height.


class _Line(NamedTuple):
    text: str
    top: float  # The baseline of its first character, and that of its last: a hyphen joins two lines into one.
    bottom: float
    height: float
    in_margin: bool


def read(file: File) -> Iterator[Document | Skipped]:
    pages, scanned, size = [], [], 0
    try:
        with closing(pdfium.PdfDocument(file.read())) as pdf:
            created = pdf.get_metadata_value("CreationDate")
            for number, page in enumerate(pdf, 1):
                with closing(page):
                    pages.append(lines := list(_lines(page)))
                    file.check_expansion(size := size + sum(len(line.text) for line in lines))
                    if not lines and any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])):
                        scanned.append(str(number))
    except (pdfium.PdfiumError, UnicodeError) as error:
        is_locked = getattr(error, "err_code", None) == pdfium.raw.FPDF_ERR_PASSWORD
        raise DocumentError("it needs a password" if is_locked else "it is damaged, or not a PDF file") from error
    if not any(pages):
        raise DocumentError("it has no text; if it is a scan, run OCR on it first")
    raw, starts = _join(_without_running_heads(pages))
    yield structs.replace(file.document(raw, header_date(raw) or parse_date(created)), pages=starts)
    if scanned:
        yield Skipped(file.source, f"page{'s' * (len(scanned) > 1)} {', '.join(scanned)}: scanned; run OCR on it first")


def _lines(page: pdfium.PdfPage) -> Iterator[_Line]:
    _, foot, _, head = page.get_bbox()
    margin = _MARGIN * (head - foot)
    with closing(page.get_textpage()) as layer:
        for match in _LINE.finditer(layer.get_text_range()):
            indexes = (
                pdfium.raw.FPDFText_GetCharIndexFromTextIndex(layer, n) for n in (match.start(), match.end() - 1)
            )
            first, last = (layer.get_charbox(max(0, index), loose=True) for index in indexes)
            height = max(first[3] - first[1], last[3] - last[1])  # A footnote's mark is smaller than its line.
            in_margin = not foot + margin < first[1] < head - margin
            yield _Line(match[0].translate(_LIGATURES), first[1], last[1], height, in_margin)


def _without_running_heads(pages: list[list[_Line]]) -> list[list[_Line]]:
    """They would break into a sentence that goes on over the page. The first page keeps its own, as a title."""

    def shape(line: _Line) -> str:
        return re.sub(r"\d+", "#", line.text)

    counts = Counter(each for page in pages for each in {shape(line) for line in page if line.in_margin})

    def is_body(line: _Line, page: list[_Line]) -> bool:
        is_title = page is pages[0] and line.top >= max(page[0].top, page[-1].top)
        is_repeated = line.in_margin and counts[shape(line)] >= min(3, max(2, len(pages))) and not is_title
        return not (is_repeated or ((line.in_margin or line is page[-1]) and _PAGE_NUMBER.fullmatch(line.text[:40])))

    return [[line for line in page if is_body(line, page)] for page in pages]


def _join(pages: list[list[_Line]]) -> tuple[str, tuple[int, ...]]:
    """The text, and the offset at which each page starts."""
    lines = [line for page in pages for line in page]
    steps = Counter(round(_step(*pair), 1) for pair in pairwise(lines) if _step(*pair) > 0.5)
    usual = min(2.2, max(steps, key=lambda step: (steps[step], -step), default=1.0))
    words = {word.lower() for line in lines for word in re.findall(r"[\w\ufffe\x02-]+", line.text)}
    texts, previous = [], None
    for page in pages:
        pieces = []
        for line in page:
            if previous:
                is_resized = abs(line.height - previous.height) > 0.12 * line.height
                pieces.append(BREAK if is_resized or _step(previous, line) > 1.25 * usual else "\n")
            pieces.append(_BROKEN_WORD.sub(lambda match: _mend(match[1], match[2], words), line.text))
            previous = line
        texts.append("".join(pieces))
    return "".join(texts), tuple(accumulate(map(len, texts[:-1]), initial=0))


def _step(above: _Line, below: _Line) -> float:
    """The distance in line heights. It is negative at a new column or page."""
    return (above.bottom - below.top) / (below.height or 1)


def _mend(head: str, tail: str, words: set[str]) -> str:
    """The hyphen stays in "Smith-Jones" and "Denver-based", and goes from "Den-ver"."""
    if (head + tail).lower() in words:
        return head + tail
    is_compound = f"{head}-{tail}".lower() in words or tail in ("based", "born", "founder", "old", "owned", "year")
    return f"{head}-{tail}" if is_compound or not (head[-1:].isalpha() and tail[:1].islower()) else head + tail
