"""The `kbp` command. It imports only the module of the command that is used."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from kbp.core.errors import KbpError

COMMANDS = {
    "run": "build a knowledge base from a folder of documents",
    "query": "ask a knowledge base for entities, facts and paths",
    "serve": "look through a knowledge base, and correct it, in a browser",
    "report": "write a knowledge base as one HTML file, for sharing",
    "export": "write a knowledge base for other tools",
    "complete": "find the missing values of known facts, in any language",
    "learn": "learn your own relations from example facts or hand patterns",
    "validate": "check a TAC KB file",
    "score": "score a TAC KB against gold",
    "train": "train the models",
    "gazetteers": "rebuild the gazetteers, or prepare an addition from Wikidata",
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    parser = ArgumentParser(prog="kbp", description="Turns documents into a knowledge base that you can check.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, description in COMMANDS.items():
        command = commands.add_parser(name, help=description, description=description.capitalize() + ".")
        if argv and argv[0] == name:
            module = import_module(f"kbp.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Names come in any script, whatever the locale.
    try:
        return args.run(args) or 0
    except BrokenPipeError:  # The reader, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (KbpError, OSError) as error:
        print(f"kbp {args.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
