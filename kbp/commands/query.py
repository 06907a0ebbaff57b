"""Ask the knowledge base."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kbp.api.answers import Answers
from kbp.api.kb import KB
from kbp.query.printing import PRINTERS

_NAME = "a name, an id, or a type and a name as in GPE:Georgia"
_PARTY = "a name, an id or an e-mail address"


def add_folder(parser: ArgumentParser) -> None:
    meaning = "the output folder of 'kbp run' (default: output)"
    parser.add_argument("--kb", type=Path, default=Path("output"), metavar="DIR", help=meaning)


def add_filter(parser: ArgumentParser) -> None:
    parser.add_argument("--min-confidence", type=float, default=0.0, metavar="P", help="leave out less certain facts")


def add_unkept(parser: ArgumentParser) -> None:
    parser.add_argument("--all", dest="kept_only", action="store_false", help="include outvoted and rejected facts")


def add_arguments(parser: ArgumentParser) -> None:
    questions = parser.add_subparsers(dest="question", metavar="QUESTION", required=True)

    def question(name: str, meaning: str, limit: int = 50, has_facts: bool = True) -> ArgumentParser:
        asked = questions.add_parser(name, help=meaning, description=meaning.capitalize() + ".")
        add_folder(asked)
        asked.add_argument("--format", type=str.lower, choices=PRINTERS, default="table")
        asked.add_argument("--limit", type=int, default=limit, metavar="N", help=f"default: {limit}; 0 for no limit")
        asked.add_argument("--offset", type=int, default=0, metavar="N", help="skip the first answers")
        asked.set_defaults(min_confidence=0.0, kept_only=True)
        if has_facts:
            add_filter(asked)
        return asked

    search = question("search", "find entities by any of their names", 10, has_facts=False)
    search.add_argument("name", nargs="*", help="typos are forgiven; with none, the best connected are listed")
    search.add_argument("--type", help="PER, ORG, GPE, LOC or FAC")
    entity = question("entity", "show an entity's names and links, and why its mentions were merged", has_facts=False)
    entity.add_argument("name", help=_NAME)
    for asked in (
        question("facts", "list facts, each with its best sentence"),
        question("evidence", "list every sentence"),
    ):
        asked.add_argument("name", nargs="?", help=f"{_NAME}; with none, the whole KB")
        asked.add_argument("--slot", help="such as per:spouse, or just spouse")
        add_unkept(asked)
    follow = question("follow", "follow slots from an entity, one hop for each")
    follow.add_argument("name", help=_NAME)
    follow.add_argument("slots", nargs="+", metavar="slot")
    paths = question("paths", "find how two entities are tied", 10)
    paths.add_argument("start", help=_NAME)
    paths.add_argument("end")
    paths.add_argument("--hops", type=int, default=4, metavar="N", help="the longest path (default: 4)")
    around = question("around", "list the facts among an entity and its neighbours")
    around.add_argument("name", help=_NAME)
    around.add_argument("--hops", type=int, default=1, metavar="N", help="how far to go (default: 1)")
    around.add_argument("--entities", type=int, default=50, metavar="N", help="how many to take (default: 50)")
    mail = question("mail", "list e-mails and the messages that they quote, oldest first", has_facts=False)
    mail.add_argument("--from", dest="sender", metavar="WHO", help=_PARTY)
    mail.add_argument("--to", dest="recipient", metavar="WHO", help="in To, Cc or Bcc")
    correspondents = question("correspondents", "count who wrote to whom", has_facts=False)
    correspondents.add_argument("name", nargs="?", help=f"{_PARTY}; with none, everyone")
    slots = question("slots", "list the slots, or count an entity's facts in each", 0)
    slots.add_argument("name", nargs="?", help=_NAME)


def run(args: Namespace) -> None:
    with KB(args.kb) as kb:
        answers = Answers(kb, args.offset, args.limit, args.min_confidence, args.kept_only)
        match args.question:
            case "search":
                table = answers.search(" ".join(args.name), args.type)
            case "entity":
                table = answers.entity(args.name)
            case "facts":
                table = answers.facts(args.name, args.slot)
            case "evidence":
                table = answers.evidence(args.name, args.slot)
            case "follow":
                table = answers.follow(args.name, args.slots)
            case "paths":
                table = answers.paths(args.start, args.end, args.hops)
            case "around":
                table = answers.around(args.name, args.hops, args.entities)
            case "mail":
                table = answers.mail(args.sender, args.recipient)
            case "correspondents":
                table = answers.correspondents(args.name)
            case _:
                table = answers.slots(args.name)
        PRINTERS[args.format](table, sys.stdout)
    sys.stdout.flush()
    for remark in answers.remarks:
        print(remark, file=sys.stderr)
