"""One e-mail as a document, followed by the documents of its attachments."""

import email.policy
import mimetypes
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from email.message import EmailMessage
from email.parser import BytesParser
from typing import cast

from msgspec import structs

from kbp.core.errors import DocumentError
from kbp.core.files import decode
from kbp.documents.document import Document, Skipped
from kbp.documents.file import File
from kbp.documents.formats import read_inner
from kbp.documents.ids import digest
from kbp.documents.mail.document import as_mail
from kbp.documents.mail.message import Party
from kbp.documents.mail.parties import can_name, find_parties, find_party
from kbp.documents.stripped import BREAK

_MAX_HEADER = 1000
_LOGO_BYTES = 30_000  # A smaller picture within the body is an ornament.
_NO_TEXT = re.compile(r".*/(?:x-)?(?:pkcs7-signature|pgp-signature|pgp-keys|applefile|delivery-status|rfc822-headers)")
_ENCODED_WORDS = re.compile(r"(?:=\?[^?\s]{1,40}\?[bBqQ]\?[^?]{0,300}\?=\s*+){1,12}")
_WORD = re.compile(r"\w+")
_TYPES = mimetypes.MimeTypes()  # Python's own table, the same on every machine.


class _Policy(email.policy.EmailPolicy):
    def header_fetch_parse(self, name: str, value: str) -> str:
        """Decode raw bytes as in any file, and cut the header short: the library's parser is quadratic."""
        return super().header_fetch_parse(name, _decoded(value[:_MAX_HEADER]))


def parse_message(source: bytes) -> EmailMessage:
    return cast(EmailMessage, BytesParser(policy=_Policy()).parsebytes(source.lstrip()))


def read_message(file: File, load: Callable[[], EmailMessage], number: int = 0) -> Iterator[Document | Skipped]:
    """`number` is its place in a mailbox."""
    part = f"message {number}" if number else ""
    attachments: list[tuple[str, bytes]] = []
    try:
        message = load()
        body = _body(message, attachments)
        raw = f"{_headers(message)}\n{body}"
        # The hash leaves out the recipients, which a mailbox may spell otherwise when it is exported again.
        named_by = (f"{name}: {' '.join(message.get(name, '').split())}\n" for name in ("From", "Date", "Subject"))
        name = f"{file.stem}_{digest(''.join([*named_by, chr(10), body]))}" if number else file.stem
    except (DocumentError, RecursionError, LookupError, ValueError, AttributeError) as error:  # The library's faults.
        cause = error if isinstance(error, DocumentError) else "its headers are damaged, or it is nested too deeply"
        yield Skipped(file.source, f"{part}: {cause}" if part else str(cause))
        return
    yield as_mail(Document(name, raw, source=file.source, part=part))
    for title, data in attachments:
        for item in read_inner(file, title, data, name, f"{part}, " * bool(part) + f"attachment {title}"):
            yield structs.replace(item, container=item.container or name) if isinstance(item, Document) else item


def _headers(message: EmailMessage) -> str:
    if not any(name in message for name in ("From", "To", "Subject", "Date")):
        raise DocumentError("it has no e-mail headers")
    values = {name: "; ".join(map(_written, _parties(message, name))) for name in ("From", "To", "Cc", "Bcc")}
    values |= {name: _header(message, name) for name in ("Date", "Subject")}
    return "".join(f"{name}: {value}\n" for name, value in values.items() if value or name in ("From", "Subject"))


def _header(message: EmailMessage, name: str) -> str:
    """Of any length, and as it is written: archives of lists spell addresses in ways that the library would drop."""

    def unencoded(words: re.Match[str]) -> str:
        return email.policy.default.header_factory("Subject", words[0])

    values = (
        " ".join(_decoded(str(value)).split()) for key, value in message.raw_items() if key.lower() == name.lower()
    )
    return _valid(" ".join(_ENCODED_WORDS.sub(unencoded, ", ".join(values)).split()))


