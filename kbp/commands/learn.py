"""Learn your own relations from example facts or hand patterns."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.run.workers.machine import ONE_THREAD


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, nargs="?", help="English documents that state the example facts")
    parser.add_argument("--schema", type=Path, required=True, help="rows of name, types, inverse, single or list")
    parser.add_argument("--facts", type=Path, help="rows of subject, relation, object")
    parser.add_argument("--patterns", type=Path, help="hand patterns")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for `kbp run --relations`")


def run(args: Namespace) -> None:
    if bool(args.corpus) != bool(args.facts):
        raise KbpError("to learn from examples, give both a corpus and --facts")
    os.environ.update(ONE_THREAD)  # Before numpy is imported.
    from kbp.train.own import learn

    for relation, positives in learn(args.schema, args.out, args.corpus, args.facts, args.patterns).items():
        print(f"Learned {relation} from {positives:,} statements of its facts.")
    print(f"Extract the relations with: kbp run CORPUS --relations {args.out}")
