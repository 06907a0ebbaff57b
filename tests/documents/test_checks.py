import pytest

from kbp.core.errors import DocumentError
from kbp.documents.checks import MAX_DOCUMENT_CHARACTERS, check_language, check_size
from kbp.documents.document import Document
from kbp.documents.text import Text


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "1 2 3",
        "Ann Lee, chief executive, Acme",
        "Oscar de la Hoya, Ursula von der Leyen, José Ortega y Gasset, Banco do Brasil, Société des Bains de Mer",
        "Xi Jinping (习近平) met Vladimir Putin (Владимир Владимирович Путин).",
        "José Núñez, Zoë Müller, Łukasz Żak, Åsa Öberg, Émile Côté, Šárka Černá, İpek Gül, Jóhann Þór",
        'She said "je ne sais pas" when he asked about the firm.',
        "lol ya i kno, ur da best",
    ],
)
def test_english_passes(text, case):
    check_language(Text.of(case(text)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Anna Weber wurde 1970 in Bonn geboren und ist Chefin der Firma.", "German"),
        ("Marie Roux est née à Lyon et dirige une banque.", "French"),
        ("ANA RUIZ NACIÓ EN LIMA Y ES DIRECTORA DE UNA EMPRESA.", "Spanish"),
        ("Jan Smit is de directeur van een bedrijf en woont niet in Delft.", "Dutch"),
        ("Анна Иванова родилась в Москве и работает в Google.", "not in English"),
        ("王明出生于北京，现任 IBM 公司总裁。", "not in English"),
    ],
)
def test_other_languages_are_refused(text, cause):
    with pytest.raises(DocumentError, match=cause):
        check_language(Text.of(text))


def test_readers_take_any_language_and_size(read):
    (document,) = read("a.txt", "王" * (MAX_DOCUMENT_CHARACTERS + 1))
    with pytest.raises(DocumentError, match="limit is 4,000,000"):
        check_size(document)
    check_size(Document("d", document.raw[1:]))
