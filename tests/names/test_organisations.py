import pytest

from kbp.lang import load_language

ENGLISH = load_language("en")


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
    assert ENGLISH.bodies.key(a) == ENGLISH.bodies.key(b)


def test_acronyms():
    assert "fbi" in ENGLISH.bodies.acronyms("Federal Bureau of Investigation")
    assert "doj" in ENGLISH.bodies.acronyms("US Department of Justice")
    assert ENGLISH.bodies.is_acronym("F.B.I.")
    assert not ENGLISH.bodies.is_acronym("Apple")


def test_generic_names():
    assert ENGLISH.bodies.is_generic(ENGLISH.bodies.key("Ministry of Health"))
    assert not ENGLISH.bodies.is_generic(ENGLISH.bodies.key("Bank of England"))
