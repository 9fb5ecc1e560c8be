import subprocess
import sys

import pytest

# No layout meets these floors, and with no bound on its work CP-SAT would look for one without end.
ENDLESS_LAYOUT = """
import _thread, signal, threading
from random import Random
from chartwright.generator.drafts import Search
from chartwright.generator.genres import cpsat
from chartwright.generator.genres.island.patterns import island
from chartwright.packs.floors import Floors
from chartwright.packs.theme import Theme
from chartwright.validator.reasoning.frame import Frame

cpsat.WORK = 1e9
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(1, _thread.interrupt_main).start()
    island(Search("island", Frame(20, 20), Floors(max_filled=0.45, dead_area=2), Theme(), Random(1)), 0)
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.slow
def test_ctrl_c_stops_the_search_for_a_layout():
    assert subprocess.check_output([sys.executable, "-c", ENDLESS_LAYOUT], text=True, timeout=60) == "stopped\n"
