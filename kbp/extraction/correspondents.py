"""The senders and recipients of an e-mail as entities, with the names that its greetings and signatures give them."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from kbp.core.records import Correspondent, Envelope, LocalEntity, Mention, Span
from kbp.documents.mail.message import Party
from kbp.documents.mail.parties import can_name, is_personal, known_as
from kbp.documents.mail.repeats import passage_key
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate


def header_mentions(text: Text) -> Iterator[Mention]:
    for party in _people(text):
        yield Mention(*party.span, text.document.raw[slice(*party.span)], known_as(party), "PER", is_poster=True)


def called_mentions(text: Text) -> Iterator[Mention]:
    """A name that stands alone on its line gives a tagger little to go by."""
    spans = {span for party in _people(text) for span in party.called}
    # A word may stand in the text more than once, and not in the order of the raw text.
    openers = {text.document.raw[start] for start, _ in spans}
    ends = dict(spans)
    for first, word in enumerate(text.words if spans else ()):
        if word[0] in openers and (end := ends.get(start := text.span(first, first + 1)[0])):
            yield text.mention(first, first + len(text.language.word.findall(text.document.raw[start:end])), "PER")


def without_greeted(text: Text, ranked: Iterable[tuple[Candidate, float]]) -> Iterator[tuple[Candidate, float]]:
    """A greeting says nothing of its name, even in a sentence: "Sam, I joined Acme"."""
    ends = {end for message in text.stripped.messages for _, end in message.greeted}
    return (each for each in ranked if each[0].subject.end not in ends and each[0].object.end not in ends)


def join_correspondents(text: Text, mentions: Sequence[Mention], entities: list[LocalEntity]) -> list[LocalEntity]:
    """Make one entity of each person's header lines, greetings and signatures, whatever coreference made of them."""
    home = list(range(len(entities)))  # The entity that each has joined.

    def root(entity: int) -> int:
        while home[entity] != entity:
            home[entity] = entity = home[home[entity]]
        return entity

    first_at: dict[str, tuple[Party, int]] = {}
    for party in _people(text):
        own = mentions[_number_at(mentions, party.span)].entity
        other, entity = first_at.setdefault(party.address, (party, own))
        if is_personal(party.address) and (not party.name or not other.name or can_name(party.name, other)):
            home[root(own)] = root(entity)
        for span in party.called:
            number = _number_at(mentions, span)
            if (mention := mentions[number]).end <= span[0] or mention.entity < 0 or mention.form != "name":
                continue
            found, mention.link, mention.reason = entities[mention.entity], 1.0, "greeting or signature"
            if found.canonical == number or (found.type == "PER" and can_name(found.name, party)):
                home[root(mention.entity)] = root(own)
            else:
                mention.entity, mention.type = own, "PER"
    return _joined(text, mentions, entities, [root(entity) for entity in home])


def make_envelopes(text: Text, mentions: Sequence[Mention]) -> tuple[Envelope, ...]:
    def correspondent(party: Party) -> Correspondent:
        return Correspondent(party.name, party.address, _number_at(mentions, party.span) if party.is_person else -1)

    raw = text.document.raw
    return tuple(
        Envelope(
            message.start,
            message.date.isoformat() if message.date else None,
            " ".join(raw[slice(*message.subject)].split()),
            correspondent(message.sender) if message.sender else None,
            tuple(map(correspondent, message.recipients)),
            passage_key(raw, [message.subject, *message.lines]),
            message.is_repeat,
        )
        for message in text.stripped.messages
        if message.parties
    )


def _people(text: Text) -> Iterator[Party]:
    return (party for message in text.stripped.messages for party in message.parties if party.is_person)


def _number_at(mentions: Sequence[Mention], span: Span) -> int:
    """The last mention that starts before a span ends."""
    return bisect_right(mentions, span[1] - 1, key=lambda mention: mention.start) - 1


def _joined(
    text: Text, mentions: Sequence[Mention], entities: list[LocalEntity], homes: list[int]
) -> list[LocalEntity]:
    """Renumber the entities. Each group takes its fullest name, and an address only for want of any."""
    groups: dict[int, list[LocalEntity]] = {}
    for entity, home in zip(entities, homes, strict=True):
        groups.setdefault(home, []).append(entity)
    joined = []
    for home, group in groups.items():
        best = max(
            group, key=lambda each: ("@" not in each.name, text.language.people.parse(each.name or "-").fullness)
        )
        gender = next((each.gender for each in group if each.gender), "")
        joined.append(LocalEntity(entities[home].type, best.name, best.canonical, gender=gender) if group[1:] else best)
    numbers = {home: number for number, home in enumerate(groups)}
    for mention in mentions:
        if mention.entity >= 0:
            mention.entity = numbers[homes[mention.entity]]
            mention.type = joined[mention.entity].type
    return joined
