"""The public data sets of names and coreference."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from kbp.documents.text import Text
from kbp.extraction.model import COREFERENCE
from kbp.lang import load_language
from kbp.lang.base import Language
from kbp.train.sources.archives import language_of, read_json, read_lines, read_members
from kbp.train.sources.example import ANY, NOT_NAMES, OUTSIDE, PLACES, Example, Kinds, Tokenised, kinds

ENGLISH = load_language("en")

_WNUT_KINDS = {"person": kinds("PER"), "corporation": kinds("ORG"), "location": PLACES}
_GUM_TYPES = {"person": "PER", "organization": "ORG", "place": "GPE LOC FAC"}
# CoNLL's MISC holds nationalities and parties as well as films, and its ORG holds buildings and national teams.
_CONLL_KINDS = {"PER": kinds("PER"), "ORG": kinds("ORG FAC"), "LOC": PLACES, "MISC": ANY}
_UNER_KINDS = {"PER": kinds("PER"), "ORG": kinds("ORG FAC GPE"), "LOC": PLACES | kinds("ORG")}


def bio_spans(tags: Sequence[str]) -> list[tuple[int, int, str]]:
    spans: list[tuple[int, int, str]] = []
    for index, tag in enumerate(tags):
        if tag.startswith("I-") and spans and spans[-1][1:] == (index, tag[2:]):
            spans[-1] = (spans[-1][0], index + 1, tag[2:])
        elif tag != "O":
            spans.append((index, index + 1, tag[2:]))
    return spans


def conll(path: Path) -> list[Example]:
    """WikiGold, Broad Twitter or WNUT17. Tweets about `@handles` and `#tags` are left out."""
    examples = []
    texts = (text for name, text in read_members(path) if "conll" in Path(name).name)
    for block in (block for text in texts for block in re.split(r"\n\s*\n", text)):
        rows = [row for line in block.split("\n") if len(row := line.split()) == 2]
        if len(rows) >= 5 and not any(token[0] in "@#" for token, _ in rows):
            examples.append(_tagged(rows, _CONLL_KINDS | _WNUT_KINDS, NOT_NAMES, ENGLISH))
    return examples


def uner(path: Path) -> list[Example]:
    """Universal NER leaves demonyms unmarked."""
    sentences: list[list[list[str]]] = []
    for number, *cells in (line.split("\t") for line in read_lines(path) if line[0] != "#"):
        sentences += [[]] if number == "1" else []
        sentences[-1].append(cells[:2])
    return [_tagged(rows, _UNER_KINDS, NOT_NAMES | kinds("GPE LOC"), language_of(path)) for rows in sentences]


def _tagged(rows: list[list[str]], known: dict[str, Kinds], unmarked: Kinds, language: Language) -> Example:
    tokens = Tokenised([[token for token, _ in rows]], language)
    example = Example(tokens.text, unmarked)
    for first, last, name in bio_spans([tag for _, tag in rows]):
        example.mark(tokens.span(first, last), known.get(name, ANY))
    return example.close()


def gap(path: Path) -> list[Example]:
    examples = []
    for row in csv.DictReader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE):
        example = Example(Text.of(row["Text"]), ANY)
        spans = {
            key: (int(row[f"{key}-offset"]), int(row[f"{key}-offset"]) + len(row[key])) for key in ("Pronoun", "A", "B")
        }
        pronoun, *names = (example.mark(span, _anchor("PER", row[key])) for key, span in spans.items())
        example.close()
        for key, name in zip("AB", names, strict=True):
            example.label([pronoun], COREFERENCE, [name], row[f"{key}-coref"] == "TRUE")
        examples.append(example)
    return examples


def _anchor(types: str, string: str) -> Kinds:
    """The kinds of a mention that is there for coreference. Only he and she also teach the tagger."""
    if string.lower() in ENGLISH.lexicon.gendered:
        return kinds("PER", "pronoun")
    if string.lower() in ENGLISH.pronouns:
        return kinds(types, "pronoun") | {OUTSIDE}
    return kinds(types) | kinds(types, "nominal") | {OUTSIDE}


def gum(path: Path) -> list[Example]:
    """Its mentions are whole phrases, so each is cut down to its head, or to the name around the head."""
    examples = []
    for name, content in read_members(path):
        if not re.search(r"_(news|bio|interview|court|voyage)_", name):
            continue
        blocks = ([line.split("\t") for line in block.split("\n")] for block in content.strip().split("\n\n"))
        sentences = [[row for row in block if row[0].isdigit()] for block in blocks]
        tokens = Tokenised([[row[1] for row in rows] for rows in sentences])
        example = Example(tokens.text, ANY)
        for number, rows in enumerate(sentences):
            for first, last, entity, types in _gum_mentions(rows):
                head = next(i for i in range(first, last) if not first < int(rows[i][6]) <= last)
                start, end = head, head + 1
                while rows[head][3] == "PROPN" and start > first and rows[start - 1][3] == "PROPN":
                    start -= 1
                while rows[head][3] == "PROPN" and end < last and rows[end][3] == "PROPN":
                    end += 1
                if rows[head][3] in ("PROPN", "NOUN", "PRON") and (types != "PER" or "Plur" not in rows[head][5]):
                    example.mark(tokens.span(start, end, number), _anchor(types, rows[head][1]), entity)
        examples.append(example.close())
    return examples


def _gum_mentions(rows: list[list[str]]) -> Iterator[tuple[int, int, str, str]]:
    opened = defaultdict(list)
    for index, row in enumerate(rows):
        brackets = "".join(re.findall(r"Entity=([^|]+)", row[9]))
        for entity, name, single, closed in re.findall(r"\((\d+)-(\w+)[^()]*(\)?)|(\d+)\)", brackets):
            if entity:
                opened[entity].append((index, name))
            if (single or closed) and opened[entity or closed]:
                first, name = opened[entity or closed].pop()
                if name in _GUM_TYPES:
                    yield first, index + 1, entity or closed, _GUM_TYPES[name]


def litbank(path: Path) -> list[Example]:
    files = dict(read_members(path))
    examples = []
    for name in sorted(name for name in files if name.endswith(".ann")):
        tokens = Tokenised([line.split(" ") for line in files[name[:-3] + "txt"].split("\n") if line])
        example = Example(tokens.text, ANY)
        rows = [line.split("\t") for line in files[name].split("\n")]
        chains = {row[1]: row[2] for row in rows if row[0] == "COREF"}
        for _, key, line, first, _, last, string, name, form in (row for row in rows if row[0] == "MENTION"):
            if (
                name == "PER"
                and key in chains
                and (string.lower() in ENGLISH.personal_pronouns or (form == "PROP" and "," not in string))
            ):
                example.mark(tokens.span(int(first), int(last) + 1, int(line)), _anchor("PER", string), chains[key])
        examples.append(example.close())
    return examples


def meantime(path: Path) -> list[Example]:
    """The first six sentences of each article, which are the densely labelled ones."""
    articles: dict[str, list[list[str]]] = defaultdict(lambda: [[] for _ in range(6)])
    for row in csv.DictReader(read_lines(path)):
        if int(row["sent_id"]) < 6:
            articles[row["topic/subtopic_name"]][int(row["sent_id"])].append(row["token"])
    tokens = {key: Tokenised(sentences) for key, sentences in articles.items()}
    examples = {key: Example(each.text, ANY) for key, each in tokens.items()}
    for mention in read_json(path.with_name("entities_mentions.json.xz")):
        key, sentence, head = mention["conll_doc_key"], mention["sent_id"], mention["mention_head_id"]
        if mention["mention_type"] in ("PER", "ORG") and sentence < 6 and head < len(articles[key][sentence]):
            chain = re.sub("cross_|intra_", "", mention["coref_chain"])
            allowed = _anchor(mention["mention_type"], mention["mention_head"])
            examples[key].mark(tokens[key].span(head, head + 1, sentence), allowed, chain)
    return [example.close() for example in examples.values()]
