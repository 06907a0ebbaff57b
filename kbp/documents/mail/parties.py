"""The senders and recipients in a header, as mail programs write them, and the names that can be theirs."""

import re
from collections.abc import Iterator

from kbp.core.records import MAX_MENTION_CHARACTERS, Span
from kbp.documents.mail.message import Party
from kbp.documents.mail.words import WORDS, any_word
from kbp.names.fold import fold
from kbp.names.people import PersonName, gender_of, same_given_name

_ENCLOSED = r'"[^"]{0,200}+"|<[^<>]{0,300}+>|\([^()]{0,200}+\)|\[[^\[\]]{0,200}+\]'
_ITEM = {mark: re.compile(rf"(?=[^\s>])(?:{_ENCLOSED}|[^{mark}])++") for mark in ",;"}
# Archives of lists write "at". In Lotus Notes, "Ann Roe/HOU/Acme@Acme" is a name.
_ADDRESS = re.compile(r"(?<![\w.+/=%-])(\w[\w.+=%'-]{0,99}+)(?:@| at (?=\S+\s*(?:[(>]|$)))([\w-]++(?:\.[\w-]++)++)")
_NAME = re.compile(r"""[\s"'*>]*+([^\W\d_](?:[^<\[(@/"*|]|"\w+"|\(\w+\)(?= \w))*+)""")
_ON_BEHALF = re.compile(rf"\b{any_word('on_behalf_of')}\b[*\s]*")
_INVERTED = re.compile(r"([^,]+), ?+((?!(?:Jr|Sr|I+|Ph\.?D|M\.?D|Esq|[A-Z]{3,4})\b)[^,]+)")
_SPELLED_OUT = re.compile(r"([^\W\d_]{2,})[._]++(?:[^\W\d_]\.)?([^\W\d_]{2,}(?:[-'][^\W\d_]+)?)\d*@")


def find_parties(raw: str, start: int, end: int) -> list[Party]:
    return list(filter(None, (find_party(raw, *span) for span in _items(raw, start, end))))


def find_party(raw: str, start: int, end: int) -> Party | None:
    end = min(end, start + 1000)
    if (agent := _ON_BEHALF.search(raw, start, end)) and agent.end() < end:
        start = agent.end()
    found = _ADDRESS.search(raw, start, end)
    span = _name(raw, start, found.start() if found else end)
    if found and not span and raw.startswith(" (", found.end(), end):
        span = _name(raw, found.end() + 2, max(found.end(), raw.rfind(")", start, end)))
    address = f"{found[1]}@{found[2]}".lower() if found and " via " not in raw[start : found.start()] else ""
    name = " ".join(raw[slice(*span)].replace("\n>", " ").split()) if span else ""
    if inverted := _INVERTED.fullmatch(name):
        name = f"{inverted[2]} {inverted[1]}"
    if not span and not (found and address):
        return None
    is_shared = _is_impersonal(address.partition("@")[0])
    is_person = not _is_impersonal(name) and (len(name.split()) in range(2, 7) if is_shared else len(name.split()) < 7)
    span = span or (found.span() if found else (start, end))
    return Party(span, name, address, is_person and span[1] - span[0] <= MAX_MENTION_CHARACTERS)


def is_personal(address: str) -> bool:
    """Whether it identifies someone, as info@ and noreply@ do not."""
    return bool(address) and not _is_impersonal(address.partition("@")[0])


def known_as(party: Party) -> str:
    """Its name, or the one that its address spells out, or else its address."""
    spelled = _SPELLED_OUT.match(party.address)
    return party.name or (f"{spelled[1]} {spelled[2]}".title() if spelled else party.address)


def is_given(text: str, least: int = 1) -> bool:
    """Whether it is a few capitalised words, of which the first is a known given name."""
    words = text.split()
    is_short = least <= len(words) < 5 and words[0][0].isupper() and words[-1][0].isupper()
    return is_short and bool(gender_of(PersonName((words[0].casefold(), ""))))


def can_name(name: str, party: Party) -> bool:
    """Whether a name agrees with the party's own, or with its address: "Jeff Bartlett" with jbartlett@."""
    if not (words := fold(name)):
        return False
    first, last = words[0], words[-1]
    local = [part for part in re.split(r"[\W\d_]+", "_".join(fold(party.address.partition("@")[0]))) if part]
    for own in filter(None, (fold(party.name) if party.name else (), local)):
        is_alike = any(_is_form_of(first, word) for word in own)
        if first in own or is_alike if len(words) == 1 else is_alike and (last in own or len(own) == 1):
            return not (own is local and " " in party.name and len(words) > 1 and len(own) == 1)
    joined, initials = "".join(local), "".join(word[0] for word in words)
    if len(words) == 1:
        has_initial = not party.name and local[:1] == [first[0]] and is_given(name)
        return has_initial or (len(first) > 2 and (joined.startswith(first) or joined[1:] == first))
    return joined in (first + last, first[0] + last, initials[:-1] + last, first + last[0], last + first[0], last) or (
        not party.name
        and (joined in (initials, first[0] + last[0]) or (len(joined) > 4 and (first[0] + last).startswith(joined)))
    )


def _is_form_of(given: str, word: str) -> bool:
    shorter, longer = sorted((given, word), key=len)
    return len(shorter) > 1 and (same_given_name(given, word) or (len(shorter) > 2 and longer.startswith(shorter)))


def _is_impersonal(name: str) -> bool:
    return not WORDS["impersonal"].isdisjoint(re.split(r"[\W\d_]+", name.lower()))


def _name(raw: str, start: int, end: int) -> Span | None:
    if not (match := _NAME.match(raw, start, end)):
        return None
    name = re.split(" via | - ", match[1])[0].removesuffix("mailto:").rstrip(" \t\r\n',:>")
    return match.start(1), match.start(1) + len(name)


def _items(raw: str, start: int, end: int) -> Iterator[Span]:
    """A comma parts two parties, unless semicolons do, or it follows a lone surname."""
    mark, surname = ";" if ";" in raw[start:end] else ",", None
    for item in _ITEM[mark].finditer(raw, start, end):
        if raw[item.start()] == mark:
            continue
        if mark == "," and surname is None and re.fullmatch(r"(?:[a-z]+ )*[\w'-]+", item[0][:99]) and item.end() < end:
            surname = item.start()
        else:
            yield item.start() if surname is None else surname, item.end()
            surname = None
    if surname is not None:
        yield surname, end
