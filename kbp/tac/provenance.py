"""Reads and checks the provenance field of a line."""

from collections.abc import Mapping

from kbp.tac.problems import FatalProblem, Log
from kbp.tac.spans import DocSpan, parse_span

MAX_SPANS = 4  # In 2017, a filler's span is one of the four.
MAX_CHARS = {2016: 150, 2017: 200}


class ProvenanceReader:
    """`lengths` are those of the collection's documents, if it is known."""

    def __init__(self, log: Log, year: int = 2016, lengths: Mapping[str, int] | None = None) -> None:
        self._report = log.report
        self._year = year
        self._max_chars = MAX_CHARS[year]
        self._lengths = lengths

    def read(self, text: str) -> tuple[DocSpan, ...]:
        """The spans of a 2016 provenance, cut to its limits."""
        spans = self._spans(text)
        if len(spans) > MAX_SPANS:
            self._report("TOO_MANY_PROVENANCE_TRIPLES", f"{len(spans)} spans; only the first {MAX_SPANS} count")
        return spans[:MAX_SPANS]

    def read_groups(self, text: str, is_mention: bool, has_filler: bool) -> tuple[DocSpan, ...]:
        """The spans of a 2017 provenance, with the filler's first. There are none if its groups are wrong."""
        limits = [1] if is_mention else [1] * has_filler + [MAX_SPANS - 1]
        groups = text.split(";")
        if len(groups) != len(limits):
            self._report("TOO_MANY_PROVENANCES_IN_LIST", f"{len(groups)} groups of spans, not {len(limits)}")
            if is_mention:
                self._report("UNEXPECTED_PROVENANCE", "a mention has one span and no other group")
            return ()
        if has_filler and groups[0] in ("NIL", ""):
            self._report("MISSING_FILLER_STRING_PROV", "the span of the string must come before the ';'")
            return ()
        spans: tuple[DocSpan, ...] = ()
        for group, limit in zip(groups, limits, strict=True):
            found = self._spans(group)
            if len(found) > limit:
                self._report("TOO_MANY_PROVENANCE_TRIPLES_E", f"{len(found)} spans, where the limit is {limit}")
            spans += found
        if len(spans) > 1 and len(docs := {span.doc for span in spans}) > 1:
            self._report("MULTIPLE_DOCIDS_IN_PROV", f"spans of more than one document: {', '.join(sorted(docs))}")
        return spans

    def _spans(self, text: str) -> tuple[DocSpan, ...]:
        spans = []
        for part in text.split(","):
            try:
                span = parse_span(part)
            except ValueError as error:
                self._report("ILLEGAL_OFFSET_TRIPLE_STRING", str(error))
                continue
            if self._lengths is not None:
                self._check_in_document(span, self._lengths.get(span.doc))
            if span.end < span.start:
                self._report("ILLEGAL_OFFSET_PAIR", f"{span} ends before it starts")
            elif span.end - span.start >= self._max_chars:
                self._report("TOO_MANY_CHARS", f"{span} has {span.length} characters; only {self._max_chars} count")
                span = DocSpan(span.doc, span.start, span.start + self._max_chars - 1)
            spans.append(span)
        return tuple(spans)

    def _check_in_document(self, span: DocSpan, length: int | None) -> None:
        if length is None:
            self._report("ILLEGAL_DOCID", f"{span.doc} is not in the collection")
            if self._year == 2017:
                raise FatalProblem
        elif span.start > length or span.end > length:  # The official check allows one past the last character.
            self._report("ILLEGAL_OFFSET_IN_DOC", f"{span} lies beyond the document's {length} characters")
