import json
import subprocess
import sys

import pytest

from chartwright.validator import read_chart
from chartwright.validator.judges import kernels as loading
from chartwright.validator.judges import prepare_for
from chartwright.validator.kernel import EASY, HARD, squares
from chartwright.validator.kernel.claims import SUPPOSING
from support.data import VERDICTS
from support.kernel import solver_for

EASY_CHART = "island/6/6/h4g5g425j5m3t"
# Each takes long to compile, so the wide ones are shared out: every width, and each genre at two.
KERNELS = [("island", 128), ("chained-block", 128), ("island", 256), ("chained-block", 512)]


def work_on(solver):
    """Something of each of the kernel's entries."""
    ladder, start = solver.ladder, solver.start
    stall = solver.settle(start, EASY) or start
    corner = sum(list(squares(solver.undecided(stall)))[-6:])
    return (
        solver.findings(stall, ladder.up_to[HARD]),
        solver.findings(stall, ladder.up_to[HARD] | SUPPOSING | 1 << ladder.either_way, corner),
        solver.settle(start, HARD, most_tried=12),
        solver.kernel.search(solver.board, *start, ladder.cheap, ladder.searching, 3),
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
from chartwright.validator.deduction import compile_kernel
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
from chartwright.generator.candidates import Candidate
from chartwright.validator import read_chart
from chartwright.validator.deduction import compile_kernel
compile_kernel("island", 6, 6)
solver = Candidate(read_chart({EASY_CHART!r}), 0).solver
signal.signal(signal.SIGINT, signal.default_int_handler)
for _ in range(20):
    try:
        threading.Timer(0.005, _thread.interrupt_main).start()
        while solver.findings(solver.start, 1 << solver.ladder.either_way | solver.ladder.up_to[-1]):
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


@pytest.fixture
def compilations(tmp_path, monkeypatch):
    """An empty cache, and the folder that each compilation is asked to use."""
    folders = []
    monkeypatch.setenv("CHARTWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(loading, "_loaded", {})
    monkeypatch.setattr(
        loading, "_compile", lambda genre, compiler: folders.append(compiler.folder) or loading.interpreted(genre)
    )
    loading._folder.cache_clear()
    yield folders
    loading._folder.cache_clear()


def test_only_a_long_list_is_worth_compiling_for_and_the_user_is_told(compilations):
    messages = []
    prepare_for([read_chart(EASY_CHART)] * 39, messages.append)
    assert (compilations, messages) == ([], [])
    prepare_for([read_chart(EASY_CHART)] * 40, messages.append)
    assert len(compilations) == 1
    assert messages[0].startswith("Compiling the Island kernel")


def test_a_cache_that_cannot_be_written_is_done_without(compilations, tmp_path):
    (tmp_path / "cache").write_text("in the way")
    loading.load("island", 128)
    assert compilations == [None]
