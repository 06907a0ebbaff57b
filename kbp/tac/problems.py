"""What validation reports, under the codes of the official tools."""

from typing import Literal, NamedTuple

# A warning is a fault that the official validator repairs or lets pass. Every other code is an error.
_WARNINGS = frozenset(
    [
        "COLON_OMITTED",
        "DUPLICATE_ASSERTION",
        "ILLEGAL_LINK_SPECIFICATION",
        "IMPROPER_CONFIDENCE_VALUE",
        "INACCURACTE_MENTION_STRING",  # The official spelling.
        "MISSING_CANONICAL",
        "MISSING_DECIMAL_POINT",
        "MISSING_INVERSE",
        "MULTIPLE_FILLS_ENTITY",
        "NO_MENTIONS",
        "OFF_TASK_SLOT",
        "PREDICATE_ALIAS",
        "TOO_MANY_CHARS",
        "TOO_MANY_PROVENANCE_TRIPLES",
        "UNASSERTED_MENTION",
        "UNQUOTED_STRING",
    ]
)


class Problem(NamedTuple):
    line: int
    code: str
    detail: str

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "warning" if self.code in _WARNINGS else "error"

    def __str__(self) -> str:
        return f"line {self.line}: {self.severity} {self.code}: {self.detail}"


class Log:
    """The problems of one file. `line` is the line being read."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.line = 1

    def report(self, code: str, detail: str, line: int = 0) -> None:
        self.problems.append(Problem(line or self.line, code, detail))

    @property
    def errors(self) -> list[Problem]:
        return sorted(problem for problem in self.problems if problem.severity == "error")


class FatalProblem(Exception):
    """A problem, already in the log, at which the official validator stops."""
