"""Jobs for tests of the studio's workers, which must be able to import them."""

import os
import time

from chartwright.storage import InputError
from chartwright.studio.workbench.jobs import send_piece

_compiled = []


def stuck():
    yield os.getpid()
    time.sleep(3600)


def waiting_for(path):
    yield os.getpid()
    while not path.exists():
        time.sleep(0.02)
    raise InputError("nobody is listening")


def refusing():
    raise InputError("refused")


def compiling_until(path, size, notify):
    while not path.exists():
        time.sleep(0.02)
    _compiled.append(size)


def has_compiled():
    yield bool(_compiled)


def sending():
    send_piece("on the way")
    yield "first"
    send_piece("at the end")
