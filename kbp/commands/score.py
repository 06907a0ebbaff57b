"""Score a KB against a gold KB, or against queries and their assessments."""

import argparse
import sys
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.tac import report
from kbp.tac.assessments import MODES, count_responses, read_assessments
from kbp.tac.averages import averages
from kbp.tac.kb import is_kb, kb_file
from kbp.tac.queries import format_queries, read_queries
from kbp.tac.responses import read_responses, resolve
from kbp.tac.scores import score_files
from kbp.tac.validator import read_kb


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "system", type=Path, nargs="?", help="a KB file or a folder with kb.tac; or a response or entity discovery file"
    )
    gold = parser.add_argument_group("against gold")
    gold.add_argument("--gold", type=Path, help="a gold KB, or a gold entity discovery file")
    gold.add_argument("--exclude", type=Path, help="regions (docid, start, end) to leave out of entity discovery")
    gold.add_argument("--errors", action="store_true", help="list the wrong and missed answers at hop 0")
    asked = parser.add_argument_group("against assessments")
    asked.add_argument("--queries", type=Path, help="a query file; alone, its expansion is printed")
    asked.add_argument("--assessments", type=Path, help="an assessment file; without one, the responses are printed")
    asked.add_argument("--match", type=str.upper, choices=list(MODES), default="ASSESSED", help="default: ASSESSED")
    asked.add_argument("--rows", action="store_true", help="also print the counts of each query")


def run(args: argparse.Namespace) -> None:
    if args.assessments and not args.queries:
        raise KbpError("--assessments needs --queries")
    if not args.gold and not args.queries:
        raise KbpError("give --gold, or --queries and --assessments, to score against")
    if not args.system and (args.gold or args.assessments):
        raise KbpError("name the KB to score")
    sections = (_against_gold(args) if args.gold else []) + (_against_queries(args) if args.queries else [])
    print("\n\n".join(filter(None, sections)))


def _against_gold(args: argparse.Namespace) -> list[str]:
    entities, facts, left_out = score_files(args.system, args.gold, args.exclude)
    if left_out:
        print(
            f"{left_out:,} mentions are left out: the gold lacks their documents, or has no nominals", file=sys.stderr
        )
    sections = [report.entity_table(entities)]
    if facts:
        sections += [report.hop_table(facts), report.slot_table(facts)]
        if args.errors:
            sections.append(report.mistake_list(facts))
    return sections


def _against_queries(args: argparse.Namespace) -> list[str]:
    queries = read_queries(args.queries)
    if not args.system:
        return [format_queries(queries.values())]
    path = kb_file(args.system)
    responses = resolve(read_kb(path), queries.values()) if is_kb(path) else read_responses(path, queries)
    if not args.assessments:
        return ["\n".join(map(str, responses))]
    rows = count_responses(queries, responses, read_assessments(args.assessments, queries), args.match)
    return [report.row_table(rows) if args.rows else "", report.average_table(averages(queries, rows))]
