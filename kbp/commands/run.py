"""Build a knowledge base from a folder of documents."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kbp.build import build
from kbp.settings import PRESETS, choose_settings, parse_changes


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, help="a folder of documents, or one file")
    parser.add_argument("--out", type=Path, default=Path("output"), help="the output folder (default: output)")
    parser.add_argument("--preset", choices=PRESETS, default="default")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="change one setting")


def run(args: Namespace) -> None:
    summary = build(args.corpus, args.out, choose_settings(args.preset, **parse_changes(args.set)), progress=True)
    for skipped in summary.skipped:
        print(f"Skipped {skipped.source}: {skipped.cause}", file=sys.stderr)
    for correction in summary.unused_corrections:
        print(f"This correction matches nothing: {' | '.join(filter(None, correction))}", file=sys.stderr)
    print(
        f"{summary.documents:,} documents ({summary.words:,} words, {len(summary.skipped):,} skipped) gave "
        f"{summary.entities:,} entities and {summary.facts:,} facts in {summary.seconds:.1f} s. The KB is in {args.out}."
    )
