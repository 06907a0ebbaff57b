"""Finds the article in a web page. In doubt it keeps text: a stray menu costs less than a lost fact."""

import re
from collections import Counter

from lxml import etree

_ASIDE_TAGS = frozenset(["nav", "footer", "menu", "dialog", "aside"])
_ASIDE_ROLES = frozenset(["navigation", "banner", "contentinfo", "complementary", "search", "dialog", "menu"])
# A class or id that names the furniture of a page, and nothing else.
_FURNITURE = re.compile(
    r"(?:(?:site|page|main|top|left|right|global)-?)?(?:nav(?:bar|box|igation)?|menu|sidebar|footer|masthead|breadcrumbs?"
    r"|cookies?|consent|ads?|advert(?:isement)?s?|comments?|popup|pagination|toc|sr-only)"
    r"(?:-?(?:area|banner|bar|box|container|list|notice|section|wrap|wrapper|\d+))?|(?:mw-)?editsection"
)
# One that may also name a topic, such as "social-work". It counts only for a few words, or for links.
_HINT = re.compile(
    r"(?:^|-)(?:nav|menu|footer|banner|ads?|promo|sponsored|share|sharing|social|related|recommended|trending|popular"
    r"|newsletter|subscribe|signup|reference|skip)(?:-|$)"
)
_STATE = re.compile(r"(?:category|tag|topic|has|with|no|is|post|term)-")  # "has-sidebar" is no sidebar.
_CONTAINERS = frozenset(["div", "section", "ul", "ol", "table", "header", "form"])
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_FEW_WORDS, _PARAGRAPH = 25, 100  # In characters.


def find_article(root: etree._Element) -> list[etree._Element]:
    """The elements that hold the headline and the article. The tree loses all that is not part of them."""
    prose, linked = _measure(root)
    total = prose[root]
    # What the page itself calls its content, unless that is just a teaser.
    marked = [each for each in root.iter(etree.Element) if _is_marked(each) and prose[each] > 0.25 * total]
    spine = {*marked, *(parent for each in marked for parent in each.iterancestors())}
    inside = {child for each in marked[:3] for child in each.iter()}
    walk = etree.iterwalk(root, events=("start",))
    for _, element in walk:
        # The wrapper of a whole page may have any name.
        is_page = element in spine or (prose[element] > 0.5 * total and (not marked or element in inside))
        if not is_page and _is_aside(element, prose[element], linked[element], element in inside):
            element.clear(keep_tail=True)
            element.tag = "span" if element.tag in ("a", "span", "sup") else "div"
            walk.skip_subtree()
    prose, _ = _measure(root)
    stories = [each for each in root.iter("article") if prose[each]]
    whole = (each for each in marked if prose[root] - prose[each] < max(_PARAGRAPH, 0.2 * prose[root]))
    main = next((each for each in whole if each.tag != "article" or len(stories) == 1), root)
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


def _is_aside(element: etree._Element, prose: int, linked: int, is_inside: bool) -> bool:
    """`is_inside` if it lies in what the page marks as its content."""
    if element.tag in ("html", "body", "h1"):
        return False
    if element.tag in _ASIDE_TAGS or element.get("role") in _ASIDE_ROLES:
        is_box = is_inside and prose > max(linked, _FEW_WORDS)  # An infobox, or a note on the author.
        return not is_box
    names = (
        re.sub(r"(?<=[a-z])(?=[A-Z])|_+", "-", f"{element.get('class', '')} {element.get('id', '')}").lower().split()
    )
    is_links = linked > 4 * prose
    if names and (element.tag != "a" or "skip" in " ".join(names)):
        if any(map(_FURNITURE.fullmatch, names)):
            return True
        is_slight = is_links or (prose < _FEW_WORDS and element.tag not in (*_HEADINGS, "p", "li", "td", "ul", "tr"))
        if is_slight and any(_HINT.search(name) and not _STATE.match(name) for name in names):
            return True
    is_menu = is_links and element.tag in _CONTAINERS and len(element.findall(".//a")) > 1
    return is_menu and not is_inside and not _is_introduced(element)


def _is_introduced(links: etree._Element) -> bool:
    """Links under a heading or a paragraph are a list in the text, such as one of people with pages of their own."""
    lists = (each for each in (links, *links.iterancestors("ul", "ol", "table")))
    above = (each.getprevious() for each in lists)
    has_own = any(child.tag in _HEADINGS for child in links) or links.find(".//th") is not None
    return has_own or any(each is not None and each.tag in (*_HEADINGS, "p") for each in above)
