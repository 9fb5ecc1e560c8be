import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from chartwright.generator.batches import cluster, open_workers, slots_of
from chartwright.validator import BudgetError, InputError
from support.batches import endless, filled, one_of_forty, small_recipe, varied, wait_until
from support.cluster import local_dask
from support.data import ROOT

RECIPE = small_recipe(a={"easy": 12, "hard": 12})
ORDER = slots_of(RECIPE)[0].order(0)

# Dask runs a --preload script in the worker as it starts.
ON_ANOTHER_PLATFORM = "import platform\nplatform.machine = lambda: 'abacus'\n"
WITHOUT_CHARTWRIGHT = "import sys\nsys.modules['chartwright'] = None\n"
WITH_ANOTHER_VERSION = "from chartwright.generator.provenance import provenance\nprovenance()['chartwright'] = '0.0'\n"


@pytest.fixture
def dask(tmp_path):
    with local_dask(tmp_path) as started:
        yield started


@pytest.mark.slow
def test_a_batch_waits_for_workers_and_gives_the_same_packs(dask, capsys):
    with ThreadPoolExecutor() as threads:
        pack = threads.submit(filled, RECIPE, one_of_forty, scheduler=dask.address)
        wait_until(lambda: pack.done() or "Waiting for workers" in capsys.readouterr().err)
        dask.start_worker()
        assert pack.result(timeout=120) == filled(RECIPE, one_of_forty)


@pytest.mark.slow
@pytest.mark.parametrize("preload", [WITHOUT_CHARTWRIGHT, WITH_ANOTHER_VERSION], ids=["without", "another version"])
def test_a_scheduler_needs_no_chartwright_of_its_own(tmp_path, preload):
    (tmp_path / "other.py").write_text(preload, encoding="utf-8")
    with local_dask(tmp_path, "--preload", tmp_path / "other.py") as dask:
        dask.start_worker()
        assert filled(RECIPE, scheduler=dask.address) == filled(RECIPE)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preload", "cause"),
    [(WITHOUT_CHARTWRIGHT, "cannot run Chartwright"), (ON_ANOTHER_PLATFORM, r".* platform \w+ abacus, not")],
    ids=["without", "another platform"],
)
def test_an_unfit_worker_is_refused_by_name_whenever_it_joins(dask, tmp_path, preload, cause):
    (tmp_path / "other.py").write_text(preload, encoding="utf-8")
    refusal = rf"the worker tcp://127\.0\.0\.1:\d+ {cause}"
    with open_workers(1, print, dask.address, varied) as workers:
        dask.start_worker("--preload", tmp_path / "other.py")
        workers.start(ORDER)
        with pytest.raises(InputError, match=refusal):
            workers.next_finished()
    with pytest.raises(InputError, match=refusal), open_workers(1, print, dask.address, varied):
        pass


@pytest.mark.slow
def test_the_documented_and_suggested_commands_listen_only_at_the_addresses_that_they_name(tmp_path):
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))

    def options(text, command):
        """With loopback for the machine's own address, any free port, and one worker."""
        words = re.search(rf"dask {command}(?: tcp:\S+)? (--[^#\n]*)", text)[1]
        assert "--host" in words
        assert "--dashboard-address" in words
        return re.sub(r"--host \S+", "--host 127.0.0.1", words).replace(":8787", ":0").replace("-1", "1").split()

    said, worker = [], options(manual, "worker")
    with local_dask(tmp_path, scheduler=options(manual, "scheduler"), worker=worker) as dask:
        with open_workers(1, said.append, dask.address, varied):
            assert options(said[0], "worker") == worker
        nanny = psutil.Process(dask.start_worker().pid)
        processes = psutil.Process(dask.scheduler.pid), nanny, *nanny.children()
        hosts = [
            each.laddr.ip for process in processes for each in process.net_connections() if each.status == "LISTEN"
        ]
    assert len(hosts) >= 4
    assert set(hosts) == {"127.0.0.1"}


@pytest.mark.slow
def test_a_lost_scheduler_ends_the_batch(dask, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 3)
    with open_workers(1, print, dask.address, endless) as workers:
        workers.start(ORDER)
        dask.scheduler.kill()
        with pytest.raises(BudgetError, match=r"scheduler at .* was lost"):
            workers.next_finished()


@pytest.mark.slow
def test_an_address_where_nothing_answers_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="no Dask scheduler answers"):
            filled(RECIPE, scheduler=f"127.0.0.1:{deaf.getsockname()[1]}")


def test_without_the_extra_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"chartwright\[cluster\]"):
        filled(RECIPE, scheduler="unused")
