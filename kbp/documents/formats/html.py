"""Web pages: the article, without the menus around it."""

import re
from collections.abc import Iterator

from bs4.dammit import EncodingDetector, UnicodeDammit
from lxml import etree

from kbp.core.errors import DocumentError
from kbp.documents.blocks import outline
from kbp.documents.dates import header_date, parse_date
from kbp.documents.document import Document
from kbp.documents.file import MB, File
from kbp.documents.formats.article import find_article
from kbp.documents.formats.flow import find_blocks
from kbp.documents.stripped import BREAK

MAX_HTML_BYTES = 32 * MB
_UNSEEN = "head script style noscript template svg canvas iframe object video audio select button textarea rt"
_HIDING = re.compile(r"display:\s?none|visibility:\s?hidden")
_DATE_NAMES = re.compile(
    r"(?i)(?:.*[:.])?(?:published_time|date_?published|pub(?:lish|lication)?[-_]?date|date|issued)"
)
_LINKED_DATA_DATE = re.compile(r'"datePublished"\s*+:\s*+"([^"]{6,40})"')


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
    for button in root.xpath("//button[@aria-expanded or ancestor::h2 or ancestor::h3 or ancestor::h4]"):
        button.tag = "span"  # The heading of a section that folds.
    etree.strip_elements(root, *_UNSEEN.split(), with_tail=False)


def render(root: etree._Element) -> str:
    return outline(find_blocks(root))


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
