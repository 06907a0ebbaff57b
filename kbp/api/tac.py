"""The Python interface to TAC files."""

from os import PathLike
from pathlib import Path

from kbp.tac import validator
from kbp.tac.kb import kb_file
from kbp.tac.problems import Problem
from kbp.tac.scores import TacScores, score_files


def validate(
    kb: str | PathLike[str], *, year: int = 2016, documents: str | PathLike[str] | None = None, task: str = "CSKB"
) -> list[Problem]:
    """The problems that `kbp validate` lists for a TAC file or an output folder. It is valid if none is an error."""
    return validator.validate(kb_file(Path(kb)), year, None if documents is None else Path(documents), task)


def score(
    system: str | PathLike[str], gold: str | PathLike[str], *, exclude: str | PathLike[str] | None = None
) -> TacScores:
    """What `kbp score --gold` prints. Each side is a TAC file, an output folder or an entity discovery file."""
    return score_files(Path(system), Path(gold), None if exclude is None else Path(exclude))
