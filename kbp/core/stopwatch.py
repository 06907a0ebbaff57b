"""Adds up the time spent in each stage."""

from collections import defaultdict
from time import perf_counter


class Stopwatch:
    def __init__(self) -> None:
        self.seconds: dict[str, float] = defaultdict(float)
        self.start()

    def start(self) -> None:
        self._last = perf_counter()

    def lap(self, stage: str) -> None:
        """Charge a stage with the time since the last lap."""
        now = perf_counter()
        self.seconds[stage] += now - self._last
        self._last = now
