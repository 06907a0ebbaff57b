"""Chooses where jobs run."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from kbp.core.errors import KbpError
from kbp.core.settings import Settings
from kbp.run.workers.inline import can_run_inline, run_inline
from kbp.run.workers.jobs import Job, Loader, Outcomes
from kbp.run.workers.machine import capacity
from kbp.run.workers.pool import run_pool

WORTH_A_WORKER = 15_000  # Characters: about as much work as starting one.


@dataclass(frozen=True)
class Workers:
    """Where the first phase runs. It has no bearing on the result."""

    count: int | None = None  # By default, as many as the machine and the job have room for.
    ray: str | None = None  # The address of a cluster.
    isolated: bool = False  # Whether even a small job gets a process of its own.

    def __post_init__(self) -> None:
        if self.count is not None and self.count < 1:
            raise KbpError(f"the number of workers must be 1 or more, not {self.count}")

    def run(self, load: Loader, settings: Settings, jobs: Iterable[Job], sizes: list[int]) -> Outcomes:
        """`sizes` are those of the jobs, which are made only as they are needed."""
        if self.ray is not None and sizes:
            from kbp.run.workers.cluster import run_on_ray

            return run_on_ray(load, settings, jobs, self.ray, self.count)
        count = min(self.count or min(capacity(), sum(sizes) // WORTH_A_WORKER), len(sizes))
        if count <= 1 and not (self.count or self.isolated) and can_run_inline():
            return run_inline(partial(load, settings), jobs)
        return run_pool(partial(load, settings), jobs, max(count, 1))
