"""The first phase: all that is done to one document."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kbp.core.own_schema import load_schema
from kbp.core.records import Extraction, LocalEntity, Mention
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.core.stopwatch import Stopwatch
from kbp.documents.checks import check_language, check_size
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.analogy import by_analogy
from kbp.extraction.candidates import Candidate, all_pairs, closest_pairs, distance
from kbp.extraction.claims import Claim, group_claims
from kbp.extraction.combination import Combination
from kbp.extraction.constructions import as_construed
from kbp.extraction.coreference.entities import Resolver
from kbp.extraction.coreference.weights import LinkWeights
from kbp.extraction.correspondents import called_mentions, join_correspondents, make_envelopes, without_greeted
from kbp.extraction.departments import is_department
from kbp.extraction.encoder.encoder import Encoder
from kbp.extraction.encoder.graphs import OnnxGraphs
from kbp.extraction.fingerprint import sketch, topics
from kbp.extraction.forms import form_claims
from kbp.extraction.mentions.gazetteers import Gazetteers
from kbp.extraction.mentions.literals import find_literals
from kbp.extraction.mentions.overlaps import without_overlaps
from kbp.extraction.mentions.owners import find_owners
from kbp.extraction.mentions.places import load_places
from kbp.extraction.mentions.posters import find_posters
from kbp.extraction.mentions.posts import find_posts
from kbp.extraction.mentions.taggers import load_tagger
from kbp.extraction.model import Model, load_model
from kbp.extraction.reading import Reading
from kbp.extraction.repeats import without_repeats
from kbp.extraction.scorers.registry import load_scorers
from kbp.extraction.statements import make_statements
from kbp.lang import load_language
from kbp.lang.base import Language


class Analysis(NamedTuple):
    reading: Reading
    mentions: list[Mention]  # The reading's, and the posters.
    entities: list[LocalEntity]
    claims: list[Claim]


class Pipeline:
    """A pure function of a document, once it has its settings and its three values."""

    def __init__(self, settings: Settings, language: Language, schema: Schema, model: Model) -> None:
        self.settings, self.language, self.schema, self.stopwatch = settings, language, schema, Stopwatch()
        extra = tuple(map(Path, settings.gazetteer_files))
        self._places = load_places(extra)
        self._gazetteers = Gazetteers(extra) if settings.gazetteers or extra else None
        self._tagger = load_tagger(settings.names)
        self.scorers = sorted(load_scorers(settings, language, schema, model), key=lambda each: not each.shortlists)
        shortlisted = [relation for scorer in self.scorers if scorer.shortlists for relation in scorer.relations]
        self._unlisted = schema.without(shortlisted)
        self._encoder = None
        if shortlisted or not self._tagger:
            groups = ["name"] * (not self._tagger) + ["nominal", "pronoun"] * settings.coreference
            groups += ["filler"] * bool(shortlisted)
            self._encoder = Encoder(OnnxGraphs(model), schema, groups, bool(shortlisted) or settings.coreference)
        self._resolver = Resolver(schema, self._places, LinkWeights.of(model.folder) if settings.coreference else None)
        self._combination = Combination(model.folder, settings.validators)

    @classmethod
    def of(cls, settings: Settings) -> "Pipeline":
        """With the values that the settings name."""
        return cls(settings, load_language(), load_schema(settings.relations), load_model(settings.model))

    def extract(self, document: Document) -> Extraction:
        return self.extract_texts([self.text_of(document)])[0]

    def text_of(self, document: Document) -> Text:
        """Raises DocumentError for one that facts cannot be extracted from."""
        self.stopwatch.start()
        check_size(document)
        text = Text(document, language=self.language)
        check_language(text)
        self.stopwatch.lap("documents")
        return text

    def extract_texts(self, texts: Sequence[Text]) -> list[Extraction]:
        """Each gives what it would alone. Short ones are much faster together, as each stage's code stays cached."""
        extractions = [self._extraction(analysis) for analysis in self._analyse(self.read(texts))]
        self.stopwatch.lap("statements")
        return extractions

    def analyse(self, text: Text) -> Analysis:
        return self._analyse(self.read([text]))[0]

    def read(self, texts: Sequence[Text]) -> list[Reading]:
        marked = [(text, self._known_mentions(text)) for text in texts]
        self.stopwatch.lap("preprocessing")
        readings = self._encoder.read_all(marked) if self._encoder else [Reading(*each) for each in marked]
        self.stopwatch.lap("encoder")
        return readings

    def _known_mentions(self, text: Text) -> list[Mention]:
        """Those that need no encoder."""
        known = self._tagger.tag(text) if self._tagger else []
        for mention in known:
            if mention.type == "LOC" and self._places.lookup(mention.name):  # MITIE has one type for all places.
                mention.type = "GPE"
        known += [*find_literals(text), *find_posts(text), *find_owners(text), *called_mentions(text)]
        if self._gazetteers:
            known += self._places.find(text) + self._gazetteers.find(text)
        return without_overlaps(known)

    def _analyse(self, readings: Sequence[Reading]) -> list[Analysis]:
        analyses = list(map(self._resolved, readings))
        self.stopwatch.lap("coreference")
        for reading, *_, claims in analyses:
            claims += group_claims(reading, without_greeted(reading.text, self._candidates(reading)), self.schema)
        self.stopwatch.lap("candidates")
        for scorer in self.scorers:
            for reading, *_, claims in analyses:
                asked = [
                    c for c in claims if c.relation in scorer.relations and self._combination.needs(scorer.name, c)
                ]
                for claim, vote in zip(asked, scorer.vote(reading, asked) if asked else (), strict=True):
                    if vote:
                        claim.votes[scorer.name] = vote
            self.stopwatch.lap(scorer.name)
        return analyses

    def _resolved(self, reading: Reading) -> Analysis:
        mentions = sorted([*reading.mentions, *find_posters(reading.text)], key=lambda mention: mention.start)
        entities = self._resolver.resolve(reading, mentions)
        if reading.text.stripped.messages:
            entities = join_correspondents(reading.text, mentions, entities)
        return Analysis(reading, mentions, entities, [])

    def _extraction(self, analysis: Analysis) -> Extraction:
        reading, mentions, entities, claims = analysis
        claims = [*claims, *form_claims(reading, self.schema)]
        text, judged = reading.text, [(claim, self._combination.probability(claim)) for claim in claims]
        is_laid_out = text.plain != text.stripped.text
        if is_laid_out:
            judged = by_analogy(reading, judged, self.settings.threshold)
        accepted = [
            (claim, p) for claim, p in judged if p >= self._threshold(claim) and not _is_of_a_department(claim, reading)
        ]
        statements = make_statements(reading, mentions, entities, accepted, self.schema) if accepted else []
        if is_laid_out:
            mentions, entities, statements = without_repeats(mentions, entities, statements)
        size = len(text.document.raw), len(text.stripped.text.split())
        code, envelopes = text.language.code, make_envelopes(text, mentions)
        return Extraction(
            text.document.id, *size, mentions, entities, statements, topics(text), sketch(text), code, envelopes
        )

    def _threshold(self, claim: Claim) -> float:
        """A fact that does harm when it is wrong must be surer."""
        threshold = self.settings.threshold
        return threshold ** (1 / 2) if self.schema.relations[claim.relation].harmful and claim.is_led else threshold

    def _candidates(self, reading: Reading) -> Iterator[tuple[Candidate, float]]:
        """Those on a scorer's shortlist and, for the relations that have none, every pair, ranked by nearness."""
        choose = closest_pairs if self.settings.candidates == "closest" else all_pairs
        listed = [each for scorer in self.scorers for each in scorer.shortlist(reading)]
        if listed and choose is closest_pairs:
            closest = {(relation, a.start, b.start) for relation, a, b in choose(reading.mentions, self.schema)}
            listed = [(c, rank) for c, rank in listed if (c.relation, c.subject.start, c.object.start) in closest]
        yield from as_construed(reading, listed, self.schema) if listed else ()
        if self._unlisted.relations:
            yield from ((candidate, -distance(candidate)) for candidate in choose(reading.mentions, self._unlisted))


def _is_of_a_department(claim: Claim, reading: Reading) -> bool:
    return any(is_department(mention, reading) for mention in claim.candidates[0][1:])
