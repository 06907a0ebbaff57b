"""Times whole processes, and watches their memory. It needs Linux, for pinning."""

import os
import resource
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from tempfile import TemporaryFile
from threading import TIMEOUT_MAX, Event, Thread, Timer
from time import perf_counter

import psutil

from kbp.run.workers.machine import ONE_THREAD

CORES = sorted(os.sched_getaffinity(0))
MB = 2**20
_SAMPLE_SECONDS = 0.2


@dataclass
class Measure:
    seconds: float = 0.0
    status: int = 0
    output: str = ""
    total: int = 0  # The peak of the resident megabytes of all its processes together.
    worker: int = 0  # The same for the largest child.


def measure(
    command: Sequence[object], cores: Sequence[int] = CORES, kill_after: float | None = None, memory: int | None = None
) -> Measure:
    """A failure ends the benchmark, unless the run has a limit of seconds or of bytes of address space."""

    def limit() -> None:
        os.sched_setaffinity(0, cores)
        if memory:
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))

    result, stop = Measure(), Event()
    with TemporaryFile("w+", encoding="utf-8") as log:
        started = perf_counter()
        arguments = list(map(str, command))
        process = subprocess.Popen(arguments, stdout=log, stderr=log, env=os.environ | ONE_THREAD, preexec_fn=limit)
        watcher = Thread(target=_watch, args=(psutil.Process(process.pid), result, stop))
        killer = Timer(kill_after or TIMEOUT_MAX, process.kill)
        watcher.start()
        killer.start()
        try:
            result.status, result.seconds = process.wait(), perf_counter() - started
        finally:
            killer.cancel()
            stop.set()
            watcher.join()
        log.seek(0)
        result.output = log.read()
    if result.status and not (kill_after or memory):
        raise SystemExit(f"{' '.join(arguments)} failed:\n{result.output}")
    return result


def _watch(process: psutil.Process, result: Measure, stop: Event) -> None:
    while not stop.wait(_SAMPLE_SECONDS):
        with suppress(psutil.Error):
            children = [child.memory_info().rss // MB for child in process.children()]
            result.total = max(result.total, process.memory_info().rss // MB + sum(children))
            result.worker = max(result.worker, *children, 0)
