from datetime import date
from email.message import EmailMessage

import pytest

from kbp.documents.text import Text
from kbp.extraction.mentions.posters import find_posters

EARLIER = "From: Tom Hale <tom@example.org>\nSent: Sunday, February 1, 2015 9:00 AM\nTo: Zoë\nSubject: Job\n\nI fly."


def mail(body, subject="Re: Job", **options):
    message = EmailMessage()
    message["From"], message["Subject"] = "Zoë Lee <zoe@example.org>", subject
    message["Date"] = "Mon, 02 Mar 2015 23:30:00 -0800"
    message.set_content(body, **options)
    return message


@pytest.mark.parametrize(
    "message",
    [
        mail("I work at Café Roy.\n\nOn Sun, 1 Feb 2015, Tom Hale <tom@example.org>\nwrote:\n> I fly.\n>> Do you?"),
        mail("Tom Hale wrote:\n> I fly.\nI work at Café Roy.", charset="cp1252", cte="quoted-printable"),
        mail(f"I work at Café Roy.\n\n-----Original Message-----\n{EARLIER}", cte="base64"),
        mail(f"I work at Café Roy.\n\n{EARLIER}"),
        mail("<p>I work at Café Roy.<blockquote>I fly.<blockquote>Do you?</blockquote></blockquote>", subtype="html"),
    ],
)
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_only_the_senders_own_words_are_read(read, sentences, message, line_end):
    (document,) = read("a.eml", bytes(message).replace(b"\n", line_end))
    assert sentences(document) == ["I work at Café Roy."]
    assert [poster.text for poster in find_posters(Text(document))] == ["Zoë Lee"]
    assert document.date == date(2015, 3, 2)


@pytest.mark.parametrize(("subject", "notice"), [("FW: Job", ""), ("Look", "---------- Forwarded message ---------\n")])
def test_a_forwarded_message_has_its_own_author_and_day(read, subject, notice):
    text = Text(read("a.eml", bytes(mail(f"See below.\n\n{notice}{EARLIER}", subject)))[0])
    raw = text.document.raw
    assert text.words[-4:] == ["Job", "I", "fly", "."]
    assert raw[slice(*text.post_at(raw.index("I fly")).author)] == "Tom Hale"
    assert text.date_at(raw.index("I fly")) == date(2015, 2, 1)


@pytest.mark.parametrize(("sender", "names"), [("zoe@example.org", []), ('"Lee, Zoë" <z@example.org>', ["Lee, Zoë"])])
def test_an_address_is_no_name(read, sender, names):
    (document,) = read("a.eml", f"From: {sender}\n\nText.")
    assert [poster.name for poster in find_posters(Text(document))] == names


def test_attached_messages_are_read_and_other_attachments_listed(read, sentences):
    message = mail("Outer.", "News")
    message.add_attachment(b"%PDF-", "application", "pdf", filename="cv.pdf")
    message.add_attachment(mail("Inner."))
    document, skipped = read("a.eml", bytes(message))
    assert sentences(document) == ["News", "Outer.", "Inner."]
    assert "cv.pdf" in skipped.cause


def test_mailbox(read):
    envelope = b"From zoe@example.org Mon Mar  2 23:30:00 2015\n"
    first, bad, last = read(
        "Inbox", b"".join(envelope + each for each in (bytes(mail("One.")), b"X: y\n\n", bytes(mail("Two."))))
    )
    assert (first.locate(0), last.locate(0)) == ("Inbox, message 1", "Inbox, message 3")
    assert bad.cause == "message 2: it has no e-mail headers"
