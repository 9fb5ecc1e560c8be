"""The command line."""

import gc
import io
import os
import sys
from contextlib import suppress

__all__ = ["main"]

_INTERRUPTED = 130
_PIPE_CLOSED = 141
_OUR_FAULT = 70


def main() -> None:
    """Run `chartwright`, and turn whatever stops it into a message and an exit code."""
    # Charts and their steps are millions of small objects with hardly any cycles.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        for stream in (sys.stdout, sys.stderr):
            with suppress(io.UnsupportedOperation):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        sys.exit(_PIPE_CLOSED)


def _run() -> None:
    # Imported here so that Ctrl-C during start-up is quiet too.
    from chartwright.validator import ChartwrightError, InputError

    from .app import check_arguments, create_app
    from .printing import complain, flush

    try:
        try:
            check_arguments(sys.argv[1:])
            create_app(sys.argv[1:])(prog_name="chartwright")
        finally:
            flush()
    except ChartwrightError as error:
        complain(str(error))
        sys.exit(2 if isinstance(error, InputError) else 1)
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
        sys.exit(2)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        complain(f"a fault in Chartwright itself: {error!r}. Set PYTHONDEVMODE=1 to see where, and please report it.")
        sys.exit(_OUR_FAULT)
