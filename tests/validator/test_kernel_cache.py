import errno
import importlib.util
import os
import sys

import pytest
from numba.core.dispatcher import _FunctionCompiler

from chartwright.validator.jit import Programs


def doubled(number: int) -> int:
    return 2 * number


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.fixture
def load_afresh(tmp_path, monkeypatch):
    """Loads as a new process would, through the real compiler and cache, a kernel that compiles in a moment."""
    monkeypatch.setenv("CHARTWRIGHT_CACHE", str(tmp_path))

    def load():
        programs = Programs("doubled", 128, [doubled], are_entries=True)
        was_cached = programs.is_cached()
        assert programs.loaded[0].entry(21) == 42
        return "loaded" if was_cached else "compiled"

    return load


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["nbc", "nbi"])
@pytest.mark.parametrize("damage", [lambda data: data[:40], lambda data: b"", flipped], ids=["cut", "empty", "one bit"])
def test_a_damaged_file_in_the_cache_is_compiled_again(load_afresh, tmp_path, suffix, damage):
    assert [load_afresh(), load_afresh()] == ["compiled", "loaded"]
    file = next(tmp_path.rglob(f"*.{suffix}"))
    file.write_bytes(damage(file.read_bytes()))
    assert [load_afresh(), load_afresh()] == ["compiled", "loaded"]


@pytest.fixture
def compilations(monkeypatch):
    """One entry for each time that Numba really compiles."""
    done, compile_core = [], _FunctionCompiler._compile_core
    monkeypatch.setattr(
        _FunctionCompiler, "_compile_core", lambda *all: done.append(all[0].py_func) or compile_core(*all)
    )
    return lambda: done.count(doubled)


@pytest.mark.slow
def test_a_whole_cache_that_cannot_be_written_is_used(load_afresh, compilations, tmp_path, monkeypatch):
    assert (load_afresh(), compilations()) == ("compiled", 1)
    # Modes do not bind root, so the refusal is made where files are opened.
    opened = os.open

    def read_only(path, flags, *rest, **options):
        if str(path).startswith(str(tmp_path)) and flags & (os.O_WRONLY | os.O_RDWR):
            raise PermissionError(errno.EROFS, "Read-only file system")
        return opened(path, flags, *rest, **options)

    monkeypatch.setattr(os, "open", read_only)
    assert (load_afresh(), compilations()) == ("loaded", 1)


@pytest.mark.slow
def test_a_cache_that_cannot_be_made_is_done_without(load_afresh, tmp_path, monkeypatch):
    (tmp_path / "cache").write_text("in the way")
    monkeypatch.setenv("CHARTWRIGHT_CACHE", str(tmp_path / "cache"))
    assert [load_afresh(), load_afresh()] == ["compiled", "compiled"]


def test_the_same_sources_installed_again_share_a_folder_and_edited_ones_do_not(tmp_path, monkeypatch):
    def folder(install, result):
        (tmp_path / install).mkdir()
        (tmp_path / install / "part.py").write_text(f"def part(): return {result}")
        spec = importlib.util.spec_from_file_location("part", tmp_path / install / "part.py")
        monkeypatch.setitem(sys.modules, "part", module := importlib.util.module_from_spec(spec))
        spec.loader.exec_module(module)
        return Programs("part", 128, [module.part]).folder

    assert folder("first", 1) == folder("second", 1) != folder("third", 2)
