"""Lets Numba compile code written on Python ints as code on bitboards of a fixed width.

This is the only module that uses Numba's extension API. `masks.py` gives the rules that compiled code must keep.
"""

# Numba and llvmlite have no usable annotations.
# mypy: allow-subclassing-any, allow-untyped-decorators

import operator
from collections.abc import Callable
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


@unbox(Bits)
def _from_python(bits: Bits, number: Any, c: Any) -> Any:
    """Raises OverflowError for a negative or oversized int. Python's bytes are big-endian, hence the swaps."""
    slot = cgutils.alloca_once_value(c.builder, ir.IntType(bits.width)(0))
    size = c.pyapi.long_from_long(c.pyapi.long(bits.width // 8))
    data = c.pyapi.call_method(number, "to_bytes", [size])
    c.pyapi.decref(size)
    with c.builder.if_then(cgutils.is_not_null(c.builder, data)):
        start = c.builder.bitcast(c.pyapi.bytes_as_string(data), slot.type)
        c.builder.store(c.builder.bswap(c.builder.load(start, align=1)), slot)
        c.pyapi.decref(data)
    return NativeValue(c.builder.load(slot), is_error=cgutils.is_null(c.builder, data))


@box(Bits)
def _to_python(bits: Bits, value: Any, c: Any) -> Any:
    start = c.builder.bitcast(cgutils.alloca_once_value(c.builder, c.builder.bswap(value)), cgutils.voidptr_t)
    data = c.pyapi.bytes_from_string_and_size(start, c.pyapi.py_ssize_t(bits.width // 8))
    number = c.pyapi.call_method(c.pyapi.get_c_object("PyLong_Type"), "from_bytes", [data])
    c.pyapi.decref(data)
    return number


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
    (operator.lshift, operator.ilshift, ir.IRBuilder.shl),
    (operator.rshift, operator.irshift, ir.IRBuilder.lshr),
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
