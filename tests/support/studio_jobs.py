"""Jobs for tests of the studio's workers, which must be able to import them."""

import os
import time

from chartwright.storage import InputError

_compiled = []


def pieces_of(job, *arguments):
    job(*arguments, (pieces := []).append)
    return list(filter(None, pieces))


def stuck(send):
    send(os.getpid())
    time.sleep(3600)


def endless(send):
    send(os.getpid())
    while True:
        time.sleep(0.02)
        send(None)


def waiting_for(path, send):
    send(os.getpid())
    while not path.exists():
        time.sleep(0.02)
    raise InputError("nobody is listening")


def refusing():
    raise InputError("refused")


def compiling_until(path, size, notify):
    while not path.exists():
        time.sleep(0.02)
    _compiled.append(size)


def has_compiled(send):
    send(bool(_compiled))


def sending(send):
    for piece in ("first", None, "last"):
        send(piece)
