"""What all ways of running jobs share."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from kbp.core.errors import DocumentError, KbpError
from kbp.core.settings import Settings

BASE_SECONDS = 60.0
MAX_SECONDS = 3600.0
_SLOWEST_PACE = 1000  # Characters a second. The usual pace is tens of times that.

Handler = Callable[[Any], Iterable[Any]]  # From a job's payload to its results.
Loader = Callable[[Settings], Handler]
Task = Callable[[], Handler]  # Sent to each worker, which calls it once. So it holds settings, never loaded models.


class Job(NamedTuple):
    number: int
    payload: Any
    size: int
    seconds: float  # How long each of its results may take.


class Failure(NamedTuple):
    """Ends a job that went wrong."""

    cause: str
    is_lasting: bool = False  # Whether the same job would fail again, whatever the state of the machine.


class Done:
    """Ends a job that went well."""


class Stalled(BaseException):
    """A job's time is up. It is no `Exception`, so that a library's catch-all lets it through."""


# A job's number, with each of its results and then with `Done` or a `Failure`.
Outcomes = Generator[tuple[int, Any], None, None]


def make_job(number: int, payload: object, size: int) -> Job:
    return Job(number, payload, size, min(BASE_SECONDS + size / _SLOWEST_PACE, MAX_SECONDS))


def stall(job: Job) -> Failure:
    return Failure(f"it stalled, and was stopped after {job.seconds:.0f} s")


def is_end(outcome: object) -> bool:
    return isinstance(outcome, Done | Failure)


def attempt(handler: Handler, job: Job, deadline: Callable[[float], AbstractContextManager[None]]) -> Iterator[Any]:
    """A job's outcomes. The clock stops while the caller holds one. A fault of the settings ends the whole run."""

    def results() -> Iterator[Any]:
        yield from handler(job.payload)
        yield Done()

    outcomes, outcome = results(), None
    while not is_end(outcome):
        try:
            with deadline(job.seconds):
                outcome = next(outcomes)
        except Stalled:
            outcome = stall(job)
        except DocumentError as error:
            outcome = Failure(str(error), is_lasting=True)
        except KbpError:
            raise
        except MemoryError:
            outcome = Failure("it needs more memory than there is")
        except Exception as error:
            outcome = Failure(f"it met a fault in kbp ({type(error).__name__}: {error})")
        yield outcome
