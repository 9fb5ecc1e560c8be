"""Lets Numba compile code written on Python ints as code on bitboards of a fixed width.

`masks.py` gives the rules that compiled code must keep.
"""

# Numba and llvmlite have no usable annotations.
# mypy: allow-subclassing-any, allow-untyped-decorators

import operator
import sys
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typeconv import Conversion
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import (
    NativeValue,
    box,
    intrinsic,
    lower_builtin,
    lower_cast,
    models,
    overload_method,
    register_model,
    unbox,
)

WORD = ir.IntType(64)
C_INT = ir.IntType(32)


class Bits(types.Type):
    """An unsigned integer of `width` bits, a multiple of 64."""

    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Bits{width}")

    def can_convert_from(self, context: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, types.Integer) else None


@register_model(Bits)
class BitsModel(models.PrimitiveModel):
    """A wide integer in registers, and words in memory, where lists promise only word alignment."""

    def __init__(self, manager: Any, bits: Bits) -> None:
        super().__init__(manager, bits, ir.IntType(bits.width))
        self.words = bits.width // 64

    def get_data_type(self) -> Any:
        return ir.ArrayType(WORD, self.words)

    def as_data(self, builder: Any, value: Any) -> Any:
        slot = cgutils.alloca_once_value(builder, value)
        return builder.load(builder.bitcast(slot, self.get_data_type().as_pointer()))

    def from_data(self, builder: Any, value: Any) -> Any:
        slot = cgutils.alloca_once(builder, self.be_type)
        builder.store(value, builder.bitcast(slot, value.type.as_pointer()))
        return builder.load(slot)


@lower_cast(types.Integer, Bits)
@lower_cast(types.IntegerLiteral, Bits)
def _widen(context: Any, builder: Any, source: Any, bits: Bits, value: Any) -> Any:
    if isinstance(source, types.IntegerLiteral):
        return ir.IntType(bits.width)(source.literal_value)
    return (builder.sext if source.signed else builder.zext)(value, ir.IntType(bits.width))


@lower_cast(Bits, types.Boolean)
def _is_not_empty(context: Any, builder: Any, bits: Bits, target: Any, value: Any) -> Any:
    return builder.icmp_unsigned("!=", value, value.type(0))


def call_python(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), arguments)


def _byte_array(c: Any, slot: Any, bits: Bits) -> tuple[Any, ...]:
    """As CPython's converters take it: the address, the size, whether little-endian, and whether signed."""
    start = c.builder.bitcast(slot, cgutils.voidptr_t)
    return start, c.pyapi.py_ssize_t(bits.width // 8), C_INT(int(sys.byteorder == "little")), C_INT(0)


@unbox(Bits)
def _from_python(bits: Bits, number: Any, c: Any) -> Any:
    """Raises OverflowError for a negative or oversized int. Going through `int.to_bytes` is ten times slower."""
    slot = cgutils.alloca_once_value(c.builder, ir.IntType(bits.width)(0))
    failed = cgutils.alloca_once_value(c.builder, cgutils.true_bit)
    checked = call_python(c.builder, "PyNumber_Index", c.pyapi.pyobj, number)
    with c.builder.if_then(cgutils.is_not_null(c.builder, checked)):
        raising = [C_INT(1)] if sys.version_info >= (3, 13) else []
        status = call_python(c.builder, "_PyLong_AsByteArray", C_INT, checked, *_byte_array(c, slot, bits), *raising)
        c.builder.store(cgutils.is_not_null(c.builder, status), failed)
        c.pyapi.decref(checked)
    return NativeValue(c.builder.load(slot), is_error=c.builder.load(failed))


@box(Bits)
def _to_python(bits: Bits, value: Any, c: Any) -> Any:
    slot = cgutils.alloca_once_value(c.builder, value)
    return call_python(c.builder, "_PyLong_FromByteArray", c.pyapi.pyobj, *_byte_array(c, slot, bits))


def _shift(builder: Any, value: Any, amount: Any, *, left: bool) -> Any:
    """LLVM shifts a wide integer through memory, so a shift of less than a word is spelled out word by word."""
    wide = value.type
    any_shift = (builder.shl if left else builder.lshr)(value, amount)
    funnel = builder.module.declare_intrinsic(
        "llvm.fshl" if left else "llvm.fshr", [WORD], ir.FunctionType(WORD, [WORD] * 3)
    )
    starts = range(0, wide.width, WORD.width)
    words = [builder.trunc(builder.lshr(value, wide(start)), WORD) for start in starts]
    words = [WORD(0), *words] if left else [*words, WORD(0)]
    short_shift = wide(0)
    for start, (low, high) in zip(starts, pairwise(words), strict=True):
        word = builder.call(funnel, [high, low, builder.trunc(amount, WORD)])
        short_shift = builder.or_(short_shift, builder.shl(builder.zext(word, wide), wide(start)))
    return builder.select(builder.icmp_unsigned("<", amount, wide(WORD.width)), short_shift, any_shift)


def _define(operation: Any, arity: int, emit: Callable[..., Any], result: Any = None) -> None:
    """Define an operator on bitboards, where either operand may be a small int."""

    class Template(AbstractTemplate):
        def generic(self, operands: tuple[Any, ...], keywords: Any) -> Any:
            widths = [operand for operand in operands if isinstance(operand, Bits)]
            if widths and len(operands) == arity and all(isinstance(o, Bits | types.Integer) for o in operands):
                return (result or widths[0])(*[widths[0]] * arity)
            return None

    infer_global(operation)(Template)
    lower_builtin(operation, *[Bits] * arity)(lambda context, builder, signature, values: emit(builder, *values))


for _plain, _in_place, _emit in (
    (operator.and_, operator.iand, ir.IRBuilder.and_),
    (operator.or_, operator.ior, ir.IRBuilder.or_),
    (operator.xor, operator.ixor, ir.IRBuilder.xor),
    (operator.lshift, operator.ilshift, partial(_shift, left=True)),
    (operator.rshift, operator.irshift, partial(_shift, left=False)),
):
    _define(_plain, 2, _emit)
    _define(_in_place, 2, _emit)
_define(operator.invert, 1, ir.IRBuilder.not_)
_define(operator.neg, 1, ir.IRBuilder.neg)
_define(operator.eq, 2, lambda builder, left, right: builder.icmp_unsigned("==", left, right), types.boolean)
_define(operator.ne, 2, lambda builder, left, right: builder.icmp_unsigned("!=", left, right), types.boolean)
_define(operator.not_, 1, lambda builder, value: builder.icmp_unsigned("==", value, value.type(0)), types.boolean)
_define(bool, 1, lambda builder, value: builder.icmp_unsigned("!=", value, value.type(0)), types.boolean)


@intrinsic
def _ones(context: Any, bits: Bits) -> Any:
    return types.int64(bits), lambda context, builder, signature, values: builder.trunc(builder.ctpop(*values), WORD)


@intrinsic
def _length(context: Any, bits: Bits) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.sub(WORD(bits.width), builder.trunc(builder.ctlz(*values, cgutils.false_bit), WORD))

    return types.int64(bits), emit


# Numba takes only a plain function as an implementation.
overload_method(Bits, "bit_count")(lambda x: lambda x: _ones(x))  # noqa: PLW0108
overload_method(Bits, "bit_length")(lambda x: lambda x: _length(x))  # noqa: PLW0108
