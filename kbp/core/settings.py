"""The settings of a run. A preset is a choice of them, never another code path."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from kbp.core.errors import KbpError

Probability = Annotated[float, Meta(ge=0, le=1)]
ScorerName = Annotated[str, Meta(description="A module of kbp.extraction.scorers")]
Tagger = Annotated[str, Meta(pattern=r"^(encoder$|spacy:.|mitie:.)")]
RunId = Annotated[str, Meta(pattern=r"^[^\s:#][^\s#]*$")]
_EXPECTED: dict[object, str] = {
    bool: "write true or false",
    Probability: "write a number from 0 to 1",
    Tagger: "write encoder, spacy:PIPELINE or mitie:MODEL_FILE",
    RunId: "write one word, with no # and no leading colon",
}


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/commands.md describes each setting."""

    # For each document.
    model: str = ""
    names: Tagger = "encoder"
    gazetteers: bool = False
    gazetteer_files: tuple[str, ...] = ()
    coreference: bool = True
    candidates: Literal["all", "closest"] = "all"
    validators: tuple[ScorerName, ...] = ("neural", "patterns", "svm", "fuzzy", "harpoon")
    pattern_files: tuple[str, ...] = ()
    relations: str = ""
    fuzzy_threshold: Probability = 0.75
    threshold: Probability = 0.5
    offsets_from_doc_tag: bool = False
    # For the whole corpus.
    clustering: Literal["evidence", "strings"] = "evidence"
    value_limits: bool = False
    t3: Probability = 0.2
    reference: str = ""
    corrections: str = ""
    tac_year: Literal[2016, 2017] = 2016
    run_id: RunId = "kbp1"


PRESETS = {
    "default": Settings(),
    "paper": Settings(
        gazetteers=True,
        coreference=False,
        candidates="closest",
        validators=("patterns", "svm", "fuzzy"),
        clustering="strings",
        value_limits=True,
    ),
}


def choose_settings(preset: str = "default", **changes: Any) -> Settings:
    if preset not in PRESETS:
        raise KbpError(f"there is no preset '{preset}'; choose {' or '.join(PRESETS)}")
    settings = PRESETS[preset]
    for name, value in changes.items():
        try:
            settings = msgspec.convert(msgspec.structs.asdict(settings) | {name: value}, Settings, strict=False)
        except msgspec.ValidationError as error:
            raise KbpError(f"bad setting {name}={value!r}: {_remedy(name) or error}") from error
    return settings


def _remedy(name: str) -> str:
    kinds = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    if name not in kinds:
        return f"there is no such setting; choose from {', '.join(kinds)}"
    if get_origin(kind := kinds[name]) is Literal:
        return f"choose from {', '.join(map(str, get_args(kind)))}"
    return _EXPECTED.get(kind, "")


def parse_changes(assignments: Iterable[str]) -> dict[str, Any]:
    """Read `name=value` pairs. The items of a list are separated by commas."""
    changes: dict[str, Any] = {}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise KbpError(f"bad setting '{assignment}': write name=value")
        is_list = isinstance(getattr(PRESETS["default"], name, None), tuple)
        changes[name] = [item for item in value.split(",") if item] if is_list else value
    return changes
