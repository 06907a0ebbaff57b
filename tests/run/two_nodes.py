"""Starts a Ray cluster of two nodes on loopback, kills one during a run, and compares the KB with a local run's."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

# Ray reads these when it is imported. The second keeps it from looking for this machine's outside address.
os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")

import psutil
from ray.cluster_utils import Cluster

import kbp.run.update
from kbp.core.settings import Settings
from kbp.run.build import build
from kbp.run.workers import cluster as remote
from kbp.run.workers.choice import Workers

DOCUMENTS = 60


def workers_of(node):
    raylet = psutil.Process(node.all_processes["raylet"][0].process.pid)
    return [each for each in raylet.children(recursive=True) if "kbp.run.workers.process" in " ".join(each.cmdline())]


def main(folder):
    corpus = folder / "corpus"
    corpus.mkdir()
    for number in range(DOCUMENTS):
        text = f"Ann Roe{chr(97 + number % 26)} was born in Leeds in {1900 + number}. She works for Acme Corp. "
        (corpus / f"{number}.txt").write_text(text * 30)
    build(corpus, folder / "local", Settings())

    cluster, killed, complete = Cluster(), [], kbp.run.update.complete_result

    def complete_and_kill(*arguments):
        complete(*arguments)
        if not killed and (busy := workers_of(second)):
            killed.extend(busy)
            cluster.remove_node(second, allow_graceful=False)

    options = {"num_cpus": 1, "node_ip_address": "127.0.0.1"}
    # The dashboard's process asks cloud metadata servers where it is, even with usage reports off.
    with patch("ray._private.node.Node.start_api_server"):
        cluster.add_node(**options, include_dashboard=False)
    try:
        second = cluster.add_node(**options)
        with patch("kbp.run.update.complete_result", complete_and_kill), patch.object(remote, "BLOCK_CHARACTERS", 1):
            summary = build(corpus, folder / "ray", Settings(), workers=Workers(ray=cluster.address))
    finally:
        cluster.shutdown()
    assert killed, "the second node never worked"
    assert (summary.extracted, summary.skipped) == (DOCUMENTS, []), summary
    assert summary.facts
    for name in ("kb.tac", "edl.tab", "statements.jsonl"):
        assert (folder / "ray" / name).read_bytes() == (folder / "local" / name).read_bytes()


with TemporaryDirectory() as short:  # A socket's path has a small limit.
    os.environ.update(HOME=short, RAY_TMPDIR=short)  # Ray writes a token and the cluster's address there.
    main(Path(sys.argv[1]))
