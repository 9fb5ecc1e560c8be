"""Load on `chartwright play`: many players at once, and a ranking's speed as it grows.

    python scripts/load_test.py [PACK] [--players 200] [--attempts 100000]

It starts its own servers on loopback, with scratch data, and talks to nothing else. It exits with 1 on any error, any
lost finish, or a ranking that reads more than twice as slowly with ten times the attempts.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Barrier
from typing import Any

from chartwright.packs import Entry, read_pack
from chartwright.player.database import DATABASE_NAME, open_for_writing
from chartwright.player.server import attempts, list_entries, players
from chartwright.player.server.bodies import Answered
from chartwright.validator.notations import fingerprint

CHARTS_EACH = 5
READS = 250
TIMEOUT = 60
MAX_PLAYERS = 300
"""As many as one address may register in a minute."""

Timings = defaultdict[str, list[float]]


class Client:
    """One player's connection. Any answer but a success raises."""

    def __init__(self, port: int, timings: Timings, token: str = "") -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT)
        self.timings = timings
        self.token = token

    def ask(self, label: str, path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        data = None if body is None else json.dumps(body).encode()
        began = time.perf_counter()
        self.connection.request("POST" if data else "GET", f"/api/{path}", data, headers)
        response = self.connection.getresponse()
        text = response.read()
        self.timings[label].append(1000 * (time.perf_counter() - began))
        if response.status >= 300:
            raise RuntimeError(f"{label}: {response.status} {text!r}")
        return json.loads(text or "null")


@contextmanager
def server(pack: str, data: Path) -> Iterator[int]:
    """A server's port. It is killed outright afterwards, so only what reached the disk is counted."""
    command = [sys.executable, "-m", "chartwright.cli", "play", pack, "--port", "0", "--no-browser", "--data"]
    with subprocess.Popen([*command, str(data)], stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert process.stdout is not None
            address = re.search(r":(\d+)/", process.stdout.readline())
            if address is None:
                sys.exit("The server did not start.")
            yield int(address[1])
        finally:
            process.kill()


def play(client: Client, entries: list[Entry]) -> None:
    """The requests of the real player, with no time to think between them."""
    client.token = client.ask("register", "players", {"name": "Load"})["token"]
    for entry in entries:
        chart, key = fingerprint(entry.chart), f"{client.token[:20]}-{entries.index(entry)}"
        attempt = client.ask("start", "attempts", {"chart": entry.id, "fingerprint": chart, "key": key})["attempt"]
        if not client.ask("finish", f"attempts/{attempt}/finish", {"answer": entry.answer})["ranked"]:
            raise RuntimeError("a first finish did not rank")
        moves = [{"at": at, "kind": "mark", "filled": [at]} for at in range(entry.chart.width * entry.chart.height)]
        record = {"key": key, "revision": 1, "tester": "load-test", "fingerprint": chart, "device": "unknown"}
        outcome = {"milliseconds": len(moves), "solved": True, "aided": False, "practice": False, "moves": moves}
        client.ask("playtest", "playtests", record | outcome)
        client.ask("ranking", f"rankings/{entry.id}?limit=5")


def idle(client: Client) -> None:
    for _ in range(4 * CHARTS_EACH):
        client.ask("empty route", "health")


def all_at_once(clients: list[Client], work: Callable[[Client], None]) -> list[BaseException]:
    gate = Barrier(len(clients), timeout=TIMEOUT)

    def run(client: Client) -> None:
        with closing(client.connection):
            gate.wait()
            work(client)

    with ThreadPoolExecutor(len(clients)) as pool:
        futures = [pool.submit(run, client) for client in clients]
    return [error for future in futures if (error := future.exception())]


def crowd(pack: str, entries: list[Entry], count: int, data: Path) -> bool:
    timings: Timings = defaultdict(list)
    with server(pack, data) as port:
        Client(port, defaultdict(list)).ask("ready", "health")
        clients = [Client(port, timings) for _ in range(count)]
        errors = all_at_once(clients, lambda client: play(client, entries)) + all_at_once(clients, idle)
    lost = count * len(entries) - len(list_entries(data))
    print(f"{count} players at once, {len(entries)} charts each: {len(errors)} errors, {lost} lost finishes")
    if errors:
        print(f"The first error: {errors[0]!r}")
        return False
    slowest = {label: statistics.quantiles(times, n=20, method="inclusive")[-1] for label, times in timings.items()}
    print(f"{'Request':<12} {'Count':>6} {'Median ms':>10} {'p95 ms':>8} {'p95 ÷ empty':>12}")
    for label, times in timings.items():
        ratio = slowest[label] / slowest["empty route"]
        print(f"{label:<12} {len(times):>6} {statistics.median(times):>10.1f} {slowest[label]:>8.1f} {ratio:>12.2f}")
    return not lost


def fill(data: Path, entry: Entry, count: int) -> str:
    """Ranks `count` players on one chart, the worst case. Returns the token of one who is far down the ranking."""
    draw, chart = random.Random(1), fingerprint(entry.chart)
    with closing(open_for_writing(data / DATABASE_NAME)) as database, database:
        database.execute("BEGIN")
        for player in range(1, count + 1):
            token = players.register(database, f"Player {player}")
            milliseconds = round(draw.lognormvariate(12, 0.7)) if player < count else 300_000
            attempt = attempts.start(database, player, entry.id, chart, None, 0)
            attempts.finish(database, attempt, milliseconds, Answered(answer=[]))
    return token


def growth(pack: str, entry: Entry, count: int, scratch: Path) -> bool:
    sizes = count // 10, count
    tokens = [fill(scratch / str(size), entry, size) for size in sizes]
    timings: Timings = defaultdict(list)
    with server(pack, scratch / str(sizes[0])) as small, server(pack, scratch / str(sizes[1])) as large:
        clients = Client(small, timings, tokens[0]), Client(large, timings, tokens[1])
        # In turns, so that whatever else the machine is doing falls on both alike.
        for _ in range(READS):
            for size, client in zip(sizes, clients, strict=True):
                if client.ask(str(size), f"rankings/{entry.id}?limit=5")["total"] != size:
                    raise RuntimeError("the ranking's total is wrong")
    few, many = (statistics.median(timings[str(size)]) for size in sizes)
    print(
        f"Reading a ranking and one's own place: {few:.2f} ms with {sizes[0]:,} attempts, "
        f"{many:.2f} ms with {sizes[1]:,} ({many / few:.2f} times)"
    )
    return many <= 2 * few


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pack", nargs="?", default="island")
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--attempts", type=int, default=100_000)
    options = parser.parse_args()
    if not (2 <= options.players <= MAX_PLAYERS and 10 <= options.attempts <= 1_000_000):
        parser.error(f"--players runs from 2 to {MAX_PLAYERS}, and --attempts from 10 to 1000000")
    entries = list(read_pack(options.pack).entries)[-CHARTS_EACH:]
    with TemporaryDirectory() as scratch:
        coped = crowd(options.pack, entries, options.players, Path(scratch) / "crowd")
        scaled = growth(options.pack, entries[0], options.attempts, Path(scratch))
    sys.exit(0 if coped and scaled else 1)


if __name__ == "__main__":
    main()
