"""Web pages: the article, without the menus around it."""

import re
from collections.abc import Iterator

from bs4.dammit import EncodingDetector, UnicodeDammit
from lxml import etree

from kbp.core.errors import DocumentError
from kbp.documents.dates import header_date, parse_date
from kbp.documents.document import Document
from kbp.documents.file import MB, File
from kbp.documents.formats.article import find_article
from kbp.documents.stripped import BREAK

MAX_HTML_BYTES = 32 * MB
_UNSEEN = "head script style noscript template svg canvas iframe object video audio select button textarea rt"
_BLOCKS = "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer"
_BLOCK_TAGS = frozenset(
    f"{_BLOCKS} form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tr ul".split()
)
_HIDING = re.compile(r"display:\s?none|visibility:\s?hidden")
_DATE_NAMES = re.compile(
    r"(?i)(?:.*[:.])?(?:published_time|date_?published|pub(?:lish|lication)?[-_]?date|date|issued)"
)
_LINKED_DATA_DATE = re.compile(r'"datePublished"\s*+:\s*+"([^"]{6,40})"')
_BLOCK_END, _LINE_END, _CELL_END = "\0", "\1", "\2"  # Marks that outlast the folding of white space.


def read(file: File) -> Iterator[Document]:
    root = parse(_decode(file))
    date = next(filter(None, map(parse_date, _published(root))), None)
    title = " ".join(root.findtext("head/title", "").split())
    remove_unseen(root)
    article = find_article(root)
    times = (time.get("datetime", "") for part in article for time in part.iter("time") if _is_byline(time))
    raw = BREAK.join(filter(None, map(render, article))) or title
    yield file.document(raw, date or header_date(raw) or next(filter(None, map(parse_date, times)), None))


def parse(markup: str) -> etree._Element:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    # libxml2 would drop what follows an early end tag, which browsers show.
    root = etree.fromstring(re.sub(r"(?i)</(?:body|html)\s*+>", "", markup).encode(errors="replace"), parser)
    if parser.error_log.filter_from_fatals():  # It has left out the rest.
        raise DocumentError("its HTML is nested too deeply")
    return etree.Element("html") if root is None else root


def remove_unseen(root: etree._Element) -> None:
    for element in root.iterfind("body//*"):
        if element.get("hidden") is not None or _HIDING.search(element.get("style", "")):
            element.tag = "template"
    etree.strip_elements(root, *_UNSEEN.split(), with_tail=False)


def render(root: etree._Element) -> str:
    """The text as a browser lays it out, with a blank line after each block and a bar between cells."""
    pieces, preformatted = [], 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        is_start, tag = event == "start", element.tag
        preformatted += (tag == "pre") * (1 if is_start else -1)
        if tag in _BLOCK_TAGS:
            pieces.append(_BLOCK_END)
        elif is_start:
            pieces.append(_LINE_END if tag == "br" else _CELL_END if tag in ("td", "th") else "")
        text = (element.text if is_start else element.tail if element is not root else "") or ""
        pieces.append(text.replace("\n", _LINE_END) if preformatted else text)
    return BREAK.join(filter(None, map(_block, " ".join("".join(pieces).split()).split(_BLOCK_END))))


def _block(text: str) -> str:
    cells = ("\n".join(map(str.strip, cell.split(_LINE_END))).strip() for cell in text.split(_CELL_END))
    return " | ".join(filter(None, cells))


def _decode(file: File) -> str:
    declared = EncodingDetector.find_declared_encoding(file.head, is_html=True) or ""
    if not declared or re.match("utf|iso-8859-1$|latin|us-ascii", declared):  # Browsers take these for Windows-1252.
        return file.text(MAX_HTML_BYTES)
    return UnicodeDammit(file.read(MAX_HTML_BYTES), user_encodings=["utf-8", declared]).unicode_markup or ""


def _published(root: etree._Element) -> Iterator[str]:
    for element in root.iter("meta", "time"):
        if any(_DATE_NAMES.fullmatch(element.get(key, "")[:80]) for key in ("property", "name", "itemprop")):
            yield element.get("content") or element.get("datetime") or element.text or ""
    for script in root.iter("script"):
        if script.get("type") == "application/ld+json":
            yield from _LINKED_DATA_DATE.findall(script.text or "")


def _is_byline(time: etree._Element) -> bool:
    """A time within a sentence is that of some event, not of the writing."""
    parent = time.getparent()
    return (
        len(parent.text or "") < 40
        and not (time.tail or "").strip()[:1].islower()
        and not (time.tail or "").startswith(".")
    )
