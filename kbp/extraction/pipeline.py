"""The first phase: all that is done to one document, as a pure function of it and the settings."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from kbp.core.files import RESOURCES
from kbp.core.logistic import sigmoid
from kbp.core.records import Extraction, LocalEntity, Mention
from kbp.core.schema import TAC
from kbp.core.settings import Settings
from kbp.core.stopwatch import Stopwatch
from kbp.documents.checks import check_english, check_size
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.candidates import all_pairs, closest_pairs
from kbp.extraction.claims import Claim, group_claims
from kbp.extraction.combination import Combination, best_vote
from kbp.extraction.coreference.entities import find_entities
from kbp.extraction.encoder.model import Encoder, Reading
from kbp.extraction.fingerprint import sketch, topics
from kbp.extraction.mentions.gazetteers import Gazetteers
from kbp.extraction.mentions.literals import find_literals
from kbp.extraction.mentions.overlaps import without_overlaps
from kbp.extraction.mentions.places import load_places
from kbp.extraction.mentions.posters import find_posters
from kbp.extraction.mentions.taggers import MitieTagger, NameTagger, SpacyTagger
from kbp.extraction.scorers.doubt import doubt_about
from kbp.extraction.scorers.own import OwnRelations, own_claims
from kbp.extraction.scorers.registry import load_validator
from kbp.extraction.scorers.scorer import Scorer, Vote
from kbp.extraction.statements import make_statements


class Pipeline:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.schema, self.stopwatch = settings, TAC, Stopwatch()
        self.model = Path(settings.model) if settings.model else RESOURCES / "model"
        extra = tuple(map(Path, settings.gazetteer_files))
        backend, _, argument = settings.names.partition(":")
        self._neural = "neural" in settings.validators
        self._tagger: NameTagger | None = None
        if backend != "encoder":
            self._tagger = SpacyTagger(argument) if backend == "spacy" else MitieTagger(Path(argument))
        self._encoder = Encoder(self.model) if self._neural or not self._tagger else None
        self._places = load_places(extra)
        self._gazetteers = Gazetteers(extra) if settings.gazetteers or extra else None
        self._validators: dict[str, Scorer] = {
            name: load_validator(name, self.model, settings, self.schema)
            for name in settings.validators
            if name != "neural"
        }
        self._own = OwnRelations(settings.relations) if settings.relations else None

    @cached_property
    def _probability(self) -> Callable[[Claim], float]:
        """Loaded on first use, since training analyses text in order to fit it."""
        path = self.model / "combination.json"
        return Combination(path, self.settings.validators).probability if self._neural else best_vote

    def extract(self, document: Document) -> Extraction:
        self.stopwatch.start()
        check_size(document)
        text = Text(document)
        check_english(text)
        self.stopwatch.lap("documents")
        return self.extract_text(text)

    def extract_text(self, text: Text) -> Extraction:
        mentions, entities, claims = self.analyse(text)
        accepted = self._accept(claims, self._probability)
        if self._own:
            accepted += self._accept_own(text, mentions, self._own)
        statements = make_statements(
            text, mentions, entities, accepted, self._own.with_tac if self._own else self.schema
        )
        document, words = text.document, len(text.plain.split())
        extraction = Extraction(
            document.id, len(document.raw), words, mentions, entities, statements, topics(text), sketch(text)
        )
        self.stopwatch.lap("statements")
        return extraction

    def analyse(self, text: Text) -> tuple[list[Mention], list[LocalEntity], list[Claim]]:
        """A text's mentions, its entities, and its claims with the validators' votes."""
        reading = self._read(text)
        mentions = sorted([*reading.mentions, *find_posters(text)], key=lambda mention: mention.start)
        entities = find_entities(text, mentions, reading, self._places, self.settings.coreference)
        self.stopwatch.lap("coreference")
        in_words = [mention for mention in mentions if mention.first >= 0]
        claims = self._claims(text, in_words, reading)
        self.stopwatch.lap("candidates")
        self._vote(text, in_words, claims, self._validators)
        return mentions, entities, claims

    def _read(self, text: Text) -> Reading:
        known = self._tagger.tag(text) if self._tagger else []
        for mention in known:
            if mention.type == "LOC" and self._places.lookup(mention.name):  # MITIE has one type for all places.
                mention.type = "GPE"
        known += find_literals(text)
        if self._gazetteers:
            known += self._places.find(text) + self._gazetteers.find(text)
        known = without_overlaps(known)
        self.stopwatch.lap("preprocessing")
        if not self._encoder:
            return Reading(known)
        coreference = self.settings.coreference
        groups = {"name": not self._tagger, "nominal": coreference, "pronoun": coreference, "filler": self._neural}
        wanted = {group for group, is_wanted in groups.items() if is_wanted}
        reading = self._encoder.read(text, known, wanted, self._neural or coreference)
        self.stopwatch.lap("encoder")
        return reading

    def _claims(self, text: Text, mentions: Sequence[Mention], reading: Reading) -> list[Claim]:
        choose = closest_pairs if self.settings.candidates == "closest" else all_pairs
        if not self._neural:
            return group_claims(
                text, ((candidate, 0.0) for candidate in choose(mentions, self.schema)), mentions, self.schema
            )
        scored = reading.candidates
        if choose is closest_pairs:
            closest = {(relation, a.start, b.start) for relation, a, b in choose(mentions, self.schema)}
            scored = [(c, score) for c, score in scored if (c.relation, c.subject.start, c.object.start) in closest]
        claims = group_claims(text, scored, mentions, self.schema)
        for claim in claims:
            claim.votes["neural"] = Vote(sigmoid(claim.best))
            claim.sureness = min(reading.sureness.get(mention.start, 1.0) for mention in claim.candidates[0][1:])
            claim.doubt = "" if claim.crosses_sentences else doubt_about(text, mentions, claim.candidates[0])
        return [claim for claim in claims if claim.doubt != "supposed"]

    def _accept(self, claims: Sequence[Claim], probability: Callable[[Claim], float]) -> list[tuple[Claim, float]]:
        return [(claim, p) for claim in claims if (p := probability(claim)) >= self.settings.threshold]

    def _accept_own(self, text: Text, mentions: Sequence[Mention], own: OwnRelations) -> list[tuple[Claim, float]]:
        """The encoder does not know a user's relations, so any one of their validators can accept a claim."""
        in_words = [mention for mention in mentions if mention.first >= 0]
        claims = own_claims(text, in_words, own.schema)
        self._vote(text, in_words, claims, own.validators)
        return self._accept(claims, best_vote)

    def _vote(
        self, text: Text, mentions: Sequence[Mention], claims: Sequence[Claim], validators: dict[str, Scorer]
    ) -> None:
        asked = [(claim, c) for claim in claims for c in claim.to_validate()]
        candidates = [candidate for _, candidate in asked]
        for name, validator in validators.items():
            for (claim, _), vote in zip(asked, validator.score(text, mentions, candidates), strict=True):
                if vote:
                    claim.votes[name] = max(vote, claim.votes.get(name, vote))
            self.stopwatch.lap(name)
