"""Has Numba build an entry and all that it calls as one program.

Left alone, Numba optimises each function to machine code, and then again inside each of its callers.
"""

# Numba and llvmlite have no usable annotations.
# mypy: allow-subclassing-any

from types import SimpleNamespace
from typing import Any

from llvmlite import binding, ir
from numba.core import cgutils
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
        self.add_ir_module(_plain_reference_counts(self._codegen._create_empty_module("counts")))
        # LLVM may change how a function is called only if nothing outside can call it.
        for function in self._final_module.functions:
            shared = function.linkage == binding.Linkage.linkonce_odr or function.name in ("NRT_incref", "NRT_decref")
            if shared and not function.is_declaration:
                function.linkage = binding.Linkage.internal
        super()._optimize_final_module()


def _plain_reference_counts(module: Any) -> Any:
    """Numba's own are atomic, and took a third of the kernel's time. No list of ours is seen by two threads."""
    signature = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t])
    release = ir.Function(module, signature, "NRT_MemInfo_call_dtor")
    for name, change in (("NRT_incref", 1), ("NRT_decref", -1)):
        function = ir.Function(module, signature, name)
        builder, (owner,) = ir.IRBuilder(function.append_basic_block()), function.args
        with builder.if_then(cgutils.is_not_null(builder, owner)):
            place = builder.bitcast(owner, cgutils.intp_t.as_pointer())
            count = builder.add(builder.load(place), cgutils.intp_t(change))
            builder.store(count, place)
            if change < 0:
                with builder.if_then(cgutils.is_null(builder, count), likely=False):
                    builder.call(release, [owner])
        builder.ret_void()
    return module


class AsPart(Compiler):
    library_class: Any = _Part

    def __init__(self, typing: Any, target: Any, _: Any, *rest: Any) -> None:
        library = self.library_class(target.codegen(), "kernel")
        library.enable_object_caching()
        super().__init__(typing, target, library, *rest)


class AsProgram(AsPart):
    library_class = _Program
