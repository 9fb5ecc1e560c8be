"""Real builds, run as a user runs them."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest

from chartwright.packs import read_pack, read_packs, verify
from chartwright.packs.curation import Addition, Curation, write_curation
from chartwright.packs.judging import likenesses
from chartwright.studio import build, curate
from chartwright.studio.build_folder import checkpoint_folder
from chartwright.validator.notations import fingerprint
from support.batches import charts_by_id, has_ended, recipe_text, wait_until
from support.cluster import local_dask

pytestmark = pytest.mark.slow

CHARTS = 16


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    path = tmp_path_factory.mktemp("recipe") / "pack.toml"
    path.write_text(recipe_text(a={"easy": 8, "medium": 2}, b={"easy": 6}), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def undisturbed(recipe, tmp_path_factory):
    out = tmp_path_factory.mktemp("undisturbed")
    build(recipe, out=out)
    return out


def pack_file(out):
    return out / "packs" / "pack.json"


def saved(out):
    return {path: path.stat().st_mtime_ns for path in checkpoint_folder(out).glob("*/*.json")}


@contextmanager
def build_midway(recipe, out, *options):
    """The command in a process group of its own, held still once some charts are saved."""
    command = [sys.executable, "-m", "chartwright.cli", "build", recipe, "--out", out, *options]
    before = len(saved(out))
    with psutil.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", start_new_session=True) as process:
        try:
            wait_until(lambda: len(saved(out)) >= before + 3 or process.poll() is not None)
            process.suspend()
            assert len(saved(out)) < before + CHARTS
            yield process
        finally:
            if process.poll() is None:
                process.kill()


def test_a_build_writes_a_sound_pack_its_report_and_its_player(undisturbed):
    pack = read_pack(pack_file(undisturbed))
    assert [[entry.grade for entry in shelf.entries] for shelf in pack.shelves] == [
        ["easy"] * 8 + ["medium"] * 2,
        ["easy"] * 6,
    ]
    assert verify([pack]).passed
    assert all(shelf.work.tried for shelf in pack.shelves)
    assert {"chartwright", "ortools", "platform"} <= pack.made_with.keys()
    assert (undisturbed / "report" / "index.html").is_file()
    assert (undisturbed / "player" / "index.html").is_file()


def test_after_kill_9_the_workers_end_and_the_next_run_goes_on(recipe, undisturbed, tmp_path):
    with build_midway(recipe, tmp_path, "--jobs", "2") as process:
        workers = process.children()
        process.kill()
    assert len(workers) == 2
    wait_until(lambda: all(map(has_ended, workers)), seconds=30)
    kept = saved(tmp_path)
    build(recipe, out=tmp_path)
    assert kept.items() < saved(tmp_path).items()
    assert pack_file(tmp_path).read_bytes() == pack_file(undisturbed).read_bytes()


def test_two_jobs_with_a_worker_killed_give_the_same_pack(recipe, undisturbed, tmp_path):
    with build_midway(recipe, tmp_path, "--jobs", "2") as process:
        process.children()[0].kill()
        process.resume()
        messages = process.communicate(timeout=300)[1]
    assert process.returncode == 0, messages
    assert pack_file(tmp_path).read_bytes() == pack_file(undisturbed).read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_every_worker_and_damages_no_earlier_output(recipe, undisturbed, jobs):
    def output():
        return {path: path.read_bytes() for path in undisturbed.glob("[!.]*/**/*") if path.is_file()}

    earlier = output()
    with build_midway(recipe, undisturbed, "--jobs", jobs, "--seed", f"9{jobs}") as process:
        workers = process.children()
        assert len(workers) == {"1": 0, "2": 2}[jobs]
        process.send_signal(signal.SIGINT)
        process.resume()
        messages = process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert "charts made so far are kept" in messages
    assert "Traceback" not in messages
    assert all(map(has_ended, workers))
    assert output() == earlier


def test_a_cluster_that_loses_a_worker_gives_the_same_pack(recipe, undisturbed, tmp_path):
    out = tmp_path / "out"
    with local_dask(tmp_path) as dask:
        doomed = dask.start_worker()
        with build_midway(recipe, out, "--scheduler", dask.address) as process:
            doomed.kill()
            process.resume()
            dask.start_worker()
            messages = process.communicate(timeout=300)[1]
    assert process.returncode == 0, messages
    assert pack_file(out).read_bytes() == pack_file(undisturbed).read_bytes()


def test_a_sample_has_its_own_folder_and_a_replaced_pack_is_kept(recipe, undisturbed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (sample,) = build(recipe, sample=True)
    assert len(charts_by_id(sample)) == 3
    assert charts_by_id(sample).items() < charts_by_id(read_pack(pack_file(undisturbed))).items()
    (second,) = build(recipe, sample=True, seed=2)
    assert read_pack(pack_file(tmp_path / "chartwright-sample")) == second != sample
    assert read_pack(tmp_path / "chartwright-sample" / "previous" / "pack.json.1.bak") == sample


def test_next_weeks_batch_repeats_no_chart_and_no_id(recipe, undisturbed, tmp_path):
    build(recipe, out=tmp_path, sample=True, name="week2", avoid=undisturbed)
    old, new = read_packs([pack_file(undisturbed), tmp_path / "packs" / "week2.json"])
    assert len(charts_by_id(new)) == 3
    assert all(likenesses(entry).isdisjoint(likenesses(used)) for entry in new.entries for used in old.entries)


def test_build_and_curate_agree_on_a_curation(recipe, tmp_path):
    out, own = tmp_path / "out", "island/6/6/h4g5g425j5m3t"
    (plain,) = build(recipe, out=out, sample=True)
    dull = next(plain.entries)
    decisions = Curation(rejected=(fingerprint(dull.chart),), added=(Addition(own, "b"),), names={own: "Mine"})
    write_curation(decisions, tmp_path / "curation.json")
    curated = curate(pack_file(out), tmp_path / "curation.json", out=tmp_path / "curated.json")
    build(recipe, out=out, sample=True, curation=tmp_path / "curation.json")
    assert pack_file(out).read_bytes() == (tmp_path / "curated.json").read_bytes()
    assert charts_by_id(curated)[dull.id] != dull.chart
    assert "Mine" in [entry.name for entry in curated.shelves[1].entries]
