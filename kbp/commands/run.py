"""Build a knowledge base from a folder of documents."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kbp.core.settings import PRESETS, choose_settings, parse_changes
from kbp.run.workers.machine import ONE_THREAD

_FLAGS = ("relations", "reference", "corrections", "tac_year")  # Settings that have an option of their own.


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, help="a folder of documents, or one file")
    parser.add_argument("--out", type=Path, default=Path("output"), help="the output folder (default: output)")
    parser.add_argument("--preset", choices=PRESETS, default="default")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="change one setting")
    parser.add_argument("--relations", metavar="DIR", help="also extract the relations that `kbp learn` wrote there")
    parser.add_argument("--reference", metavar="FILE", help="a list of known entities to link to")
    parser.add_argument(
        "--corrections", metavar="FILE", help="merges, splits and mended facts (default: OUT/corrections.tsv)"
    )
    parser.add_argument("--tac-year", type=int, choices=(2016, 2017), help="the format of kb.tac (default: 2016)")
    parser.add_argument("--workers", type=int, metavar="N", help="worker processes (default: as many as fit)")
    parser.add_argument("--ray", metavar="ADDRESS", help="extract on a running Ray cluster: HOST:PORT or auto")


def run(args: Namespace) -> None:
    os.environ.update(ONE_THREAD)  # Before numpy is imported.
    from kbp.run.build import build
    from kbp.run.workers.choice import Workers

    flags = {name: value for name in _FLAGS if (value := getattr(args, name)) is not None}
    settings = choose_settings(args.preset, **parse_changes(args.set) | flags)
    summary = build(args.corpus, args.out, settings, progress=True, workers=Workers(args.workers, args.ray))
    for skipped in summary.skipped:
        print(f"Skipped {skipped.source}: {skipped.cause}", file=sys.stderr)
    for action, first, second, slot, *qualifiers in summary.unused_corrections:
        row = " | ".join(filter(None, (action, first, slot, second, *qualifiers)))
        print(f"This correction matches nothing: {row}", file=sys.stderr)
    print(
        f"{summary.documents:,} documents ({summary.words:,} words; {summary.extracted:,} newly read, "
        f"{len(summary.skipped):,} skipped) gave {summary.entities:,} entities and {summary.facts:,} facts "
        f"in {summary.seconds:.1f} s. The KB is in {args.out}."
    )
