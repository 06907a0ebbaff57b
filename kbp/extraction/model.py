"""A model folder, and the manifest that says what its encoder's inputs and outputs mean."""

from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from kbp.core.errors import KbpError
from kbp.core.files import RESOURCES
from kbp.core.records import Form

FORMAT = 2
MANIFEST = "manifest.json"
SHIPPED = RESOURCES / "model"
COREFERENCE = "coreference"
_FORMAT_1 = RESOURCES / "schemas" / "manifest-1.json"  # What all folders of format 1, which had none, were made to.


class Kind(NamedTuple):
    """What a tag stands for."""

    type: str
    form: Form = "name"
    level: str = ""


class SpecialPieces(Struct, frozen=True):
    pad: int
    unknown: int
    start: int
    end: int


class Manifest(Struct, frozen=True):
    format: int
    languages: tuple[str, ...]
    pieces: SpecialPieces
    window: int  # In pieces.
    # Tag 0 is outside any mention; tag 1 + 2k begins a mention of kind k, and tag 2 + 2k continues it.
    kinds: tuple[Kind, ...]
    relations: tuple[str, ...]
    reach: int  # How many sentences apart a relation's mentions can be. Coreference reaches across the window.
    qualifiers: tuple[str, ...] = ()

    @property
    def pair_labels(self) -> dict[str, int]:
        """The column of each in the pair scorer's output."""
        return {name: column for column, name in enumerate([*self.relations, COREFERENCE, *self.qualifiers])}


class Model(NamedTuple):
    folder: Path
    manifest: Manifest


def load_model(folder: str | Path = "") -> Model:
    """By default, the shipped one."""
    folder = Path(folder) if folder else SHIPPED
    path = folder / MANIFEST if (folder / MANIFEST).exists() else _FORMAT_1
    try:
        fields = msgspec.json.decode(path.read_bytes(), type=dict)
        if fields.get("format", 0) > FORMAT:
            raise KbpError(f"{path}: a newer kbp wrote it (this one reads format {FORMAT}); upgrade kbp")
        return Model(folder, msgspec.convert(fields, Manifest))
    except (OSError, TypeError, msgspec.MsgspecError) as error:
        raise KbpError(f"{path}: it is not a manifest as `kbp train` writes it ({error})") from error


def write_manifest(manifest: Manifest, folder: Path) -> None:
    fields = (b"  %s: %s" % tuple(map(msgspec.json.encode, item)) for item in msgspec.structs.asdict(manifest).items())
    (folder / MANIFEST).write_bytes(b"{\n" + b",\n".join(fields) + b"\n}\n")
