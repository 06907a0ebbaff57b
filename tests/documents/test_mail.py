from datetime import date
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.documents.corpus import read_corpus
from kbp.documents.document import Document
from kbp.documents.mail.parties import find_parties
from kbp.documents.text import Text, strip

EARLIER = (
    "From: Tom Hale <tom@example.org>\nSent: Sunday, February 1, 2015 9:00 AM\nTo: Zoë\nSubject: Re: Job\n\nI fly."
)


def mail(body, subject="Re: Job", **options):
    message = EmailMessage()
    message["From"], message["Subject"] = "Zoë Lee <zoe@example.org>", subject
    message["Date"] = "Mon, 02 Mar 2015 23:30:00 -0800"
    message.set_content(body, **options)
    return message


def said(document):
    """Each sentence, with its writer."""
    text = Text(document)
    posts = [(text.post_at(text.span(first, first + 1)[0]), text.string(first, last)) for first, last in text.sentences]
    return [(post.author and document.raw[slice(*post.author)], sentence) for post, sentence in posts]


@pytest.mark.parametrize(
    "quotation",
    [
        EARLIER,
        f"-----Original Message-----\n{EARLIER}",
        f"________________________________\n{EARLIER}",
        f"---------- Forwarded message ---------\n{EARLIER}",
        "> Begin forwarded message:\n>\n> " + EARLIER.replace("\n", "\n> "),
        "*From:* Tom Hale [mailto:tom@example.org]\n*Sent:* 1 February 2015 09:00\n*To:* Zoë\n\nI fly.",
        "From: Tom Hale\n\nSent: 1 February 2015 09:00\n\nTo: Zoë\n\nSubject: Re: Job\n\nI fly.",
        "Subject: Re: Job\nDate: Sun, 1 Feb 2015\nFrom: Tom Hale <tom@example.org>\nTo: Zoë\n\nI fly.",
        "Von: Tom Hale\nGesendet: 01.02.2015 09:00\nAn: Zoë\nBetreff: AW: Job\n\nI fly.",
        "De : Tom Hale <tom@example.org>\nEnvoyé : 01.02.2015 09:00\nÀ : Zoë\nObjet : RE: Job\n\nI fly.",
        "发件人：Tom Hale\n发送时间：2015-02-01 09:00\n收件人：Zoë\n\nI fly.",
        "From: jobs@x.org On Behalf Of Tom Hale\nSent: 1 Feb 2015\nTo: Zoë; Ann\nRoe\nSubject: Re: Job\n\nI fly.",
        "On Sun, 1 Feb 2015, Tom Hale <tom@example.org>\nwrote:\n> I fly.",
        "On Feb 1, 2015, at 9:00 AM, Tom Hale <tom@example.org> wrote:\n\nI fly.",
        "Am 01.02.2015 um 09:00 schrieb Tom Hale:\n> I fly.",
        "Le 01.02.2015 à 09:00, Tom Hale <tom@example.org> a écrit :\n> I fly.",
        "2015-02-01 9:00 GMT+01:00 Tom Hale <tom@example.org>:\n> I fly.",
        ">>> Tom Hale <tom@example.org> 2015-02-01 09:00AM >>>\nI fly.",
        "----- Forwarded by Zoë Lee/HOU/Acme on 03/02/2015 09:00 AM -----\n\nTom Hale@ACME\n2015-02-01 09:00 AM\n"
        "To: Zoë Lee/HOU/Acme@Acme\ncc:\nSubject: Re: Job\n\nI fly.",
    ],
)
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_quoted_text_has_its_own_writer_and_day(read, quotation, line_end):
    (document,) = read("a.eml", bytes(mail(f"I sail.\n\n{quotation}")).replace(b"\n", line_end))
    assert said(document) == [("Zoë Lee", "I sail."), ("Tom Hale", "I fly.")]
    days = [Text(document).date_at(document.raw.index(words)) for words in ("I sail", "I fly")]
    assert days == [date(2015, 3, 2), date(2015, 2, 1)]


