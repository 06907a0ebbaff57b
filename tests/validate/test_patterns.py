import re

import pytest

from kbp.errors import KbpError
from kbp.schema import TAC, Schema, Slot
from kbp.validate.patterns import PatternValidator, read_rules

SHIPPED = PatternValidator()


def test_each_shipped_pattern_matches_its_example(labelled):
    failed = []
    for rule in read_rules():
        subject, filler = (re.search(rf"\|([a-z]+{number})", rule.example)[1] for number in "12")
        text, mentions, candidates, labels = labelled(f"{rule.example} || {subject} {rule.relation[4:]} {filler}")
        stated = [c for c, label in zip(candidates, labels, strict=True) if label and c.relation == rule.relation]
        if not any(match.vote == rule.vote for each in SHIPPED.matches(text, mentions, stated) for match in each):
            failed.append(rule.example)
    assert not failed, "\n".join(failed)
