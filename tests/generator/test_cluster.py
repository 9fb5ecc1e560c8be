import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from chartwright.generator.batches import cluster
from chartwright.generator.batches.slots import slots_of
from chartwright.generator.batches.workers import open_workers
from chartwright.validator import BudgetError, InputError
from support.batches import endless, filled, one_of_forty, small_recipe, varied, wait_until
from support.cluster import local_dask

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
@pytest.mark.parametrize(
    ("preload", "cause"),
    [(WITHOUT_CHARTWRIGHT, "cannot run Chartwright"), (WITH_ANOTHER_VERSION, r".* chartwright 0\.0, not")],
    ids=["without", "another version"],
)
def test_an_unfit_scheduler_is_refused_by_name(tmp_path, preload, cause):
    (tmp_path / "other.py").write_text(preload, encoding="utf-8")
    with (
        local_dask(tmp_path, "--preload", tmp_path / "other.py") as dask,
        pytest.raises(InputError, match=f"the scheduler {dask.address} {cause}"),
        open_workers(1, print, dask.address, varied),
    ):
        pass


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
def test_the_command_suggested_for_a_worker_names_both_of_its_addresses(dask):
    said = []
    with open_workers(1, said.append, dask.address, varied):
        assert re.search(r"dask worker .* --host \S+ --dashboard-address 127\.0\.0\.1:0", said[0])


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
