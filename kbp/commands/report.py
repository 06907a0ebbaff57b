"""Write a knowledge base as one HTML file, for sharing."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kbp.api.kb import KB
from kbp.commands.query import add_filter, add_folder
from kbp.core.errors import KbpError
from kbp.viewer.report import choose_facts, render_report


def add_arguments(parser: ArgumentParser) -> None:
    add_folder(parser)
    parser.add_argument("--to", type=Path, metavar="FILE", help="default: report.html in the KB's folder")
    parser.add_argument("--around", metavar="ENTITY", help="only the entities near this one, given by name or id")
    parser.add_argument("--hops", type=int, default=1, metavar="N", help="how near (default: 1)")
    add_filter(parser)
    parser.add_argument("--whole-documents", action="store_true", help="hold each quoted document, not just sentences")


def run(args: Namespace) -> None:
    path = args.to or args.kb / "report.html"
    if path.is_dir():
        raise KbpError(f"{path}: it is a folder; name a file, such as {path / 'report.html'}")
    with KB(args.kb) as kb:
        facts = choose_facts(kb, args.around, args.hops, args.min_confidence)
        page = render_report(kb, facts, args.whole_documents).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(page)
    quoted = "the whole text of their documents" if args.whole_documents else "the sentences that state them"
    print(f"{path} ({len(page) / 1e6:.1f} MB) holds {len(facts):,} facts and {quoted}.")
