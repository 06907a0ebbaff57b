"""Does the documents' jobs on a Ray cluster. Texts and the user's files travel with them, so no disk is shared."""

import logging
import os
import pickle
import platform
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kbp.core.errors import KbpError
from kbp.core.settings import Settings
from kbp.run.workers.jobs import Job, Loader, Outcomes
from kbp.run.workers.process import Worker
from kbp.store.keys import first_phase, map_paths, pipeline_key

Parcel = dict[str, bytes]  # Files, by relative path.

BLOCK_CHARACTERS = 100_000  # A few seconds of work: what is done again when a node dies.
_ROUND_BLOCKS = 5000  # This machine holds one round in memory.


def run_on_ray(load: Loader, settings: Settings, jobs: Iterable[Job], address: str, workers: int | None) -> Outcomes:
    """Join a running cluster. `workers` is the most to use; the default is a worker for each of its cores."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        import ray.data
    except ImportError as error:
        raise KbpError("Ray is not installed. In kbp's folder, run `pip install '.[ray]'`.") from error
    if address in ("", "local"):  # Ray would start a cluster, with a dashboard that looks for a cloud's metadata.
        raise KbpError("give the address of a running Ray cluster, as HOST:PORT or 'auto'")
    is_guest = ray.is_initialized()
    try:
        if not is_guest:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        logging.getLogger("ray.data").setLevel(logging.ERROR)
        ray.data.DataContext.get_current().enable_progress_bars = False
        arguments = load, *pack(settings), pipeline_key(settings)
        blocks = _blocks(jobs)
        while rows := [{"jobs": block} for block in islice(blocks, _ROUND_BLOCKS)]:
            size = min(len(rows), workers or int(ray.cluster_resources().get("CPU", 1)))
            # By default Ray restarts an actor that dies, and retries its block, without limit.
            dataset = ray.data.from_items(rows, override_num_blocks=len(rows)).map(
                RemoteWorker,
                fn_constructor_args=arguments,
                compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=size, max_size=size),
                num_cpus=1,
            )
            for row in dataset.iter_rows():
                if isinstance(outcomes := pickle.loads(row["outcomes"]), KbpError):
                    raise outcomes
                yield from outcomes
    except (ConnectionError, ValueError, ray.exceptions.RayError) as error:
        raise KbpError(f"the Ray cluster at {address}: {error}") from error
    finally:
        if not is_guest:
            ray.shutdown()


def pack(settings: Settings) -> tuple[Settings, Parcel]:
    """The files that the settings name, and the settings with those files' places in the parcel."""
    parcel: Parcel = {}
    numbers = count()

    def add(path: Path) -> str:
        place = Path(str(next(numbers)), path.name)
        for file in filter(Path.is_file, [path, *path.rglob("*")]):
            parcel[(place / file.relative_to(path)).as_posix()] = file.read_bytes()
        return place.as_posix()

    return map_paths(first_phase(settings), add), parcel


class RemoteWorker:
    """A Ray actor. It hands jobs to a process of its own: Ray would retry a job that killed the actor, for ever."""

    def __init__(self, load: Loader, settings: Settings, parcel: Parcel, key: bytes) -> None:
        self._folder = TemporaryDirectory(prefix="kbp-")
        root = Path(self._folder.name)
        for name, content in parcel.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        settings = map_paths(settings, root.joinpath, root)
        self._is_alike = pipeline_key(settings) == key
        self._worker = Worker(partial(load, settings))

    def __call__(self, row: dict[str, Any]) -> dict[str, bytes]:
        try:
            if not self._is_alike:
                raise KbpError(f"the Ray node {platform.node()} has other versions of kbp, Python or the libraries")
            jobs = pickle.loads(row["jobs"])
            return {
                "outcomes": pickle.dumps([(job.number, each) for job in jobs for each in self._worker.outcomes(job)])
            }
        except KbpError as error:
            return {"outcomes": pickle.dumps(error)}


def _blocks(jobs: Iterable[Job]) -> Iterator[bytes]:
    block, size = [], 0
    for job in jobs:
        block.append(job)
        size += job.size
        if size >= BLOCK_CHARACTERS:
            yield pickle.dumps(block)
            block, size = [], 0
    if block:
        yield pickle.dumps(block)
