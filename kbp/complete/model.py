"""What training learns, and the folder in which it is saved."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import msgspec
import numpy as np
from msgspec import Struct

from kbp.complete.facts import Triple
from kbp.complete.finder import Finder
from kbp.complete.patterns import PatternSet, read_patterns, write_patterns
from kbp.complete.ranker import Ranker
from kbp.complete.settings import HarpoonSettings
from kbp.complete.words import Affixes
from kbp.core.errors import KbpError


class Relation(Struct):
    queries: list[list[str]]  # The terms that follow the subject in each query.
    generated: int  # How many patterns there were before pruning.


class Description(Struct):
    """The part of a model that is kept as JSON."""

    settings: HarpoonSettings
    affixes: Affixes
    relations: dict[str, Relation]
    facts: list[Triple]


@dataclass
class CompletionModel:
    description: Description
    patterns: dict[str, PatternSet]
    finder: Finder | None = None  # Both or neither, as the setting `objects` says.
    ranker: Ranker | None = None

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "model.json").write_bytes(msgspec.json.encode(self.description))
        write_patterns(folder / "patterns.tsv", self.patterns)
        if self.finder and self.ranker:
            np.savez_compressed(folder / "finder.npz", **vars(self.finder))
            np.savez(folder / "ranker.npz", **vars(self.ranker))

    @classmethod
    def load(cls, folder: Path) -> "CompletionModel":
        try:
            description = msgspec.json.decode((folder / "model.json").read_bytes(), type=Description)
            model = cls(description, {name: PatternSet({}) for name in description.relations})
            if description.settings.objects == "learned":
                with np.load(folder / "finder.npz") as finder, np.load(folder / "ranker.npz") as ranker:
                    model.finder = Finder(**{**finder, "relations": finder["relations"].tolist()})
                    model.ranker = Ranker(**ranker)
        except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile, msgspec.DecodeError) as error:
            raise KbpError(f"{folder}: not a model that --save wrote ({error})") from error
        model.patterns |= read_patterns(folder / "patterns.tsv")
        return model
