"""Gives each name one type in a document, unless it really names two things."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kbp.names.fold import fold
from kbp.preprocess.places import Places
from kbp.records import Mention


def agree_on_types(names: Sequence[Mention], places: Places) -> None:
    groups = defaultdict(list)
    inside = defaultdict(set)  # The types of the longer names that start or end with a word.
    for mention in names:
        groups[words := fold(mention.name)].append(mention)
        for word in (words[0], words[-1]) if len(words) > 1 else ():
            inside[word,].add(mention.type)
    for words, mentions in groups.items():
        counts = Counter(mention.type for mention in mentions)
        if len(counts) == 1 and "PER" not in inside.get(words, ()):
            continue
        # Jordan can be both a country and Michael Jordan; Ford, both a company and its founder.
        likely = inside.get(words, set()) - {"GPE", "LOC", "FAC"}
        likely |= {"GPE"} if places.lookup(mentions[0].name) else set()
        likely |= {"ORG"} if counts["ORG"] > 1 or counts.keys() == {"ORG"} else set()
        best = max([*counts, *sorted(likely)], key=lambda name: (name in likely, counts[name]))
        for mention in mentions:
            if mention.type not in likely and mention.type != best:
                mention.type, mention.level = best, ""
