"""One worker process, from both ends of its pipes.

It is a fresh interpreter, as `multiprocessing` would either fork the caller's threads or import its script again.
"""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import IO, Any

from kbp.core.errors import KbpError
from kbp.run.workers.jobs import Done, Failure, Job, Task, attempt, is_end, stall
from kbp.run.workers.machine import ONE_THREAD

_GONE = (EOFError, OSError, pickle.UnpicklingError)


class Worker:
    """Starts its process at the first job, and again after a job has ended it."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._process: subprocess.Popen[bytes] | None = None

    def outcomes(self, job: Job, is_retry: bool = False) -> Iterator[Any]:
        if not self._process or self._process.poll() is not None:
            self._start()
        outcome, since = None, monotonic()
        try:
            self._send(job)
            while not is_end(outcome):
                outcome = self._receive()
                arrived = monotonic()
                yield outcome
                since = arrived
        except _GONE:
            ending = self._ending()
            if monotonic() - since >= job.seconds:
                yield stall(job)
            elif outcome is None and not is_retry:  # Something else may have killed it.
                yield from self.outcomes(job, is_retry=True)
            else:
                yield Failure(f"it crashed its worker ({ending})")

    def kill(self) -> None:
        """Any thread may call this."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
            self._process.wait()

    def _start(self) -> None:
        self.close()
        # -P keeps the current folder, which may be the corpus, from supplying modules.
        command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
        environment = os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        try:
            self._send(self._task)
            self._receive()
        except _GONE as error:
            raise KbpError(f"a worker could not start ({self._ending()})") from error

    def _send(self, message: object) -> None:
        assert self._process and self._process.stdin
        _write(self._process.stdin, message)

    def _receive(self) -> Any:
        assert self._process and self._process.stdout
        if isinstance(message := pickle.load(self._process.stdout), KbpError):
            raise message
        return message

    def _ending(self) -> str:
        assert self._process
        status = self._process.wait()
        return signal.strsignal(-status) or "" if status < 0 else f"exit status {status}"


def serve() -> None:
    """The worker's side. It ends when its parent closes the pipe, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get among the replies.
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), replies, Path(os.devnull).open("w") as nowhere:

        @contextmanager
        def watchdog(seconds: float) -> Iterator[None]:
            """Ends the process from a thread that needs no interpreter lock, so also within C code."""
            faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
            try:
                yield
            finally:
                faulthandler.cancel_dump_traceback_later()

        try:
            handler = pickle.load(requests)()
            _write(replies, Done())
            while True:
                for outcome in attempt(handler, pickle.load(requests), watchdog):
                    _write(replies, outcome)
        except KbpError as error:
            _write(replies, error)


def _write(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message, pickle.HIGHEST_PROTOCOL))
    pipe.flush()
