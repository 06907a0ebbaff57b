"""E-mail: one message a file, or a mailbox of many."""

import email.policy
import re
from collections.abc import Iterator
from contextlib import suppress
from email.message import EmailMessage
from email.parser import BytesParser
from typing import cast

from msgspec import structs

from kbp.core.errors import DocumentError
from kbp.core.files import decode
from kbp.documents.dates import parse_date
from kbp.documents.document import Document, Skipped
from kbp.documents.file import File
from kbp.documents.ids import digest

_ENVELOPE = re.compile(rb"^From \S++ [^\n]*\d\r?\n(?=[\w-]++:)", re.MULTILINE)
_MAX_HEADER = 1000


class _Policy(email.policy.EmailPolicy):
    def header_fetch_parse(self, name: str, value: str) -> str:
        """Decode raw bytes as in any file, and cut the header short: the library's parser is quadratic."""
        return super().header_fetch_parse(name, decode(value[:_MAX_HEADER].encode(errors="surrogateescape")))


def read(file: File) -> Iterator[Document | Skipped]:
    data = file.text().encode() if file.wide_encoding else file.read().removeprefix(b"\xef\xbb\xbf")
    messages = [message for message in _ENVELOPE.split(data) if message.strip()]
    for number, source in enumerate(messages, 1):
        part = f"message {number}" if len(messages) > 1 else ""
        try:
            message = cast(EmailMessage, BytesParser(policy=_Policy()).parsebytes(source.lstrip()))
            raw = _text(message)
            name = f"{file.stem}_{digest(raw)}" if part else file.stem
            document = file.document(raw, parse_date(dict(message.raw_items()).get("Date", "")))
            yield structs.replace(document, id=name, part=part, syntax="mail")
            attached = (
                each.get_filename() for each in message.walk() if each.is_attachment() and not each.is_multipart()
            )
            causes = [f"the attachment {name} is not read; save it into the corpus" for name in attached if name]
        except DocumentError as error:
            causes = [str(error)]
        except (RecursionError, LookupError, ValueError, AttributeError):  # The library's faults on bad headers.
            causes = ["its headers are damaged, or it is nested too deeply"]
        yield from (Skipped(file.source, f"{part}: {cause}" if part else cause) for cause in causes)


def _text(message: EmailMessage) -> str:
    """The sender, the date and the subject, then the body, then any messages that are attached."""
    if not any(name in message for name in ("From", "To", "Subject", "Date")):
        raise DocumentError("it has no e-mail headers")
    headers = "".join(f"{name}: {' '.join(message.get(name, '').split())}\n" for name in ("From", "Date", "Subject"))
    attached = (
        each.get_payload(0) for each in message.iter_attachments() if each.get_content_type() == "message/rfc822"
    )
    forwarded = "".join(
        f"\n\n--- Forwarded message ---\n{_text(each)}" for each in attached if isinstance(each, EmailMessage)
    )
    return f"{headers}\n{_body(message, 'plain') or _body(message, 'html')}{forwarded}"


def _body(message: EmailMessage, kind: str) -> str:
    part = message.get_body([kind])
    if part is None or not isinstance(data := part.get_payload(decode=True), bytes):
        return ""
    text, charset = "", part.get_content_charset("")
    if charset not in ("us-ascii", "iso-8859-1"):
        with suppress(LookupError, ValueError):  # Mail programs often misname it.
            text = data.decode(charset)
    text = re.sub(r"\r\n?", "\n", text or decode(data)).encode(errors="replace").decode()
    return (_from_html(text) if kind == "html" else text).strip()


def _from_html(markup: str) -> str:
    from kbp.documents.formats.html import parse, remove_unseen, render

    root = parse(markup)
    remove_unseen(root)
    for quote in root.xpath("//blockquote[not(ancestor::blockquote)]"):
        lines = render(quote).split("\n")
        quote.clear(keep_tail=True)
        quote.tag, quote.text = "pre", "\n".join(f"> {line}" for line in lines)
    return render(root)
