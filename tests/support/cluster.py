"""A real Dask scheduler and workers, as processes on loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from support.batches import wait_until
from support.data import ROOT

ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class LocalDask:
    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def start_scheduler(self, *options):
        file = self.folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file, *options)
        wait_until(lambda: file.exists() and file.read_text(encoding="utf-8").strip().endswith("}"))
        self.address = json.loads(file.read_text(encoding="utf-8"))["address"]

    def start_worker(self, *options):
        worker = self._start("worker", self.address, "--nthreads", "1", "--no-nanny", *options)
        wait_until(lambda: "Registered to" in worker.log.read_text(encoding="utf-8"))
        return worker

    def _start(self, *arguments):
        log = self.folder / f"dask-{len(self.processes)}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *arguments, *ON_LOOPBACK],
                stdout=output,
                stderr=output,
                cwd=self.folder,
                env={**os.environ, "PYTHONPATH": str(ROOT / "tests"), "DASK_TEMPORARY_DIRECTORY": str(self.folder)},
            )
        process.log = log
        self.processes.append(process)
        return process


@contextmanager
def local_dask(folder, *scheduler_options):
    dask = LocalDask(folder)
    try:
        dask.start_scheduler(*scheduler_options)
        yield dask
    finally:
        for process in dask.processes:
            process.kill()
            process.wait()
