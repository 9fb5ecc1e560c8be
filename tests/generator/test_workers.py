import os
import subprocess
import sys

import psutil
import pytest

from chartwright.validator import BudgetError, InputError
from support.batches import dying_always, dying_once, faulty, filled, has_ended, one_of_forty, small_recipe, wait_until
from support.data import ROOT

RECIPE = small_recipe(a={"easy": 12, "hard": 12})

UNGUARDED_SCRIPT = """
from support.batches import endless, filled, small_recipe
filled(small_recipe(a={"easy": 9}), endless, jobs=2)
"""


@pytest.mark.slow
def test_the_packs_are_the_same_for_any_number_of_jobs():
    before = psutil.Process().children()
    assert filled(RECIPE, one_of_forty, jobs=3) == filled(RECIPE, one_of_forty)
    assert psutil.Process().children() == before


@pytest.mark.slow
def test_a_dead_worker_changes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("DEATH_FILE", str(tmp_path / "died"))
    assert filled(RECIPE, dying_once, jobs=2) == filled(RECIPE)
    assert "died. Another takes over" in capsys.readouterr().err


@pytest.mark.slow
def test_a_chart_that_kills_every_worker_ends_the_batch():
    with pytest.raises(BudgetError, match=r"3 workers in turn died .* exit code 9"):
        filled(small_recipe(a={"easy": 1}), dying_always, jobs=2)


@pytest.mark.slow
def test_a_workers_messages_and_errors_reach_the_parent(capsys):
    with pytest.raises(ZeroDivisionError, match="a fault in the search"):
        filled(RECIPE, faulty, jobs=2)
    assert capsys.readouterr().err == "About to fail.\n"


@pytest.mark.slow
def test_busy_workers_end_when_their_parent_is_killed(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED_SCRIPT, encoding="utf-8")
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "tests")}
    with subprocess.Popen([sys.executable, tmp_path / "script.py"], stderr=subprocess.PIPE, env=environment) as parent:
        try:
            workers = [psutil.Process(int(parent.stderr.readline())) for _ in range(2)]
            assert workers[0].environ()["OPENBLAS_NUM_THREADS"] == "1"
        finally:
            parent.kill()
    wait_until(lambda: all(map(has_ended, workers)), seconds=30)


@pytest.mark.parametrize(("jobs", "cause"), [(0, "a whole number from 1"), ("2", "a whole number")])
def test_an_unfit_number_of_jobs_is_refused(jobs, cause):
    with pytest.raises(InputError, match=f"jobs must be {cause}"):
        filled(RECIPE, jobs=jobs)
