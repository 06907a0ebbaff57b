"""Find the missing values of known facts, in any language."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from kbp.complete.facts import read_facts, read_questions, read_synonyms
from kbp.complete.settings import PRESETS, HarpoonSettings, harpoon_settings
from kbp.core.errors import KbpError
from kbp.core.files import read_text
from kbp.core.settings import parse_changes
from kbp.run.workers.machine import ONE_THREAD

if TYPE_CHECKING:
    from kbp.complete.snippets import SnippetSource


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("corpus", type=Path, nargs="?", help="a folder of documents, or one file")
    source.add_argument("--searxng", metavar="URL", help="search the web through this SearXNG instance")
    source.add_argument("--kb", type=Path, metavar="DIR", help="fill the empty slots of a KB that `kbp run` built")
    known = parser.add_mutually_exclusive_group()
    known.add_argument("--facts", type=Path, help="rows of subject, relation, object")
    known.add_argument("--model", type=Path, metavar="DIR", help="what --save wrote, in place of --facts")
    parser.add_argument("--ask", type=Path, help="rows of subject, relation")
    parser.add_argument("--out", type=Path, help="the file of answers; with --kb, the folder of the filled KB")
    parser.add_argument("--gold", type=Path, help="true answers, as rows like the facts, to score against")
    parser.add_argument("--save", type=Path, metavar="DIR", help="keep the patterns and weights")
    parser.add_argument("--preset", choices=PRESETS, default="default")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="change one setting")
    parser.add_argument("--synonyms", type=Path, help="rows of a relation and other names for it")
    parser.add_argument("--stopwords", type=Path, help="words that are never keywords")
    parser.add_argument(
        "--cache", type=Path, metavar="DIR", help="for the index and web results (default: ~/.cache/kbp)"
    )
    parser.add_argument(
        "--web-language", default="all", metavar="CODE", help="of web results, such as pt-BR (default: all)"
    )
    parser.add_argument("--rate", type=float, default=1, help="web queries a second (default: 1)")
    parser.add_argument("--timeout", type=float, default=20, help="seconds to wait for a web query (default: 20)")


def run(args: Namespace) -> None:
    os.environ.update(ONE_THREAD)  # Before numpy is imported. The matrices are small, and sums stay in one order.
    _check(args)
    settings = harpoon_settings(args.preset, **parse_changes(args.set))
    if args.kb:
        from kbp.run.fill import fill_kb

        facts = read_facts(args.facts) if args.facts else []
        print(f"Filled {fill_kb(args.kb, args.out, settings, facts):,} empty slots. The KB is in {args.out}.")
    else:
        _answer(args, settings)


def _check(args: Namespace) -> None:
    if args.kb:
        if unused := [
            name for name in ("ask", "gold", "model", "save", "synonyms", "stopwords") if getattr(args, name)
        ]:
            raise KbpError(
                f"--{unused[0]} does not go with --kb, which learns from the KB and asks for its empty slots"
            )
    elif not (args.facts or args.model):
        raise KbpError("give the known facts with --facts, or a saved model with --model")
    elif not (args.ask or (args.save and not args.gold)):
        raise KbpError("give the questions with --ask, or just train with --save")
    if bool(args.out) != bool(args.ask or args.kb):
        raise KbpError("--out needs --ask" if args.out else "say where the result goes with --out")
    if args.model and (args.set or args.synonyms or args.stopwords or args.preset != "default"):
        raise KbpError("a saved model keeps the settings that it was trained with; to change them, train again")
    if args.out and args.out.resolve() in (
        path.resolve() for path in (args.facts, args.ask, args.gold, args.corpus, args.kb) if path
    ):
        raise KbpError(f"{args.out}: it is an input; choose another place for --out")


def _answer(args: Namespace, settings: HarpoonSettings) -> None:
    from kbp.complete.completion import LIKELY, Completer, answer_lines
    from kbp.complete.model import CompletionModel
    from kbp.complete.scoring import Grader, report
    from kbp.complete.training import train

    # Every file is read before the long work starts.
    model = CompletionModel.load(args.model) if args.model else None
    facts = model.description.facts if model else read_facts(args.facts)
    relations = {fact.relation for fact in facts}
    questions = read_questions(args.ask, relations) if args.ask else []
    judge = Grader(read_facts(args.gold) if args.gold else [])
    if args.gold and not any(map(judge.knows, questions)):
        raise KbpError(f"{args.gold}: it answers none of the questions of {args.ask}")
    synonyms = read_synonyms(args.synonyms, relations) if args.synonyms else {}
    stopwords = set(read_text(args.stopwords).casefold().split()) if args.stopwords else set()
    for relation in sorted({question.relation for question in questions} - relations):
        print(f"There are no known facts for '{relation}', so its questions get no answers.", file=sys.stderr)
    if known := set(questions).intersection(fact[:2] for fact in facts):
        print(f"The facts already answer {len(known):,} of the questions. Are their columns reversed?", file=sys.stderr)

    search = _search(args)
    model = model or train(facts, search, settings, synonyms, stopwords)
    if args.save:
        model.save(args.save)
    if not questions:
        return
    answered = unseen = 0
    args.out.parent.mkdir(parents=True, exist_ok=True)
    with args.out.open("w", encoding="utf-8", newline="\n") as file:
        for completion in Completer(model, search).complete(questions):
            file.writelines(answer_lines(completion))
            judge.add(completion)
            answered += any(answer.probability >= LIKELY for answer in completion.answers)
            unseen += not completion.harvest.fragments
    print(
        f"{answered:,} of {len(questions):,} questions have a likely answer; for {unseen:,} nothing was found."
        f" The answers are in {args.out}."
    )
    if args.gold:
        print(report(judge.outcomes))


def _search(args: Namespace) -> "SnippetSource":
    cache = args.cache or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kbp"
    if args.searxng:
        from kbp.complete.web import WebSearch

        return WebSearch(args.searxng, cache, args.rate, args.timeout, language=args.web_language)
    from kbp.complete.index import Index

    return Index.of_corpus(args.corpus, cache)
