"""A real Dask scheduler and workers, as processes on loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil

from support.batches import wait_until
from support.data import ROOT

ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class LocalDask:
    def __init__(self, folder, options):
        self.folder, self.options, self.processes = folder, options, []

    def start_scheduler(self, *options):
        file = self.folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file, *options)
        wait_until(lambda: file.exists() and file.read_text(encoding="utf-8").strip().endswith("}"))
        self.address = json.loads(file.read_text(encoding="utf-8"))["address"]

    def start_worker(self, *options):
        worker = self._start("worker", self.address, "--nthreads", "1", *options)
        wait_until(lambda: "Registered to" in worker.log.read_text(encoding="utf-8"))
        return worker

    def _start(self, *arguments):
        log = self.folder / f"dask-{len(self.processes)}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *arguments, *self.options[arguments[0]]],
                stdout=output,
                stderr=output,
                cwd=self.folder,
                env={**os.environ, "PYTHONPATH": str(ROOT / "tests"), "DASK_TEMPORARY_DIRECTORY": str(self.folder)},
            )
        process.log = log
        self.processes.append(process)
        return process


@contextmanager
def local_dask(folder, *scheduler_options, scheduler=ON_LOOPBACK, worker=(*ON_LOOPBACK, "--no-nanny")):
    dask = LocalDask(folder, {"scheduler": scheduler, "worker": worker})
    try:
        dask.start_scheduler(*scheduler_options)
        yield dask
    finally:
        for process in dask.processes:
            for each in (*psutil.Process(process.pid).children(), process) if process.poll() is None else ():
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            process.wait()
