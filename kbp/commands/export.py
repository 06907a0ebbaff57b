"""Write the knowledge base for other tools."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kbp.api.kb import KB
from kbp.commands.query import add_filter, add_folder, add_unkept
from kbp.export.formats import FORMATS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("format", type=str.lower, choices=FORMATS)
    add_folder(parser)
    parser.add_argument("--to", type=Path, metavar="DIR", help="the folder to write in (default: export, in the KB's)")
    add_filter(parser)
    add_unkept(parser)


def run(args: Namespace) -> None:
    with KB(args.kb) as kb:
        print(*kb.export(args.format, args.to, min_confidence=args.min_confidence, kept_only=args.kept_only), sep="\n")
