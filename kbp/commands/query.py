"""Ask the knowledge base."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from kbp.api.answers import Answers, Sieve
from kbp.api.kb import KB
from kbp.query.printing import PRINTERS
from kbp.query.spells import Include

_NAME = "a name, an id, or a type and a name as in GPE:Georgia"
_PARTY = "a name, an id or an e-mail address"


def add_folder(parser: ArgumentParser) -> None:
    meaning = "the output folder of 'kbp run' (default: output)"
    parser.add_argument("--kb", type=Path, default=Path("output"), metavar="DIR", help=meaning)


def add_filter(parser: ArgumentParser) -> None:
    parser.add_argument("--min-confidence", type=float, default=0.0, metavar="P", help="leave out less certain facts")


def add_unkept(parser: ArgumentParser) -> None:
    parser.add_argument("--all", dest="kept_only", action="store_false", help="include outvoted and rejected facts")


def _add_time(parser: ArgumentParser) -> None:
    parser.add_argument("--as-of", metavar="DATE", help="only what held then: 2015, 2015-03 or 2015-03-04")
    meaning = "with --as-of: what is known to have held; also what has an unknown start or end (default); also no dates"
    parser.add_argument("--include", choices=get_args(Include), default="open", help=meaning)


def add_arguments(parser: ArgumentParser) -> None:
    questions = parser.add_subparsers(dest="question", metavar="QUESTION", required=True)

    def question(name: str, meaning: str, limit: int = 50, has_facts: bool = True) -> ArgumentParser:
        asked = questions.add_parser(name, help=meaning, description=meaning.capitalize() + ".")
        add_folder(asked)
        asked.add_argument("--format", type=str.lower, choices=PRINTERS, default="table")
        asked.add_argument("--limit", type=int, default=limit, metavar="N", help=f"default: {limit}; 0 for no limit")
        asked.add_argument("--offset", type=int, default=0, metavar="N", help="skip the first answers")
        asked.set_defaults(min_confidence=0.0, kept_only=True, as_of=None, include="open")
        if has_facts:
            add_filter(asked)
        if has_facts and name != "slots":
            _add_time(asked)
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
    timeline = question("timeline", "list a career, or an organisation's officers and owners, in order of time")
    timeline.add_argument("name", help=_NAME)
    posts = question("posts", "list who held which post, where and when")
    posts.add_argument("name", nargs="?", help=f"a person or an organisation: {_NAME}; with none, the whole KB")
    posts.add_argument("--title", default="", help="only titles with these words, such as CEO; 'board' for any seat")
    slots = question("slots", "list the slots, or count an entity's facts in each", 0)
    slots.add_argument("name", nargs="?", help=_NAME)


def run(args: Namespace) -> None:
    with KB(args.kb) as kb:
        sieve = Sieve(min_confidence=args.min_confidence, as_of=args.as_of, include=args.include)
        answers = Answers(kb, args.offset, args.limit, sieve, args.kept_only)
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
            case "timeline":
                table = answers.timeline(args.name)
            case "posts":
                table = answers.posts(args.name, args.title)
            case _:
                table = answers.slots(args.name)
        PRINTERS[args.format](table, sys.stdout)
    sys.stdout.flush()
    for remark in answers.remarks:
        print(remark, file=sys.stderr)
