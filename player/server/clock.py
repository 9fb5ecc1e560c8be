"""The clock that times attempts."""

import sys
import time


class SteadyClock:
    """Milliseconds since 1970, so that an attempt outlasts a restart. Setting the system clock does not move it."""

    def __init__(self) -> None:
        self._origin = time.time_ns() - _steady_nanoseconds()

    def __call__(self) -> int:
        return (self._origin + _steady_nanoseconds()) // 1_000_000


def _steady_nanoseconds() -> int:
    # Except on Windows, `monotonic` stands still while the machine sleeps, which would be free thinking time.
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":  # noqa: RET505 (mypy skips only the branches of other platforms)
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC)
    else:
        return time.monotonic_ns()
