import pytest

from chartwright.validator.kernel import loading
from chartwright.validator.kernel.compiler import entry


def doubled(number: int) -> int:
    return 2 * number


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.fixture
def load_afresh(tmp_path, monkeypatch):
    """Loads as a new process would, through the real compiler and cache, a kernel that compiles in a moment."""
    monkeypatch.setenv("CHARTWRIGHT_CACHE", str(tmp_path))
    monkeypatch.setattr(loading, "_compile", lambda genre, bits, folder: [entry(doubled, bits, folder)])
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
