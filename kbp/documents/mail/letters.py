"""The names in a message's greeting and signature, which are those of its recipient and its sender."""

import re
from itertools import pairwise

from kbp.documents.mail.message import Message, Party
from kbp.documents.mail.parties import can_name, is_given
from kbp.documents.mail.words import WORDS, any_word

_WORD = r"[^\W\d_a-z](?:\.|[^\W\d_]*+(?:['’-][^\W\d_]++)*+)"
_NAME = rf"(?:{any_word('titles')}\.? )?(?P<name>{_WORD}(?: (?:[a-z]{{2,3}} ){{0,2}}{_WORD}){{0,3}})"
_GREETING = re.compile(rf"\s*+(?P<word>{any_word('greetings')},? )?{_NAME}\s*+(?:[,:;!–—.-]|$)")
_CLOSING = re.compile(rf"\s*+(?:{any_word('closings')}[,.!]?|--)\s*+")
_SIGNATURE = re.compile(
    rf"[\s*~–—-]*+(?P<word>{any_word('closings')}[,.!]? ++)?{_NAME}[*.]?(?:\s*+$|(?P<rest>\s*[,|(]))"
)


def find_called(raw: str, message: Message) -> None:
    """Fill in what the parties are `called`."""
    lines = [(start, end) for start, end in message.lines if raw[start:end].strip()]
    if lines and (greeting := _GREETING.match(raw, *lines[0])) and (party := _greeted(greeting, message.recipients)):
        party.called.append(greeting.span("name"))
    if not (sender := message.sender) or not sender.is_person:
        return
    for above, line in pairwise(lines):
        if line[1] - line[0] > 100 or not (match := _SIGNATURE.match(raw, *line)) or not _is_name(match["name"]):
            continue
        name, is_last = match["name"], line == lines[-1]
        is_closed = bool(_CLOSING.fullmatch(raw, *above) or (match["word"] and is_last))
        if can_name(name, sender):
            is_own = not match["rest"] or " " in name or is_closed
        else:
            is_plain = is_closed or (is_last and not match["rest"] and is_given(name))
            is_own = is_plain and _is_opaque(sender) and not any(can_name(name, to) for to in message.recipients[:20])
        sender.called += [match.span("name")] * is_own


def _greeted(greeting: re.Match[str], recipients: list[Party]) -> Party | None:
    name, people = greeting["name"], [party for party in recipients if party.is_person]
    if not _is_name(name):
        return None
    if fitting := [party for party in people if can_name(name, party)]:
        return fitting[0] if len(fitting) == 1 else None
    is_sole = len(recipients) == len(people) == 1 and _is_opaque(people[0])
    return people[0] if is_sole and (greeting["word"] or is_given(name)) else None


def _is_opaque(party: Party) -> bool:
    """Whether nothing so far shows its name, so that any will do."""
    return not (party.name or party.called or "." in party.address.partition("@")[0])


def _is_name(name: str) -> bool:
    others = WORDS["greetings"], WORDS["closings"], WORDS["titles"]
    is_phrase = any(name.lower() in words for words in others)
    return len(name) > 1 and not is_phrase and WORDS["impersonal"].isdisjoint(name.lower().split())
