"""A whole run: a corpus in, an output folder out."""

from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter

from msgspec import structs
from tqdm import tqdm

from kbp.documents.corpus import Skipped, read_corpus
from kbp.errors import KbpError
from kbp.outputs import write_outputs
from kbp.pipeline import Pipeline
from kbp.postprocess.assemble import Assembler
from kbp.postprocess.corrections import Correction
from kbp.settings import Settings

CORRECTIONS = "corrections.tsv"  # In the output folder, unless the settings name another file.


@dataclass
class Summary:
    documents: int = 0
    words: int = 0
    entities: int = 0
    facts: int = 0
    seconds: float = 0.0
    stages: dict[str, float] = field(default_factory=dict)  # Seconds in each.
    skipped: list[Skipped] = field(default_factory=list)
    unused_corrections: list[Correction] = field(default_factory=list)


def build(corpus: Path, out: Path, settings: Settings, progress: bool = False) -> Summary:
    started, summary = perf_counter(), Summary()
    if not settings.corrections and (out / CORRECTIONS).exists():
        settings = structs.replace(settings, corrections=str(out / CORRECTIONS))
    pipeline, extractions = Pipeline(settings), []
    assembler = Assembler(settings, pipeline.schema)
    for item in tqdm(read_corpus(corpus, settings.offsets_from_doc_tag), unit=" documents", disable=None if progress else True):
        if isinstance(item, Skipped):
            summary.skipped.append(item)
        else:
            extractions.append(pipeline.extract(item))
    if not extractions:
        raise KbpError(f"{corpus}: it has no readable document" + "".join(f"\n  {s.source}: {s.cause}" for s in summary.skipped[:10]))
    kb = assembler.assemble(extractions)
    pipeline.stopwatch.lap("postprocessing")
    out.mkdir(parents=True, exist_ok=True)
    write_outputs(kb, settings, out)
    pipeline.stopwatch.lap("output")
    summary.documents, summary.words = len(extractions), sum(extraction.words for extraction in extractions)
    summary.entities, summary.facts = len(kb.entities), sum(fact.status == "kept" for fact in kb.facts)
    summary.stages, summary.unused_corrections = dict(pipeline.stopwatch.seconds), assembler.unused
    summary.seconds = perf_counter() - started
    return summary
