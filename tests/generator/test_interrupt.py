import subprocess
import sys

import pytest

# No chart meets these floors, and with no bound on its work the search would go on without end.
ENDLESS_SEARCH = """
import _thread, signal, threading
from chartwright.generator.order import Order
from chartwright.generator.search import loading, making
from chartwright.packs.recipe import Floors

loading.compile_search("island", 10, 10)
making.WORK_PER_SQUARE = 10**12
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.5, _thread.interrupt_main).start()
    making.make_chart(Order("island", 10, 10, "expert", Floors(min_level_steps=70), 1))
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.slow
def test_ctrl_c_stops_the_compiled_search():
    assert subprocess.check_output([sys.executable, "-c", ENDLESS_SEARCH], text=True, timeout=300) == "stopped\n"
