"""Look through a knowledge base, and correct it, in a browser."""

import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from threading import Thread

from kbp.commands.query import add_folder
from kbp.core.errors import KbpError
from kbp.viewer.server import Viewer

_PORT = 8765


def add_arguments(parser: ArgumentParser) -> None:
    add_folder(parser)
    parser.add_argument("--port", type=int, help=f"default: {_PORT}, or a free one if that is taken")
    parser.add_argument("--open", action="store_true", help="open the page in the default browser")


def run(args: Namespace) -> None:
    with _listen(args.kb, args.port) as viewer, suppress(KeyboardInterrupt):
        print(f"The knowledge base in {args.kb} is at {viewer.url} (Ctrl+C stops it)", flush=True)
        if args.open:  # In a thread, because a browser in the terminal does not return.
            Thread(target=webbrowser.open, args=[viewer.url], daemon=True).start()
        viewer.serve_forever()


def _listen(folder: Path, port: int | None) -> Viewer:
    try:
        return Viewer(folder, _PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is None:
            return Viewer(folder, 0)
        raise KbpError(f"cannot listen on port {port} ({error}); choose another with --port") from error
