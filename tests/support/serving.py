"""A small pack, and real servers on loopback to play it against."""

import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import httpx

from chartwright.packs import Entry, Pack, Shelf, write_pack
from chartwright.validator import grade, read_chart
from support.pictures import drawn

FORMATS = Path(__file__).parents[1] / "formats"
GRADED_LINK = "island/6/6/h4g5g425j5m3t"

TINY, TINY_ANSWER = drawn("island", "2 # # \n . . .")
TINY_OTHER_ANSWER = ("##.", "#..")
TINY_WRONG_ANSWER = ("##.", "...")
BLOCKS, BLOCKS_ANSWER = drawn("chained-block", "1 . . \n . 2 #")


@cache
def served_pack(*, swapped=False):
    """`swapped` gives the ids `tiny` and `blocks` each other's charts, as a rebuilt pack might."""
    chart = read_chart(GRADED_LINK)
    grading = grade(chart, time_limit=60)
    first, second = ("blocks", "tiny") if swapped else ("tiny", "blocks")
    entries = (
        Entry("graded", chart, grading.answer, grading.grade, grading.effort, grading.steps),
        Entry(first, TINY, TINY_ANSWER, "easy", 1.0, ()),
        Entry(second, BLOCKS, BLOCKS_ANSWER, "easy", 1.0, ()),
    )
    return Pack("trial", "Trial", (Shelf("first", "First shelf", entries),))


def pack_file(folder):
    write_pack(served_pack(), folder / "trial.json")
    return folder / "trial.json"


@dataclass
class Served:
    url: str
    port: int
    process: subprocess.Popen

    def client(self):
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def serving(folder, port=0, packs=(), options=(), program=(sys.executable, "-m", "chartwright.cli")):
    """`chartwright play` as a process, with its data in `folder / "data"`."""
    command = [*program, "play", *(packs or [pack_file(folder)]), "--no-browser"]
    command += ["--port", str(port), "--data", folder / "data", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            address = re.fullmatch(r"Play at (http://127\.0\.0\.1:(\d+)/)\n", process.stdout.readline())
            assert address, process.stderr.read()
            served = Served(address[1], int(address[2]), process)
            with served.client() as client:
                client.get("/api/health")
            yield served
        finally:
            process.kill()


class Player:
    """A client of the API."""

    def __init__(self, client, name=None):
        self.client = client
        self.token = client.post("/api/players", json={"name": name}).json()["token"]

    def ask(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.client.request(method, f"/api/{path}", json=body or None, headers=headers)

    def start(self, chart="tiny", **fields):
        return self.ask("POST", "attempts", chart=chart, **fields).json()["attempt"]

    def finish(self, attempt, answer=TINY_ANSWER, **flags):
        return self.ask("POST", f"attempts/{attempt}/finish", answer=answer, **flags)

    def ranking(self, chart="tiny"):
        return self.ask("GET", f"rankings/{chart}").json()
