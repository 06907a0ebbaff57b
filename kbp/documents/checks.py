"""What facts cannot be extracted from. Readers refuse none of it, since `kbp complete` takes any size and language."""

from kbp.core.errors import DocumentError
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.lang.detection import other_language

MAX_DOCUMENT_CHARACTERS = 4_000_000  # "War and Peace" fits.


def check_size(document: Document) -> None:
    if (size := len(document.raw)) > MAX_DOCUMENT_CHARACTERS:
        raise DocumentError(f"it has {size:,} characters, and the limit is {MAX_DOCUMENT_CHARACTERS:,}; split it")


def check_language(text: Text) -> None:
    if (other := other_language(text.words, text.openers)) is not None:
        raise DocumentError("it is not in English" + f" (it looks like {other})" * bool(other))
