"""A real dask scheduler and its workers, each a process of its own on 127.0.0.1."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import holmgang

OURS = str(Path(holmgang.__file__).parent.parent)
NODE = Path(__file__).with_name("node.py")


class Cluster:
    """The scheduler has no Holmgang. The workers have an empty folder, and an empty library."""

    def __init__(self, folder):
        self.folder = folder
        self.processes = []
        self.scheduler = self.start("scheduler", "--without")
        self.address = self.ready(self.scheduler)

    def start(self, *arguments):
        process = subprocess.Popen(
            [sys.executable, NODE, *arguments],
            cwd=self.folder,
            env={**os.environ, "PYTHONPATH": OURS, "HOLMGANG_DATA": str(self.folder / "data")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.processes.append(process)
        return process

    def ready(self, process):
        process.address = json.loads(process.stdout.readline())
        return process.address

    def add_workers(self, count, *options):
        workers = [self.start("worker", self.address, *options) for _ in range(count)]
        for worker in workers:
            self.ready(worker)
        return workers

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in reversed(self.processes):
            process.kill()
            process.communicate()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """With two workers."""
    with Cluster(tmp_path_factory.mktemp("cluster")) as started:
        started.workers = started.add_workers(2)
        yield started


@pytest.fixture
def empty_cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as started:
        yield started
