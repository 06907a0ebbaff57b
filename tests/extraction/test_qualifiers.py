from datetime import date

import pytest

import kbp


def spells(text, slot):
    found = [each for each in kbp.extract(text, date=date(2023, 3, 8)) if each.slot.endswith(slot)]
    return {each.object: "; ".join(map(str, each.spells)) for each in found}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Odile Fenwick was chairman of Harkaway Mills from 1998 to 2004.",
            "at Harkaway Mills, from 1998 to 2004, past",
        ),
        (
            "Odile Fenwick has been chairman of Harkaway Mills since May.",
            "at Harkaway Mills, from 2022-05 as of 2023-03-08",
        ),
        ("Odile Fenwick is a former chairman of Harkaway Mills.", "at Harkaway Mills, past"),
        ("Odile Fenwick is the chairman of Harkaway Mills.", "at Harkaway Mills, as of 2023-03-08"),
        ("Odile Fenwick, Treasurer, Harkaway Mills (2014 to present)", "at Harkaway Mills, from 2014 as of 2023-03-08"),
        (
            "Odile Fenwick resigned as chairman of Harkaway Mills, effective April 28.",
            "at Harkaway Mills, to 2023-04-28 as of 2023-03-08",
        ),
    ],
)
def test_a_post(text, expected):
    assert list(spells(text, "title").values()) == [expected]


def test_an_unknown_end_is_not_the_present():
    (spell,) = spells("The mill opened in 1931. In 1933 Odile Fenwick became its treasurer.", "title").values()
    assert "from 1933" in spell
    assert "as of" not in spell


def test_a_seat_on_a_board():
    found = spells("Odile Fenwick works for Brill Paper and sits on the board of Harkaway Mills.", "member_of")
    assert [name for name, spell in found.items() if "board member" in spell] == ["Harkaway Mills"]


def test_a_list_of_appointments_is_dated_by_its_introduction():
    lead = "We announce the following promotions, effective 1 April.\n\n"
    found = spells(lead + "- Odile Fenwick, Treasurer\n- Peter Tallow, Controller\n", "title")
    assert found == {"Treasurer": "from 2023-04-01", "Controller": "from 2023-04-01"}


@pytest.mark.parametrize(
    ("text", "odile", "piers"),
    [
        ("Odile Fenwick owns 31.5% of Harkaway Mills, whose profits fell 8%.", "31.5%", None),
        ("Odile Fenwick raised her stake in Harkaway Mills from 5% to 9 per cent.", "9%", None),
        ("Odile Fenwick and Peter Tallow own 20% and 15% of Harkaway Mills, respectively.", "20%", "15%"),
        ("Harkaway Mills is owned 60% by Odile Fenwick and 40% by Peter Tallow.", "60%", "40%"),
        ("Odile Fenwick and Peter Tallow each hold ten percent of Harkaway Mills.", "10%", "10%"),
        ("Odile Fenwick and Peter Tallow together hold 30% of Harkaway Mills.", None, None),
        ("Odile Fenwick holds less than 1% of the shares of Harkaway Mills.", "<1%", None),
        (
            "Owners of Harkaway Mills\n\nShareholder\tPercent\nOdile Fenwick\t45.0\nPeter Tallow\t4.0\n",
            "45%",
            "4%",
        ),
    ],
)
def test_stakes(text, odile, piers):
    found = {each.object: spell.stake for each in kbp.extract(text) for spell in each.spells if spell.stake}
    assert (found.get("Odile Fenwick"), found.get("Peter Tallow")) == (odile, piers)


def test_a_labelled_date_is_of_the_post_that_its_label_names():
    header = "Harkaway Mills Ltd\n\nBoard of Directors\n\nName\tPosition\tDirector since\tOther directorships\n"
    text = header + "Odile Fenwick\tTreasurer\t2009\tBrill Bank\nPeter Tallow\tDirector\t2014\tNone\n"
    employers, titles = spells(text, "member_of"), spells(text, "title")
    assert "2009" not in employers["Brill Bank"] + titles["Treasurer"]
    assert "from 2014" in titles["Director"]


def test_a_labelled_date_holds_at_the_company_of_its_row():
    text = "Name\tCompany\tDirector since\nOdile Fenwick\tBrill Bank\t2009\nPeter Tallow\tHarkaway Mills\t2014\n"
    assert "from 2009" in spells(text, "member_of")["Brill Bank"]


@pytest.mark.parametrize(
    ("period", "expected"), [("2003 – 2009", "from 2003 to 2009"), ("June 2016 – Present", "from 2016-06")]
)
@pytest.mark.parametrize("slot", ["title", "member_of"])
def test_a_period_under_the_heading_of_a_job(period, expected, slot):
    text = f"# Odile Fenwick\n\n## Experience\n\n### Sales Director, Harkaway Mills Ltd\n\n{period}\n"
    (spell,) = spells(text, slot).values()
    assert expected in spell


def test_a_term_of_office_does_not_date_a_residence():
    text = "Odile Fenwick is a politician from Ohio who was the state's governor from 1991 to 1995."
    assert "from 1991 to 1995" in spells(text, "title")["governor"]
    assert "199" not in spells(text, "residence")["Ohio"]


def test_a_move_dates_the_town_and_not_its_state():
    found = spells("In 1988, Odile Fenwick moved to Dayton, Ohio.", "residence")
    assert [place for place, spell in found.items() if "from 1988" in spell] == ["Dayton"]