@pytest.mark.parametrize(
    "message",
    [
        mail("Tom Hale wrote:\n> Ann Roe wrote:\n>> I row.\n> I fly.\nI sail à Sète.", charset="cp1252", cte="base64"),
        mail('>>>>> "T" == Tom Hale writes:\n T> Ann Roe wrote:\n T> | I row.\n T> I fly.\n\nI sail à Sète.'),
        mail(
            "Tom Hale wrote:<blockquote>Ann Roe wrote:<blockquote>I row.</blockquote>I fly.</blockquote>I sail à Sète.",
            subtype="html",
        ),
    ],
)
def test_each_depth_of_quotation_keeps_its_writer(read, message):
    (document,) = read("a.eml", bytes(message))
    assert said(document) == [("Ann Roe", "I row."), ("Tom Hale", "I fly."), ("Zoë Lee", "I sail à Sète.")]


def test_a_quotation_with_no_attribution_has_no_writer_and_no_day(read):
    (document,) = read("a.eml", bytes(mail("> I fly to Oslo.\n\nI sail.")))
    assert said(document) == [(None, "I fly to Oslo."), ("Zoë Lee", "I sail.")]
    assert Text(document).date_at(document.raw.index("I fly")) is None


@pytest.mark.parametrize(
    "lines", ["From: Leeds\nTo: York\nDate: 3 May 2015 10:00", "From: Leeds", "On 2 May 2001, the judge wrote:"]
)
def test_lines_that_only_look_like_headers_stay(read, lines):
    (document,) = read("a.eml", bytes(mail(f"Hello.\n\n{lines}\n\nI sail.")))
    assert lines in strip(document).text
    assert said(document)[-1] == ("Zoë Lee", "I sail.")


def test_a_subject_is_read_once_as_its_first_writers(read):
    (document,) = read("a.eml", bytes(mail(f"Look.\n\n{EARLIER.replace('Re: ', '')}", "[EXT] FW: Job")))
    assert [each for each in said(document) if "Job" in each[1]] == [("Tom Hale", "Job")]


@pytest.mark.parametrize(
    ("header", "parties"),
    [
        ('"Lee, Zoë" <Z@x.org>, tom@x.org', [("Zoë Lee", "z@x.org"), ("", "tom@x.org")]),
        ("Lee, Zoë; Tom Hale, Jr.", [("Zoë Lee", ""), ("Tom Hale, Jr.", "")]),
        ("Lee, Zoë </O=ACME/CN=ZLEE>, Hale, Tom </O=ACME/CN=THALE>", [("Zoë Lee", ""), ("Tom Hale", "")]),
        ("Zoë Lee/HOU/Acme@Acme, Tom Hale@ACME", [("Zoë Lee", ""), ("Tom Hale", "")]),
        ("zoe at x.org (Zoë Lee)", [("Zoë Lee", "zoe@x.org")]),
        ("\"'zoe@x.org'\" <zoe@x.org>", [("", "zoe@x.org")]),
        ("Zoë Lee via Chess <chess@x.org>", [("Zoë Lee", "")]),
        ("Office of the Mayor <mayor@x.org>, noreply@x.org, Payroll <info@x.org>", []),
    ],
)
def test_the_people_in_a_header(header, parties):
    assert [(each.name, each.address) for each in find_parties(header, 0, len(header)) if each.is_person] == parties


def test_names_come_from_other_headers_greetings_and_signatures(read):
    headers = "From: jb7@x.org\nTo: k2@y.org\nX-From: Jeff Burl\n\n"
    (document,) = read("a.eml", f"{headers}Hi Kira,\n\nMeet\nTom Burl\nsoon.\n\nThanks, Jeff\n\nJeffrey M. Burl\nAcme")
    called = [[document.raw[a:b] for a, b in party.called] for party in strip(document).messages[0].parties]
    assert document.raw.startswith("From: Jeff Burl <jb7@x.org>\n")
    assert called == [["Jeff", "Jeffrey M. Burl"], ["Kira"]]


