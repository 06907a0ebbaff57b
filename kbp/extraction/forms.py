"""What a form states by its labels alone: "Address of principal executive offices", "Name of reporting person"."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, pairwise, takewhile

from kbp.core.records import PAST, Mention
from kbp.core.schema import Schema
from kbp.documents.layout.cues import cues_of
from kbp.documents.layout.pieces import NEW_LINE
from kbp.documents.text import Field, Text
from kbp.extraction.candidates import Candidate, fits
from kbp.extraction.claims import Claim, Vote
from kbp.extraction.reading import Reading, within

NAME = "form"  # Of its votes.
_SURE = 0.9
_SOLD = 3.0  # The logit that a holding of nothing is a past one.
_BOX_WORDS = 40  # A box's value is no further from its label.


def form_claims(reading: Reading, schema: Schema) -> Iterator[Claim]:
    """Each is about the firm that the form is filed for."""
    for label, candidate in [*_addresses(reading), *_holdings(reading)]:
        relation, owner, value = candidate
        if (slot := schema.relations.get(relation)) and value.type in slot.objects and fits(slot, owner, value):
            yield Claim([candidate], votes={NAME: Vote(_SURE, label)})


def _addresses(reading: Reading) -> Iterator[tuple[str, Candidate]]:
    """The firm is the first of the field's line."""
    text = reading.text
    for field in text.fields:
        label = " ".join(text.lower[field.first : field.colon])
        for words, relation in text.language.lexicon.address_labels.items():
            for value in _values(reading, field) if words in label else ():
                owner = next((each for each in reading.in_sentence(value.sentence) if each.type == "ORG"), None)
                if owner and owner.first < field.first and value.form == "name":
                    yield words, Candidate(relation, owner, value)


def _values(reading: Reading, field: Field) -> Sequence[Mention]:
    """The mentions of a value, which may fill several lines of the page."""
    text, end = reading.text, field.end
    while text.words[end : end + 1] == [NEW_LINE.strip()]:
        end = next(word for word in count(end + 2) if word in text.openers or word >= len(text.words))
    return within(reading.mentions, field.start, end)


def _holdings(reading: Reading) -> Iterator[tuple[str, Candidate]]:
    """A page for each holder has a box for its name and one for its share, and the reading notes that share.

    Filers draw these boxes in too many ways for layout to pair them, so only the order of the words counts.
    """
    text, lexicon = reading.text, reading.text.language.lexicon
    if not (issuers := _issuer_mentions(reading)):
        return
    boxes = [*_labels(text, lexicon.holder_labels), *_labels(text, lexicon.share_labels)]
    for (start, label), (end, following) in pairwise(sorted(boxes)):
        if label not in lexicon.holder_labels or following not in lexicon.share_labels:
            continue
        holder = next((each for each in _in_box(reading, start) if _is_holder(text, each)), None)
        share = next((each for each in _in_box(reading, end) if _is_share(text, each)), None)
        if holder and share and (before := bisect_left(issuers, holder.first, key=lambda each: each.first)):
            issuer = issuers[before - 1]
            if text.language.number_value(share.name):
                reading.shares[issuer.first, holder.first] = share
            else:
                reading.qualifiers[PAST, issuer.first, holder.first] = _SOLD
            yield label, Candidate(lexicon.holder_labels[label], issuer, holder)


def _issuer_mentions(reading: Reading) -> list[Mention]:
    text, cues = reading.text, cues_of(reading.text.language)
    fields = (field for field in text.fields if cues.names_owner(text.string(field.first, field.colon)))
    issuer = next((each for field in fields for each in _values(reading, field) if each.type == "ORG"), None)
    return [each for each in reading.mentions if each.entity == issuer.entity] if issuer else []


def _labels(text: Text, labels: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each with the word after it."""
    for label in labels:
        words = label.split()
        for first in (at for at, word in enumerate(text.lower) if word == words[0]):
            if text.lower[first : first + len(words)] == words and not text.is_lead(first):
                yield first + len(words), label


def _in_box(reading: Reading, start: int) -> Iterator[Mention]:
    text, lexicon = reading.text, reading.text.language.lexicon
    own = (word for word in range(start, len(text.words)) if not text.is_lead(word))
    for word in takewhile(lambda word: text.lower[word] not in lexicon.box_openers, islice(own, _BOX_WORDS)):
        yield from within(reading.mentions, word, word + 1)


def _is_holder(text: Text, mention: Mention) -> bool:
    """Not the "I.R.S." of a label's second line."""
    words = {word for word in text.lower[mention.first : mention.last] if len(word) > 1}
    is_label = words <= text.language.lexicon.labels | text.language.lexicon.box_words
    return mention.type in ("PER", "ORG") and mention.form == "name" and not is_label


def _is_share(text: Text, mention: Mention) -> bool:
    is_number = mention.type == "NUMBER" and text.language.number_value(mention.name) is not None
    return is_number and not text.language.lexicon.percent.isdisjoint(text.lower[mention.last : mention.last + 1])
