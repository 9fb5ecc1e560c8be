"""Points Numba's cache at one folder, whose name already vouches for the sources."""

# Numba has no usable annotations.
# mypy: allow-subclassing-any

from collections.abc import Callable
from pathlib import Path
from typing import Any

from numba.core.caching import CompileResultCacheImpl, FunctionCache, UserProvidedCacheLocator


def cache_in(folder: Path, function: Callable[..., Any]) -> Any:
    """Numba's own would miss after a move or a new install, and would pass over a folder that it cannot write."""

    class Locator(UserProvidedCacheLocator):
        from_function = classmethod(lambda cls, *arguments: cls(*arguments))

        def get_cache_path(self) -> str:
            return str(folder)

        def get_source_stamp(self) -> None:
            return None

    class Files(CompileResultCacheImpl):
        _locator_classes = (Locator,)

    class Cache(FunctionCache):
        _impl_class = Files

    return Cache(function)
