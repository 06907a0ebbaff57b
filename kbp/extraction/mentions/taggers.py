"""Name taggers: any spaCy pipeline, or MITIE (Wu 2016, section 2.1.2)."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from kbp.core.errors import KbpError
from kbp.core.records import Mention
from kbp.documents.text import Text

MITIE_MIN_SCORE = 0.3
CHUNK_CHARACTERS = 20_000  # Bounds spaCy's memory, and lies far below its limit of a million.

# The labels of OntoNotes, CoNLL and MITIE. The last two call every place a location; `Places` tells which are GPEs.
_TYPES = {
    "PERSON": "PER",
    "PER": "PER",
    "ORG": "ORG",
    "ORGANIZATION": "ORG",
    "GPE": "GPE",
    "LOC": "LOC",
    "LOCATION": "LOC",
    "FAC": "FAC",
}
_NOT_FOR_NAMES = [
    "tagger",
    "parser",
    "senter",
    "morphologizer",
    "attribute_ruler",
    "lemmatizer",
    "trainable_lemmatizer",
]


class NameTagger(Protocol):
    def tag(self, text: Text) -> list[Mention]:
        """The named PER, ORG, GPE, LOC and FAC mentions, in order and without overlaps."""


class SpacyTagger:
    def __init__(self, pipeline: str | Path) -> None:
        """`pipeline` is an installed package's name or a folder."""
        import spacy

        try:
            self._nlp = spacy.load(pipeline, exclude=_NOT_FOR_NAMES)
        except (OSError, ValueError) as error:
            raise KbpError(
                f"Cannot load the spaCy pipeline {pipeline}. Give a pipeline's folder, or install one with"
                f" `python -m spacy download en_core_web_md`. spaCy says: {error}"
            ) from error
        for name, component in self._nlp.pipeline:
            # A shared encoder whose listeners were all excluded would run for nothing.
            if getattr(component, "listening_components", None) == []:
                self._nlp.disable_pipe(name)
        if not any("doc.ents" in self._nlp.get_pipe_meta(name).assigns for name in self._nlp.pipe_names):
            raise KbpError(f"The spaCy pipeline {pipeline} has no component that finds names. Try en_core_web_md.")

    def tag(self, text: Text) -> list[Mention]:
        chunks = self._nlp.pipe(_chunks(text), as_tuples=True, batch_size=1)
        spans = [
            (*text.words_in(offset + name.start_char, offset + name.end_char), name.label_)
            for doc, offset in chunks
            for name in doc.ents
        ]
        return _mentions(text, spans)


class MitieTagger:
    def __init__(self, model_path: Path) -> None:
        try:
            import mitie
        except ImportError as error:
            raise KbpError("MITIE is not installed. In kbp's folder, run `pip install '.[mitie]'`.") from error
        try:
            self._extractor = mitie.named_entity_extractor(str(model_path))
        except Exception as error:  # MITIE raises nothing more specific.
            raise KbpError(
                f"{model_path}: not a MITIE name model. Use english/ner_model.dat of the models"
                " that https://github.com/mit-nlp/MITIE links to."
            ) from error

    def tag(self, text: Text) -> list[Mention]:
        spans = [
            (first + words[0], first + words[-1] + 1, label)
            for first, last in text.sentences
            for words, label, score in self._extractor.extract_entities(text.words[first:last])
            if score > MITIE_MIN_SCORE
        ]
        return _mentions(text, spans)


def load_tagger(setting: str) -> NameTagger | None:
    """The one that the setting `names` asks for. None leaves names to the encoder."""
    backend, _, argument = setting.partition(":")
    return SpacyTagger(argument) if backend == "spacy" else MitieTagger(Path(argument)) if backend == "mitie" else None


def _chunks(text: Text) -> Iterator[tuple[str, int]]:
    """Runs of whole sentences, each with its offset. Only a freak sentence is longer than a chunk, and is cut short."""
    start = 0
    for first, last in text.sentences:
        if text.ends[last - 1] - start > CHUNK_CHARACTERS and text.starts[first] > start:
            yield text.plain[start : min(text.starts[first], start + CHUNK_CHARACTERS)], start
            start = text.starts[first]
    yield text.plain[start : start + CHUNK_CHARACTERS], start


def _mentions(text: Text, spans: list[tuple[int, int, str]]) -> list[Mention]:
    """Clean up a tagger's spans of words."""
    mentions: list[Mention] = []
    for first, last, label in spans:
        if label not in _TYPES or first >= last:
            continue
        # A tagger that runs on past a blank line has joined a headline to what follows it.
        last = next(
            (i for i in range(first + 1, last) if text.plain.count("\n", text.ends[i - 1], text.starts[i]) > 1), last
        )
        mention = text.trimmed_mention(
            first + (text.lower[first] in text.language.lexicon.articles), last, _TYPES[label]
        )
        if mention and (not mentions or mentions[-1].last <= mention.first):
            mentions.append(mention)
    return mentions
