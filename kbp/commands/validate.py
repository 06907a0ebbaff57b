"""Check a TAC KB file as the official validator does."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from kbp.core.files import read_text
from kbp.tac.kb import kb_file
from kbp.tac.predicates import NODE_TYPES
from kbp.tac.reader import TASKS
from kbp.tac.validator import validate, year_of

INVALID = 255  # The official validator's exit status.
SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kb", type=Path, help="a KB file, or a folder that holds kb.tac")
    parser.add_argument("--year", type=int, choices=list(NODE_TYPES), default=2016, help="its format (default: 2016)")
    parser.add_argument("--docs", type=Path, help="a corpus folder or a document list, to check spans against")
    parser.add_argument("--task", type=str.upper, choices=TASKS, default="CSKB", help="CSEDL for entities alone")
    parser.add_argument("--all", action="store_true", help=f"list every problem, not the first {SHOWN} of each code")


def run(args: argparse.Namespace) -> int:
    path = kb_file(args.kb)
    problems = validate(path, args.year, args.docs, args.task)
    codes: Counter[str] = Counter()
    for problem in problems:
        codes[problem.code] += 1
        if args.all or codes[problem.code] <= SHOWN:
            print(f"{path}, {problem}")
    for code, count in sorted(codes.items()):
        if count > SHOWN and not args.all:
            print(f"{path}: {count - SHOWN:,} more of {code}, which --all lists")
    errors = sum(problem.severity == "error" for problem in problems)
    print(f"{path} is {'invalid' if errors else 'valid'}: {errors:,} errors, {len(problems) - errors:,} warnings")
    if errors and (year := year_of(read_text(path))) > args.year:
        print(f"It has lines in the format of {year}: to check it as such, add --year {year}", file=sys.stderr)
    return INVALID if errors else 0
