"""Has Numba build an entry and all that it calls as one program.

Left alone, Numba optimises each function to machine code, and then again inside each of its callers.
"""

# Numba and llvmlite have no usable annotations.
# mypy: allow-subclassing-any

from types import SimpleNamespace
from typing import Any

from llvmlite import binding
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Part(JITCodeLibrary):
    """Only ever linked into others, so it needs no machine code of its own."""

    codegen = SimpleNamespace(set_env=lambda *_: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Program(JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        # LLVM may change how a function is called only if nothing outside can call it.
        for function in self._final_module.functions:
            if function.linkage == binding.Linkage.linkonce_odr and not function.is_declaration:
                function.linkage = binding.Linkage.internal
        super()._optimize_final_module()


class AsPart(Compiler):
    library_class: Any = _Part

    def __init__(self, typing: Any, target: Any, _: Any, *rest: Any) -> None:
        library = self.library_class(target.codegen(), "kernel")
        library.enable_object_caching()
        super().__init__(typing, target, library, *rest)


class AsProgram(AsPart):
    library_class = _Program
