"""The settings of completion. A preset is a choice of them."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from kbp.core.errors import KbpError


class HarpoonSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/complete.md describes each setting."""

    snippets: Annotated[int, Meta(ge=1, le=1000)] = 20
    k: Annotated[int, Meta(ge=1, le=10)] = 3
    keywords: Annotated[int, Meta(ge=0, le=100)] = 5
    relation_name: bool = True
    segmenter: Literal["jieba", "none"] = "jieba"
    subjects: Annotated[int, Meta(ge=10)] = 2000
    fragments: Literal["snippet", "sentence"] = "snippet"
    objects: Literal["learned", "words"] = "learned"
    object_words: Annotated[int, Meta(ge=1, le=10)] = 1
    matching: Literal["all", "longest"] = "all"
    weighting: Literal["candidate", "subject"] = "candidate"
    aggregation: Literal["vector", "frequency"] = "vector"


PRESETS = {
    "default": HarpoonSettings(),
    "paper": HarpoonSettings(
        snippets=30,
        keywords=10,
        subjects=5000,
        fragments="sentence",
        objects="words",
        matching="longest",
        weighting="subject",
        aggregation="frequency",
    ),
}


def harpoon_settings(preset: str = "default", **changes: object) -> HarpoonSettings:
    try:
        return msgspec.convert(msgspec.structs.asdict(PRESETS[preset]) | changes, HarpoonSettings, strict=False)
    except msgspec.ValidationError as error:
        raise KbpError(
            f"bad setting: {error}; the settings are {', '.join(HarpoonSettings.__struct_fields__)}"
        ) from error
