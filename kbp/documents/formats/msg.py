"""Outlook's MSG files. Each is turned into the e-mail that it was sent as."""

import io
import struct
from collections.abc import Iterator
from email.message import EmailMessage
from email.parser import HeaderParser

from olefile import OleFileIO
from oxmsg.attachment import Attachment
from oxmsg.properties import Properties
from oxmsg.storage import Storage

from kbp.core.errors import DocumentError
from kbp.documents.document import Document, Skipped
from kbp.documents.file import File
from kbp.documents.formats import mail
from kbp.documents.formats.mime import read_message

_OLE = b"\xd0\xcf\x11\xe0"
# The ids of properties, from [MS-OXPROPS]. A party's are those of its name and then of its addresses.
_SENDERS = (0x0042, 0x5D02, 0x0065), (0x0C1A, 0x5D01, 0x0C1F)
_RECIPIENT = 0x3001, 0x39FE, 0x3003
_RECIPIENT_TYPE, _SUBJECT, _HEADERS, _BODY, _RTF, _HTML = 0x0C15, 0x0037, 0x007D, 0x1000, 0x1009, 0x1013
_SENT, _DELIVERED, _SHORT_NAME, _CONTENT_ID = 0x0039, 0x0E06, 0x3704, 0x3712
_EMBEDDED = "__substg1.0_3701000D"


def read(file: File) -> Iterator[Document | Skipped]:
    # Other programs give a plain e-mail the same suffix.
    return read_message(file, lambda: _load(file)) if file.head.startswith(_OLE) else mail.read(file)


def _load(file: File) -> EmailMessage:
    try:
        with OleFileIO(io.BytesIO(file.read())) as ole:
            storage = Storage.from_ole(ole)  # The library's own `Message` does not open embedded messages.
        return _message(file, storage, 32)
    except (OSError, struct.error, LookupError, ValueError, OverflowError) as error:
        raise DocumentError("it is damaged, or not an Outlook message") from error


def _message(file: File, storage: Storage, header_bytes: int) -> EmailMessage:
    properties, message = Properties(storage, header_bytes), EmailMessage()
    for name, value in _headers(storage, properties).items():
        message.set_raw(name, " ".join(value.split()).encode(errors="replace").decode("ascii", "surrogateescape"))
    message.set_content(_string(properties, _BODY))
    if html := properties.binary_prop_value(_HTML) or _string(properties, _HTML).encode():
        charset = properties.body_encoding if properties.binary_prop_value(_HTML) else "utf-8"
        message.add_alternative(html, "text", "html", params={"charset": charset})
    elif not _string(properties, _BODY).strip() and (packed := properties.binary_prop_value(_RTF)):
        message.set_content(_from_rtf(file, packed))
    message.make_mixed()
    for attached in storage.iter_attachment_storages():
        message.attach(_attachment(file, attached))
    return message


def _headers(storage: Storage, properties: Properties) -> dict[str, str]:
    """Those that it was sent with are better: they have the writer's own day, and no Exchange addresses."""
    sent = properties.date_prop_value(_SENT) or properties.date_prop_value(_DELIVERED)
    senders = (_party(properties, *ids) for ids in _SENDERS)
    headers = {"From": max(senders, key=lambda party: ("@" in party, bool(party))), "Date": str(sent or "")}
    recipients = [Properties(each, 8) for each in storage.iter_recipient_storages()]
    for kind, name in enumerate(("To", "Cc", "Bcc"), 1):
        listed = (each for each in recipients if (each.int_prop_value(_RECIPIENT_TYPE) or 1) & 3 == kind)
        headers[name] = "; ".join(_party(each, *_RECIPIENT) for each in listed)
    transport = HeaderParser().parsestr(_string(properties, _HEADERS))
    headers = {name: str(transport[name] or value) for name, value in headers.items()}
    return headers | {"Subject": _string(properties, _SUBJECT)}


def _party(properties: Properties, *ids: int) -> str:
    name, *addresses = (_string(properties, each) for each in ids)
    return name + next((f" <{address}>" for address in addresses if "@" in address), "")


def _attachment(file: File, storage: Storage) -> EmailMessage:
    part, attachment = EmailMessage(), Attachment(storage)
    embedded = next((each for each in storage.storages if each.name == _EMBEDDED), None)
    if embedded and any(stream.name.startswith("__properties") for stream in embedded.streams):
        part.set_content(_message(file, embedded, 24))
        return part
    name = (attachment.file_name or _string(attachment.properties, _SHORT_NAME)).strip("\0")
    is_picture = _string(attachment.properties, _CONTENT_ID) and str(attachment.mime_type).startswith("image/")
    kind, disposition = ("image", "inline") if is_picture else ("application", "attachment")
    data = attachment.file_bytes or b""
    part.set_content(data, kind, "octet-stream", disposition=disposition, filename=" ".join(name.split()) or None)
    return part


def _string(properties: Properties, number: int) -> str:
    return (properties.str_prop_value(number) or "").rstrip("\0")


def _from_rtf(file: File, packed: bytes) -> str:
    from compressed_rtf import decompress

    from kbp.documents.formats.rtf import rtf_text

    try:
        data = decompress(packed)
    except Exception as error:  # The library raises nothing narrower.
        raise DocumentError("its text is damaged") from error
    file.spend(len(data))
    return rtf_text(data)
