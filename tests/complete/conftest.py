import random
from types import SimpleNamespace

import pytest

from kbp.complete.facts import Triple
from kbp.complete.index import Index
from kbp.documents.document import Document

# Syllables for names, what joins the words of a name, and wordings. `{x}` is a bystander.
LANGUAGES = {
    "english": (
        ["ba", "ko", "ri", "mu", "ten", "sal", "vor", "ne", "di", "lum"],
        " ",
        {
            "wife": ["{s} married {o} in front of {x}.", "{x} met {s} and his wife {o} there."],
            "father": ["{s} is the son of {o}, a friend of {x}.", "{o}, the father of {s}, knew {x}."],
        },
    ),
    "hindi": (
        ["रा", "कि", "मो", "सु", "दे", "वी", "ना", "शं", "क्ष", "प्रि"],
        " ",
        {
            "wife": ["{s} ने {x} के सामने {o} से विवाह किया।", "{s} की पत्नी {o} कल {x} से मिलीं।"],
            "father": ["{x} के मित्र {s} के पिता {o} थे।", "{o} के पुत्र {s} ने {x} को देखा।"],
        },
    ),
    "bengali": (  # Case endings are written on to names.
        ["রা", "কি", "মো", "সু", "দে", "বী", "না", "শং", "লা", "পি"],
        " ",
        {
            "wife": ["{s} গতকাল {x} এবং সবার সামনে {o}কে বিয়ে করেন।", "{s}র স্ত্রী {o} আজ {x}কে দেখেন।"],
            "father": ["{s}র পিতা {o} আজ {x}কে দেখেন।", "{o}র পুত্র {s} আজ {x}কে চেনেন।"],
        },
    ),
    "arabic": (  # So are conjunctions and prepositions, in front.
        ["سا", "مي", "نو", "را", "دي", "حا", "تو", "زي", "كا", "جو"],
        " ",
        {
            "wife": ["تزوج {s} ب{o} أمام {x} أمس.", "حضر {x} و{s} مع زوجته {o} الحفل."],
            "father": ["يعد {s} ابنا ل{o} صديق {x} القديم.", "وصل {x} و{o} والد {s} اليوم."],
        },
    ),
    "thai": (
        ["สม", "ชัย", "วิ", "รัต", "นา", "พร", "ศรี", "ทอง", "สุข", "มณี"],
        "",
        {
            "wife": ["{s}แต่งงานกับ{o}ต่อหน้า{x}", "{x}พบ{s}และภรรยาชื่อ{o}ที่ตลาด"],
            "father": ["{s}เป็นบุตรของ{o}ซึ่งรู้จัก{x}", "{o}เป็นบิดาของ{s}และเพื่อนของ{x}"],
        },
    ),
    "chinese": (
        list("王李张刘陈杨赵黄周吴"),
        "",
        {
            "wife": ["{s}的妻子是{o}，她认识{x}。", "{x}说，{s}与{o}结婚了。"],
            "father": ["{s}的父亲{o}是{x}的朋友。", "{o}之子{s}见到了{x}。"],
        },
    ),
}


def _world(language, subjects=60):
    """Invented people, with one sentence for each fact. A quarter of them are unseen."""
    syllables, space, wordings = LANGUAGES[language]
    chance, taken = random.Random(0), []

    def name():
        words = chance.choice((2, 2, 3)) if language != "chinese" else 2
        while True:
            made = space.join("".join(chance.choices(syllables, k=2)).capitalize() for _ in range(words))
            if not any(made in other or other in made for other in taken):
                taken.append(made)
                return made

    facts = [
        Triple(subject, relation, name()) for subject in [name() for _ in range(subjects)] for relation in wordings
    ]
    sentences = [chance.choice(wordings[relation]).format(s=s, o=o, x=name()) for s, relation, o in facts]
    index = Index.of_documents(Document(f"doc{number}", text) for number, text in enumerate(sentences))
    known = len(facts) * 3 // 4
    return SimpleNamespace(facts=facts[:known], gold=facts[known:], sentences=sentences, index=index)


@pytest.fixture(scope="session")
def world():
    return _world


@pytest.fixture
def files(tmp_path, monkeypatch):
    """An English world as files in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    made = _world("english")
    tables = {"facts.tsv": made.facts, "gold.tsv": made.gold, "ask.tsv": [fact[:2] for fact in made.gold]}
    for name, rows in tables.items():
        (tmp_path / name).write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    (tmp_path / "corpus.txt").write_text("\n\n".join(made.sentences), encoding="utf-8")
    return made
