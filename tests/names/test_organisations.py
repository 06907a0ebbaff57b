import pytest

from kbp.names.organisations import acronyms, is_acronym, is_generic, name_key


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("The Pike & Rowe Co.", "Pike and Rowe"),
        ("Société Générale S.A.", "Societe Generale"),
        ("Ministry of Defence", "Defense Ministry"),
        ("Tories", "Conservative Party"),
        ("U.N.", "United Nations"),
    ],
)
def test_spellings_share_a_key(a, b):
    assert name_key(a) == name_key(b)


def test_acronyms():
    assert "fbi" in acronyms("Federal Bureau of Investigation")
    assert "doj" in acronyms("US Department of Justice")
    assert is_acronym("F.B.I.")
    assert not is_acronym("Apple")


def test_generic_names():
    assert is_generic(name_key("Ministry of Health"))
    assert not is_generic(name_key("Bank of England"))
