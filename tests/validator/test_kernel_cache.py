import errno
import os

import pytest
from numba.core.dispatcher import _FunctionCompiler

from chartwright.validator.jit import folder_for
from chartwright.validator.judges import kernels as loading


def doubled(number: int) -> int:
    return 2 * number


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.fixture
def load_afresh(tmp_path, monkeypatch):
    """Loads as a new process would, through the real compiler and cache, a kernel that compiles in a moment."""
    monkeypatch.setenv("CHARTWRIGHT_CACHE", str(tmp_path))
    monkeypatch.setattr(loading, "_compile", lambda genre, compiler: [compiler.entry(doubled)])
    monkeypatch.setattr(loading, "_loaded", {})
    loading._folder.cache_clear()

    def load():
        messages = []
        assert loading.load("island", 128, messages.append)[0](21) == 42
        loading._loaded.clear()
        return "compiled" if messages else "loaded"

    yield load
    loading._folder.cache_clear()


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["nbc", "nbi"])
@pytest.mark.parametrize("damage", [lambda data: data[:40], lambda data: b"", flipped], ids=["cut", "empty", "one bit"])
def test_a_damaged_file_in_the_cache_is_compiled_again(load_afresh, tmp_path, suffix, damage):
    assert [load_afresh(), load_afresh()] == ["compiled", "loaded"]
    file = next(tmp_path.rglob(f"*.{suffix}"))
    file.write_bytes(damage(file.read_bytes()))
    assert not loading.is_compiled("island", 128)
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


def test_the_same_sources_installed_again_share_a_folder_and_edited_ones_do_not(tmp_path):
    def folder(install, text):
        (tmp_path / install).mkdir()
        (tmp_path / install / "kernel.py").write_text(text)
        return folder_for("island-128", [tmp_path / install / "kernel.py"])

    assert folder("first", "A = 1") == folder("second", "A = 1") != folder("third", "A = 2")
