"""Does jobs in this process, which saves starting another but cannot outlive a crash."""

import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kbp.run.workers.jobs import Job, Outcomes, Stalled, Task, attempt


def can_run_inline() -> bool:
    """A stall is ended by an alarm. Only Unix's main thread gets one, and the caller may be using it."""
    is_main = threading.current_thread() is threading.main_thread()
    return is_main and hasattr(signal, "SIGALRM") and signal.getsignal(signal.SIGALRM) == signal.SIG_DFL


def run_inline(task: Task, jobs: Iterable[Job]) -> Outcomes:
    handler = None
    for job in jobs:
        handler = handler or task()
        for outcome in attempt(handler, job, _alarm):
            yield job.number, outcome


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    signal.signal(signal.SIGALRM, _interrupt)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)


def _interrupt(*_: object) -> None:
    raise Stalled
