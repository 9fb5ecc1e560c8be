import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
from functools import partial

import psutil
import pytest

from chartwright.studio.workbench import pool as pool_module
from chartwright.studio.workbench.pool import JobPool, warm_up
from chartwright.validator import BudgetError, InputError
from support import studio_jobs as jobs
from support.batches import has_ended

pytestmark = pytest.mark.slow

INTERPRETED = "island", 30, 30


def with_pool(story):
    async def told():
        with closing(JobPool()) as pool:
            await asyncio.wait_for(story(pool), 300)

    # Playwright, once started, keeps an event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, told()).result()


async def until(condition):
    while not condition():
        await asyncio.sleep(0.02)


def test_a_stuck_job_holds_up_no_other_and_is_ended_once_dropped():
    async def story(pool):
        stuck = pool.run(jobs.stuck, INTERPRETED)
        process = psutil.Process(await anext(stuck))
        waiting = asyncio.create_task(anext(stuck))
        assert await pool.result(os.getpid) not in (process.pid, os.getpid())
        assert not has_ended(process)
        waiting.cancel()
        await until(lambda: has_ended(process))

    with_pool(story)


def test_a_job_dropped_between_pieces_costs_no_process(monkeypatch):
    monkeypatch.setattr(pool_module, "_SECONDS_FOR_DROPPED_JOB", 120)
    monkeypatch.setattr(pool_module, "_SECONDS_FOR_BUSY_WORKER", 120)
    monkeypatch.setattr(pool_module, "_WORKERS_PER_KERNEL", 1)

    async def story(pool):
        async with aclosing(pool.run(jobs.endless, INTERPRETED)) as pieces:
            first = await anext(pieces)
        async with aclosing(pool.run(jobs.endless, INTERPRETED)) as following:
            assert await anext(following) == first

    with_pool(story)


def test_a_job_dropped_in_a_piece_that_soon_ends_costs_no_process_and_logs_nothing(monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(pool_module, "_SECONDS_FOR_DROPPED_JOB", 120)
    monkeypatch.setattr(pool_module, "_SECONDS_FOR_BUSY_WORKER", 120)
    monkeypatch.setattr(pool_module, "_WORKERS_PER_KERNEL", 1)

    async def story(pool):
        pieces = pool.run(partial(jobs.waiting_for, tmp_path / "go"), INTERPRETED)
        first = await anext(pieces)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(anext(pieces), 0.2)
        (tmp_path / "go").touch()
        async with aclosing(pool.run(jobs.endless, INTERPRETED)) as following:
            assert await anext(following) == first

    with_pool(story)
    assert caplog.text == ""


def test_pieces_come_in_order():
    async def story(pool):
        assert [piece async for piece in pool.run(jobs.sending, INTERPRETED)] == ["first", "last"]

    with_pool(story)


def test_errors_and_deaths_are_reported_and_the_next_job_runs():
    async def story(pool):
        with pytest.raises(InputError, match="refused"):
            await pool.result(jobs.refusing)
        with pytest.raises(BudgetError, match="died"):
            await pool.result(partial(os._exit, 9))
        idle = psutil.Process(await pool.result(os.getpid))
        idle.kill()
        idle.wait(120)
        assert await pool.result(os.getpid) != idle.pid

    with_pool(story)


def test_warming_up_loads_the_verdicts(monkeypatch):
    monkeypatch.delitem(sys.modules, verdicts := "chartwright.studio.workbench.editor.verdicts", raising=False)
    warm_up(INTERPRETED, print)
    assert verdicts in sys.modules


def test_jobs_go_on_while_the_kernel_compiles_and_then_move_to_it(monkeypatch, tmp_path):
    monkeypatch.setattr(pool_module, "warm_up", partial(jobs.compiling_until, tmp_path / "done"))

    async def story(pool):
        async def is_compiled():
            return [piece async for piece in pool.run(jobs.has_compiled, ("island", 6, 6))] == [True]

        assert [await is_compiled() for _ in range(3)] == [False] * 3
        (tmp_path / "done").touch()
        while not await is_compiled():
            await asyncio.sleep(0.05)
        assert await is_compiled()

    with_pool(story)
