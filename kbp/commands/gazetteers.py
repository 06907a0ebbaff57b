"""Rebuild the gazetteers, print a Wikidata query that extends them, or check its export."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from kbp.core.aligned import aligned
from kbp.core.errors import KbpError
from kbp.core.files import RESOURCES
from kbp.extraction.mentions.wikidata import read_export

FOLDER = RESOURCES / "gazetteers"


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    build = actions.add_parser("build", help="rebuild the shipped tables from their sources")
    build.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="default: %(default)s")
    build.add_argument("--out", type=Path, default=FOLDER, help="default: the shipped tables' folder")
    query = actions.add_parser("query", help="print a query for the Wikidata Query Service")
    query.add_argument("name", choices=sorted(path.stem for path in (FOLDER / "queries").glob("*.rq")))
    check = actions.add_parser("check", help="read a query's export and count its names")
    check.add_argument("export", type=Path, help="a CSV, TSV or JSON file")


def run(args: Namespace) -> None:
    if args.action == "query":
        print((FOLDER / "queries" / f"{args.name}.rq").read_text(encoding="utf-8"), end="")
        return
    if args.action == "check":
        counts = dict(Counter(item.type for item in read_export(args.export) for _ in item.names))
    else:
        counts = _build(args.wordnet, args.out)
    for line in aligned(((f"{count:,}", name) for name, count in counts.items()), right=[0]):
        print(line)


def _build(wordnet: Path, out: Path) -> dict[str, int]:
    try:
        from kbp.train.gazetteers.build import build

        return build(wordnet, out)
    except ModuleNotFoundError as error:
        requirements = Path(__file__).parents[1] / "train" / "gazetteers" / "requirements.txt"
        raise KbpError(f"The build needs the package {error.name}. Run `pip install -r {requirements}`.") from error
    except OSError as error:
        raise KbpError(f"{error.filename}: {error.strerror}") from error
