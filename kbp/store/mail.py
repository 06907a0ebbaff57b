"""The rows of the table `mail`: one for each message and recipient."""

from collections.abc import Iterator

from kbp.core.kb import KnowledgeBase
from kbp.core.records import Correspondent


def mail_rows(kb: KnowledgeBase) -> Iterator[tuple[object, ...]]:
    """In order of date. A message that is quoted elsewhere, or filed twice, counts once."""
    sent = [(doc, each) for doc, extraction in enumerate(kb.extractions) for each in extraction.envelopes]
    entities = enumerate(kb.entities.values() if sent else ())
    holders = {member[:2]: number for number, entity in entities for member in entity.members}

    def cells(doc: int, party: Correspondent | None) -> tuple[int | None, str, str]:
        if not party:
            return None, "", ""
        local = kb.extractions[doc].mentions[party.mention].entity if party.mention >= 0 else -1
        return holders.get((doc, local)), party.name, party.address

    seen = set()
    for doc, envelope in sorted(sent, key=lambda each: (each[1].date is None, each[1].date)):
        sender = cells(doc, envelope.sender)
        recipients = [cells(doc, party) for party in envelope.recipients or [None]]
        key = envelope.date, envelope.key, sender, *recipients
        if not envelope.is_repeat and key not in seen:
            seen.add(key)
            for rank, recipient in enumerate(recipients):
                yield len(seen), rank, doc, envelope.start, envelope.date, envelope.subject, *sender, *recipient
