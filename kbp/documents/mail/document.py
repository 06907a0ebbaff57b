"""Marks a document as an e-mail."""

from msgspec import structs

from kbp.documents.document import Document
from kbp.documents.mail.repeats import fingerprint
from kbp.documents.mail.thread import read_thread


def as_mail(document: Document) -> Document:
    """Its raw text opens with headers."""
    messages = read_thread(document.raw)
    fingerprints = tuple(fingerprint(document.raw, message) for message in messages)
    return structs.replace(document, syntax="mail", date=messages[0].date or document.date, fingerprints=fingerprints)
