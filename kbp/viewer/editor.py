"""Turns the page's merge, split and reject buttons into rows of the corrections file, and applies them."""

import signal
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from threading import Lock

from kbp.api.kb import KB
from kbp.assemble.decisions import Correction, append_correction, read_corrections
from kbp.core.errors import KbpError
from kbp.core.records import POST_AT
from kbp.names.fold import fold
from kbp.query.records import Entity, Fact, Member
from kbp.run.build import corrections_file, rebuild
from kbp.store.database import open_store
from kbp.viewer.views import View, find_entity, find_fact


class Editor:
    """A correction returns the id that its entity has afterwards, and a warning if it did not do what was meant."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._writing, self._rebuilding = Lock(), Lock()
        self._history: list[tuple[Path, bytes, bytes]] = []  # The file before and after each correction.
        self._is_stale = False

    def corrections(self) -> View:
        with KB(self._folder) as kb:
            path = corrections_file(self._folder, kb.summary.settings)
            rows = read_corrections(path, kb.schema) if path.exists() else []
            listed = [row._asdict() | {"unused": row.fields in kb.summary.unused_corrections} for row in rows]
            return {"file": str(path), "rows": listed}

    def reject(self, id: str, slot: str, value: str, spell: int = 0, qualifier: str = "") -> View:
        """A fact, or one qualifier of one of its spells."""
        with KB(self._folder) as kb:
            fact = find_fact(kb, id, slot, value)
            anchor = _anchor(kb, fact.subject)
            filler = fact.object if isinstance(fact.object, str) else _reference(_anchor(kb, fact.object))
            cells = _qualifier_cells(kb, fact, spell, qualifier) if qualifier else ()
        return self._correct(Correction("reject", _reference(anchor), filler, fact.slot, cells), anchor)

    def merge(self, id: str, other: str) -> View:
        if id == other:
            raise KbpError("an entity cannot be merged with itself")
        with KB(self._folder) as kb:
            anchor, joining = (_anchor(kb, find_entity(kb, each)) for each in (id, other))
        return self._correct(Correction("merge", _reference(anchor), _reference(joining)), anchor)

    def split(self, id: str, name: str, doc: str = "") -> View:
        """Take out of an entity what one document calls by a name, or without `doc`, all that is called so."""
        with KB(self._folder) as kb:
            entity = find_entity(kb, id)
            members, names = kb.members(entity), kb.names(entity)
        if doc:
            leaving = [member for member in members if (member.doc, member.name) == (doc, name)]
            staying = [member for member in members if member not in leaving]
            if leaving and staying:
                correction = Correction("split", _reference(staying[0]), _reference(leaving[0]))
                return self._correct(correction, staying[0], leaving[0])
        elif name in names:
            for other in (*(member.name for member in members), *names):
                if fold(other) != fold(name):
                    anchor = next((member for member in members if member.name == other), members[0])
                    return self._correct(Correction("split", other, name), anchor)
        raise KbpError(f"{name!r} cannot be split from {entity.name!r}: it is not a part of it, or is all of it")

    def undo(self) -> View:
        """Take back the last correction that was made here."""
        with self._writing:
            if not self._history:
                raise KbpError("there is no correction to undo")
            path, before, after = self._history[-1]
            if _content(path) != after:
                raise KbpError(f"{path}: it has been edited since; delete the row there, then run 'kbp run' again")
            path.write_bytes(before)
            self._history.pop()
            self._is_stale = True
        self._rebuild()
        return {}

    def _correct(self, correction: Correction, anchor: Member, leaving: Member | None = None) -> View:
        with self._writing, KB(self._folder) as kb:
            path = corrections_file(self._folder, kb.summary.settings)
            before = _content(path)
            append_correction(path, correction)
            self._history.append((path, before, _content(path)))
            self._is_stale = True
        try:
            self._rebuild()
        except (KbpError, OSError) as error:
            return {"id": self._holder(anchor), "warning": f"It is saved, and the next run will apply it: {error}."}
        holder = self._holder(anchor)
        with KB(self._folder) as kb:
            if correction.fields in kb.summary.unused_corrections:
                return {"id": holder, "warning": "It is saved, but it matches nothing."}
        if leaving and self._holder(leaving) == holder:
            return {"id": holder, "warning": f"It is saved, but a merge in {path} still holds them together."}
        return {"id": holder}

    def _rebuild(self) -> None:
        """In a process of its own, so that the page stays quick. Corrections that had to wait share one rebuild."""
        with self._rebuilding:
            if self._is_stale:
                self._is_stale, ends_quietly = False, (signal.SIGINT, signal.SIG_DFL)
                try:
                    with ProcessPoolExecutor(1, get_context("spawn"), signal.signal, ends_quietly) as pool:
                        pool.submit(rebuild, self._folder).result()
                except Exception as error:
                    self._is_stale = True
                    if isinstance(error, BrokenExecutor):
                        raise KbpError("the rebuild was stopped, perhaps for lack of memory") from error
                    raise

    def _holder(self, member: Member) -> str | None:
        query = """SELECT entities.id FROM documents JOIN members ON document = documents.number
            JOIN entities ON entities.number = entity WHERE documents.id = ? AND members.name = ?"""
        with closing(open_store(self._folder)) as db:
            return next((found for (found,) in db.execute(query, (member.doc, member.name))), None)


def _qualifier_cells(kb: KB, fact: Fact, number: int, name: str) -> tuple[str, ...]:
    for spell in fact.spells[number : number + 1]:
        place = [f"{POST_AT}={_reference(_anchor(kb, spell.post_at))}"] if isinstance(spell.post_at, Entity) else []
        for each in (each for each in spell.qualifiers if each.name == name):
            return tuple(place) if name == POST_AT else (f"{name}={each.value}".rstrip("="), *place)
    raise KbpError("this qualifier is not in the knowledge base; a correction or a new run may have changed it")


def _anchor(kb: KB, entity: Entity) -> Member:
    """The member that the others were merged with."""
    return kb.members(entity, limit=1)[0]


def _reference(member: Member) -> str:
    return f"{member.name} @ {member.doc}"


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""
