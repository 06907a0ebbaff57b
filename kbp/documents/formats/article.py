"""Finds the article in a web page. In doubt it keeps text: a stray menu costs less than a lost fact."""

import re
from collections import Counter

from lxml import etree

_ASIDE_TAGS = frozenset(["nav", "aside", "footer", "menu", "dialog"])
_ASIDE_ROLES = frozenset(["navigation", "banner", "contentinfo", "complementary", "search", "dialog", "menu"])
_ASIDE_NAMES = re.compile(
    r"(?<![a-z])(?:nav(?:bar|box|igation)?|menu|sidebar|footer|masthead|breadcrumbs?|cookies?|consent|banner|ads?"
    r"|advert\w*|promo|sponsored|share|sharing|social|related|recommended|trending|popular|newsletter|subscribe|signup"
    r"|comments?|popup|modal|pagination|toc|editsection|reference|sr-only|skip)(?![a-z])"
)
_CONTAINERS = frozenset(["div", "section", "ul", "ol", "table", "header", "form"])


def find_article(root: etree._Element) -> list[etree._Element]:
    """The elements that hold the headline and the article. The tree loses all that is not part of them."""
    prose, linked = _measure(root)
    total = prose[root]
    # What the page itself calls its content, unless that is just a teaser.
    marked = [each for each in root.iter(etree.Element) if _is_marked(each) and prose[each] > 0.25 * total]
    spine = {*marked, *(parent for each in marked for parent in each.iterancestors())}
    walk = etree.iterwalk(root, events=("start",))
    for _, element in walk:
        if element not in spine and _is_aside(element, prose[element], linked[element], 0 if marked else total):
            element.clear(keep_tail=True)
            element.tag = "span" if element.tag in ("a", "span", "sup") else "div"
            walk.skip_subtree()
    prose, _ = _measure(root)
    stories = [each for each in root.iter("article") if prose[each]]
    main = next((each for each in marked if each.tag != "article" or len(stories) == 1), root)
    headline = next(root.iter("h1"), None)
    is_outside = headline is not None and main is not root and next(main.iter("h1"), None) is None
    return [headline, main] if is_outside else [main]


def _measure(root: etree._Element) -> tuple[Counter[etree._Element], Counter[etree._Element]]:
    """How many characters each element holds outside links, and within them."""
    prose: Counter[etree._Element] = Counter()
    linked: Counter[etree._Element] = Counter()
    for _, element in etree.iterwalk(root):
        own = len((element.text or "").strip()) + sum(
            len((child.tail or "").strip(" \t\r\n|·•»›/")) for child in element
        )
        prose[element] = own + sum(prose[child] for child in element)
        linked[element] = sum(linked[child] for child in element)
        if element.tag == "a" and element.get("href") is not None:
            prose[element], linked[element] = 0, prose[element] + linked[element]
    return prose, linked


def _is_marked(element: etree._Element) -> bool:
    return (
        element.tag in ("main", "article") or element.get("role") == "main" or element.get("itemprop") == "articleBody"
    )


def _is_aside(element: etree._Element, prose: int, linked: int, total: int) -> bool:
    if element.tag in _ASIDE_TAGS or element.get("role") in _ASIDE_ROLES:
        return True
    if element.tag in ("html", "body", "h1"):
        return False
    names = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", f"{element.get('class', '')} {element.get('id', '')}").lower()
    if _ASIDE_NAMES.search(names) and (element.tag != "a" or "skip" in names):
        return not total or prose < 0.5 * total  # The wrapper of a whole page may be called "with-sidebar".
    return element.tag in _CONTAINERS and linked > 4 * prose and len(element.findall(".//a")) > 1
