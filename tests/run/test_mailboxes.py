import json

import pytest

import kbp
from kbp.cli import main

FIRST = "Hi Zoe,\n\nI work for Torbel Systems, and have done for\nten years."
MAILS = {
    "1": f"From: Tom Hale <th@torbel.example>\nTo: z9@lee.example\nDate: 1 Feb 2015\nSubject: Job\n\n{FIRST}",
    "2": "From: Zoe Lee <z9@lee.example>\nTo: th@torbel.example\nCc: staff@lee.example\nDate: 2 Feb 2015\n"
    "Subject: Re: Job\n\nTom,\n\nGood.\n\nOn 1 Feb 2015 9:00, Tom Hale <th@torbel.example> wrote:\n> Hi Zoe,\n>\n"
    "> I work for Torbel Systems,\n> and have done for ten years.",
    "3": "From: th@torbel.example\nTo: Zoe Marsh <z9@lee.example>\nDate: 3 Feb 2015\n\nI was born in Cardiff.",
    "4": "From: tom@other.example\nTo: z9@lee.example\nDate: 4 Feb 2015\n\nHello again.\n\nTom",
    "5": "From: info@quay.example\nTo: z9@lee.example\n\nDear Ms. Lee,\n\nI graduated from Alder College.",
    "7": "From: gail@x.example\nTo: z9@lee.example\n\nZoe - I joined Pellam Bank in 1999.",
    "8": "From: gail@x.example\nTo: z9@lee.example\nSubject: Re: Lunch\n\n",
    "9": "From: gail@x.example\nTo: z9@lee.example\nSubject: News\n\nZoe:\n\nI was born in Leeds.",
    "6": "From: Ann Roe <home@roe.example>\nTo: Carl Roe <home@roe.example>\n\nHello.",
}


def build(folder, *names):
    (corpus := folder / "corpus").mkdir(exist_ok=True)
    for path in corpus.iterdir():
        path.unlink()
    for name in names:
        (corpus / f"{name}.eml").write_text(MAILS[name])
    return kbp.build(corpus, folder / "out")


@pytest.fixture(scope="module")
def kb(tmp_path_factory):
    with build(tmp_path_factory.mktemp("mail"), *MAILS) as kb:
        yield kb


def test_an_address_identifies_its_person(kb):
    tom = kb.entity("th@torbel.example")
    assert (tom.name, tom.documents) == ("Tom Hale", 3)
    assert {str(fact.object) for fact in kb.facts(tom)} == {"Torbel Systems", "Cardiff"}
    assert {"Zoe", "Zoe Lee", "Zoe Marsh"} <= set(kb.names("z9@lee.example"))
    assert kb.entity("tom@other.example").documents == 1
    assert kb.entity("Ann Roe") != kb.entity("Carl Roe")


def test_i_is_never_the_addressee(kb):
    assert not kb.facts("z9@lee.example")


def test_a_quotation_is_read_once_and_only_for_want_of_its_original(tmp_path):
    for names, holder in (("12", "1"), ("2", "2"), ("12", "1")):
        with build(tmp_path, *names) as kb:
            (fact,) = kb.facts("Tom Hale", "employee_or_member_of")
            assert [evidence.doc for evidence in kb.evidence(fact)] == [holder]
            assert [(mail.doc, mail.date) for mail in kb.mail("Tom Hale")] == [(holder, "2015-02-01")]


def test_who_wrote_to_whom(kb):
    assert [mail.doc for mail in kb.mail("Tom Hale", "Z9@lee.example")] == ["1", "3"]
    (reply,) = kb.mail(recipient="staff@lee.example")
    assert [each.entity and each.name for each in reply.recipients] == ["Tom Hale", None]
    busiest = kb.correspondents("Tom Hale")[0]
    assert (busiest.sender.name, busiest.recipient.address) == ("Tom Hale", "z9@lee.example")
    assert (busiest.messages, busiest.first, busiest.last) == (2, "2015-02-01", "2015-02-03")
    with pytest.raises(kbp.KbpError, match="no message is from or to"):
        kb.mail("nobody@lee.example")


def test_the_command(kb, capsys):
    main(["query", "mail", "--to", "tom hale", "--kb", str(kb.folder), "--format", "json"])
    (row,) = json.loads(capsys.readouterr().out)
    assert (row["sender_address"], row["subject"], row["location"]) == ("z9@lee.example", "Re: Job", "2.eml")
    main(["query", "correspondents", "Tom Hale", "--kb", str(kb.folder)])
    assert capsys.readouterr().out.splitlines()[1].split()[:3] == ["Tom", "Hale", "th@torbel.example"]


def test_a_split_outranks_an_address(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/corrections.tsv").write_text("split\tZoe Lee\tZoe Marsh\n")
    with build(tmp_path, "2", "3") as kb:
        assert kb.entity("Zoe Lee") != kb.entity("Zoe Marsh")
