"""Does jobs in several processes. Only a few jobs and results are in memory at once, however many there are."""

from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import islice
from queue import Empty, Queue, SimpleQueue
from threading import Event, Thread
from typing import Any

from kbp.run.workers.jobs import Job, Outcomes, Task, is_end
from kbp.run.workers.process import Worker

_AHEAD = 8  # Jobs and results that may wait, for each worker, so that none idles while the caller writes to disk.


def run_pool(task: Task, jobs: Iterable[Job], size: int) -> Outcomes:
    """Jobs end in any order. Only the caller's thread draws on `jobs`."""
    jobs, stop = iter(jobs), Event()
    waiting: SimpleQueue[Job | None] = SimpleQueue()
    outcomes: Queue[tuple[int, Any] | Exception] = Queue(_AHEAD * size)

    def drive(worker: Worker) -> None:
        with closing(worker):
            try:
                while (job := waiting.get()) and not stop.is_set():
                    for outcome in worker.outcomes(job):
                        outcomes.put((job.number, outcome))
            except Exception as error:
                outcomes.put(error)

    workers = [Worker(task) for _ in range(size)]
    threads = [Thread(target=drive, args=(worker,), daemon=True) for worker in workers]
    for thread in threads:
        thread.start()
    try:
        unfinished = 0
        while True:
            for job in islice(jobs, _AHEAD * size - unfinished):
                waiting.put(job)
                unfinished += 1
            if not unfinished:
                return
            if isinstance(message := outcomes.get(), Exception):
                raise message
            unfinished -= is_end(message[1])
            yield message
    finally:
        stop.set()
        for _ in workers:
            waiting.put(None)
        for worker, thread in zip(workers, threads, strict=True):
            while thread.is_alive():
                worker.kill()
                with suppress(Empty):  # Its thread may be waiting for room.
                    outcomes.get_nowait()
                thread.join(0.01)