def test_a_list_is_no_person(read):
    (document,) = read("a.eml", "From: info@x.org\nTo: chess@x.org\nList-Post: <mailto:chess@x.org>\n\nI sail.")
    assert [party.is_person for party in strip(document).messages[0].parties] == [False, False]


def test_all_the_parts_that_a_mail_program_shows_are_read(read, sentences):
    message = mail("View this in your browser.")
    message.add_alternative("<p>Ann Roe runs a firm in Oslo.</p>", subtype="html")
    message.add_attachment(b"GIF89a", "image", "gif", filename="logo.gif", disposition="inline")
    message.add_attachment("She was born in Bergen.", disposition="inline")
    message.add_attachment(mail("Inner."))
    (document,) = read("a.eml", bytes(message))
    assert sentences(document) == ["Ann Roe runs a firm in Oslo.", "She was born in Bergen.", "Inner."]


def test_attachments_are_documents_whose_ids_start_with_their_mails(tmp_path):
    message = mail("Outer.")
    message.add_attachment("Łódź is far.", filename="../my notes.txt", charset="iso-8859-2")
    message.add_attachment(b"%PDF-", "application", "pdf", filename="cv.pdf")
    (tmp_path / "old").mkdir()
    for name in ("a.eml", "old/a.eml"):
        (tmp_path / name).write_bytes(bytes(message))
    _, notes, skipped, second, its_notes, _ = read_corpus(tmp_path)
    assert (notes.id, notes.raw, notes.date) == ("a_my_notes", "Łódź is far.\n", None)
    assert notes.locate(0) == "a.eml, attachment my notes.txt"
    assert skipped.cause.startswith("attachment cv.pdf: it is damaged")
    assert its_notes.id == f"{second.id}_my_notes" != notes.id


@pytest.mark.parametrize(
    "envelope", ["From zoe@x.org Mon Mar  2 23:30:00 2015", "From ", "From - ", "From ???@??? Mon Mar 02 2015 (CET)"]
)
@pytest.mark.parametrize("name", ["Inbox", "a.mbox"])
def test_mailbox(read, envelope, name):
    bodies = "One.\n\nFrom here on:\nNote: all is well.", "Two.\n>From Oslo."
    first, last = read(name, b"".join(f"{envelope}\n".encode() + bytes(mail(body)) + b"\n" for body in bodies))
    assert (first.part, last.part) == ("message 1", "message 2")
    assert first.raw.endswith("all is well.")
    assert last.raw.endswith("\nFrom Oslo.")


def test_a_bad_message_is_listed_and_the_others_keep_their_ids(read):
    envelope = "From zoe@example.org Mon Mar  2 23:30:00 2015\n"
    bad, good = read("a.mbox", f"{envelope}X: y\n\n{envelope}From: a@x.org\nTo: b@x.org\nSubject: Hi\n\nOne.\n")
    assert bad.cause == "message 1: it has no e-mail headers"
    assert good.id == "a_d7dee401"  # As 0.1.0 named it.


PIECES = [
    "> ",
    "\n",
    "\n\n",
    "From: ",
    "To: ",
    "Subject: ",
    "Ann Roe",
    " <a@x.org>",
    " wrote:",
    "On 1 May 2001 9:00 ",
    ",",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, "Hi ", "--- Original Message ---", "\r\n", "        "]), max_size=30))
def test_offsets_point_at_the_same_characters(pieces):
    raw = "".join(pieces)
    stripped = strip(Document("a", raw, syntax="mail"))
    assert all(c.isspace() or raw[stripped.raw_offset(n)] == c for n, c in enumerate(stripped.text))


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_mail_that_was_saved_as_text_keeps_its_own_raw_text(read, name):
    raw = f"From: Zoë Lee <zoe@example.org>\nSubject: Re: Job\n\nI sail.\n\n{EARLIER}"
    (document,) = read(name, raw if name == "a.txt" else f'text\n"{raw}"')
    assert (document.raw, said(document)) == (raw, [("Zoë Lee", "I sail."), ("Tom Hale", "I fly.")])
