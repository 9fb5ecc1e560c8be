import json
import subprocess
import sys

import pytest

from chartwright.validator import read_chart
from chartwright.validator.judges import kernels as loading
from chartwright.validator.judges import prepare_for
from chartwright.validator.kernel import EASY, HARD, SUPPOSING, settled, squares
from support.data import VERDICTS
from support.kernel import solver_for

EASY_CHART = "island/6/6/h4g5g425j5m3t"
# Each takes long to compile, so the wide ones are shared out: every width, and each genre at two.
KERNELS = [("island", 128), ("chained-block", 128), ("island", 256), ("chained-block", 512)]


def work_on(solver):
    """Something of each of the kernel's entries."""
    tiers, reasoner, either_way = solver.ladder.tiers, solver.reasoner, 1 << solver.ladder.either_way
    stall = settled(reasoner, solver.start, tiers.up_to[EASY])
    corner, pending = sum(list(squares(solver.undecided(stall)))[-6:]), []
    return (
        solver.findings(stall, tiers.up_to[HARD]),
        solver.findings(stall, tiers.up_to[HARD] | SUPPOSING, corner),
        solver.findings(stall, either_way, corner),
        settled(reasoner, solver.start, tiers.up_to[HARD]),
        reasoner.kernel.search(reasoner.marked, solver.start, tiers.cheap, tiers.searching, 6, pending),
        pending,
    )


@pytest.mark.slow
@pytest.mark.parametrize(("genre", "bits"), KERNELS)
def test_compiled_and_interpreted_kernels_agree(genre, bits):
    charts = [chart for row in VERDICTS if (chart := read_chart(row["link"])).genre == genre]
    fitting = [chart for chart in charts if loading.bit_width(chart.width, chart.height) <= bits]
    # Pushed to the far corner of the largest board of this width, a chart also uses the highest bits.
    side = {128: 10, 256: 15, 512: 20}[bits]
    shifted = [
        type(chart)(
            genre, side, side, [((y + side - chart.height, x + side - chart.width), n) for (y, x), n in chart.clues]
        )
        for chart in fitting[:5]
    ]
    unknown = [type(chart)(genre, 6, 6, [(chart.clues[0].square, None), *chart.clues[1:]]) for chart in charts[:4]]
    for chart in fitting[-9:] + shifted + unknown:
        assert work_on(solver_for(chart, loading.load(genre, bits))) == work_on(solver_for(chart)), chart


@pytest.mark.slow
@pytest.mark.parametrize("link", [EASY_CHART, "chainedb/6/6/n4n1i4l3g4k"])
def test_a_kernel_from_the_cache_is_not_compiled_again_and_grades_alike(link):
    loading.load(read_chart(link).genre, 128)
    program = f"""
import json
from numba.core import event
from chartwright.validator import grade, read_chart
from chartwright.validator.judges import compile_kernel
chart = read_chart({link!r})
interpreted = grade(chart)
with event.install_recorder("numba:compile") as recorder:
    compile_kernel(chart.genre, 6, 6, print)
print(json.dumps([len(recorder.buffer), grade(chart) == interpreted]))
"""
    assert json.loads(subprocess.check_output([sys.executable, "-c", program])) == [0, True]


@pytest.mark.slow
def test_ctrl_c_during_a_call_into_the_kernel_is_no_crash():
    program = f"""
import _thread, signal, threading
from chartwright.generator.quality import solver_of
from chartwright.validator import read_chart
from chartwright.validator.judges import compile_kernel
compile_kernel("island", 6, 6)
solver = solver_of(read_chart({EASY_CHART!r}))
signal.signal(signal.SIGINT, signal.default_int_handler)
for _ in range(20):
    try:
        threading.Timer(0.005, _thread.interrupt_main).start()
        while solver.findings(solver.start, 1 << solver.ladder.either_way | solver.ladder.tiers.up_to[-1]):
            pass
    except KeyboardInterrupt:
        print("stopped")
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["stopped"] * 20


def test_grading_one_chart_loads_neither_the_compiler_nor_cp_sat(tmp_path, monkeypatch):
    monkeypatch.setenv("CHARTWRIGHT_CACHE", str(tmp_path))
    program = f"""
import sys
from chartwright.validator import grade, read_chart
print(grade(read_chart({EASY_CHART!r})).grade, "numba" in sys.modules, "ortools" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["easy", "False", "False"]


def test_only_a_long_list_is_worth_compiling_for(monkeypatch):
    loaded = []
    monkeypatch.setattr(loading, "is_compiled", lambda genre, bits: False)
    monkeypatch.setattr(loading, "load", lambda genre, bits, notify: loaded.append((genre, bits)))
    prepare_for([read_chart(EASY_CHART)] * 39)
    assert loaded == []
    prepare_for([read_chart(EASY_CHART)] * 40)
    assert loaded == [("island", 128)]