def _parties(message: EmailMessage, name: str) -> list[Party]:
    """An export may keep the addresses in From and To, and the names in X-From and X-To."""
    parties, named = (
        list(filter(None, [find_party(value, 0, len(value))])) if name == "From" else find_parties(value, 0, len(value))
        for value in (_header(message, name), _header(message, f"X-{name}"))
    )
    lists = " ".join(_header(message, each) for each in ("List-Post", "Mailing-List", "X-BeenThere")).lower()
    by_address = {each.address: each.name for each in named if each.address}
    for number, party in enumerate(parties):
        near = named[max(0, number - 5) : number + 6]
        fitting = [each.name for each in near if not each.address and " " in each.name and can_name(each.name, party)]
        only = named[0].name if len(named) == len(parties) == 1 else ""
        party.name = party.name or by_address.get(party.address) or only or next(iter(fitting), "")
        if party.address and name != "From" and party.address in lists:
            party.name = f"{party.name} mailing list".strip()  # Or it would be taken for a person.
    return parties or named


def _written(party: Party) -> str:
    return f"{party.name} <{party.address}>" if party.name and party.address else party.name or party.address


def _body(part: EmailMessage, attachments: list[tuple[str, bytes]]) -> str:
    """All the text that a mail program shows, and any attached messages as forwarded ones. Files go to the list."""
    kind, name = part.get_content_type(), _valid(" ".join((part.get_filename() or "").split()))
    if _NO_TEXT.fullmatch(kind):
        return ""
    if part.is_multipart():
        inner = cast(list[EmailMessage], part.get_payload())
        if kind.startswith("message/"):
            return BREAK.join(
                f"--- Forwarded message ---\n{_headers(each)}\n{_body(each, attachments)}" for each in inner
            )
        if kind == "multipart/alternative":
            return _fullest([_body(each, attachments) for each in inner if each.get_content_subtype() != "calendar"])
        return BREAK.join(filter(None, [_body(each, attachments) for each in inner]))
    data = cast(bytes, part.get_payload(decode=True) or b"")
    is_text = kind in ("text/plain", "text/html") or kind.startswith("multipart/")  # One that has lost its boundary.
    if is_text and not name and not part.is_attachment():
        text = _text(data, part.get_content_charset(""))
        return (_from_html(text) if kind == "text/html" else text).strip()
    if kind == "text/plain" and part.get_content_charset():
        data = _text(data, part.get_content_charset("")).encode()
    is_shown = "Content-ID" in part or not part.is_attachment()
    if data and not (kind.startswith("image/") and is_shown and len(data) < _LOGO_BYTES):
        suffix = "" if "." in name else _TYPES.guess_extension(kind) or ""
        attachments.append((re.split(r"[/\\]", name or str(len(attachments) + 1))[-1] + suffix, data))
    return ""


def _fullest(alternatives: list[str]) -> str:
    """The plainest, unless it lacks much of what another says, as "Please view this in HTML" does."""
    best = ""
    for text in alternatives:
        words = set(_WORD.findall(text))
        if len(words.difference(_WORD.findall(best))) > 0.25 * len(words):
            best = text
    return best


def _text(data: bytes, charset: str) -> str:
    text = ""
    if charset not in ("us-ascii", "iso-8859-1"):
        with suppress(LookupError, ValueError):  # Mail programs often misname it.
            text = data.decode("gb18030" if charset in ("gb2312", "gbk") else charset)
    return _valid(re.sub(r"\r\n?", "\n", text or decode(data)))


def _decoded(value: str) -> str:
    return value if value.isascii() else decode(value.encode(errors="surrogateescape"))


def _valid(text: str) -> str:
    return text.encode(errors="replace").decode()


def _from_html(markup: str) -> str:
    from kbp.documents.formats.html import parse, remove_unseen, render

    root = parse(markup)
    remove_unseen(root)
    for quote in reversed(root.xpath("//blockquote[count(ancestor::blockquote) < 50]")):
        lines = render(quote).split("\n")
        quote.clear(keep_tail=True)
        quote.tag, quote.text = "pre", "\n".join(f"> {line}" for line in lines)
    return render(root)
