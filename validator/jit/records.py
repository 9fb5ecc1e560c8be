"""Lets compiled code use dataclasses and lists as C would: by pointer, with no counting of references.

Python makes them all. They are copied in when an entry is called, and freed when it returns.
"""

# Numba and llvmlite have no usable annotations.
# mypy: allow-subclassing-any, allow-untyped-decorators

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, bound_function, infer_getattr, infer_global
from numba.extending import (
    NativeValue,
    lower_builtin,
    lower_cast,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    reflect,
    register_model,
    unbox,
)

from .bits import WORD, call_python

ITEMS, LENGTH, CAPACITY, PYTHON_LIST = range(4)
_HEADER = ir.LiteralStructType([cgutils.voidptr_t, WORD, WORD, cgutils.voidptr_t])


class Record(types.Type):
    """`fields_of` gives the fields' types only when they are needed, since one may name the record itself."""

    def __init__(self, cls: type, width: int, fields_of: Callable[[type, int], dict[str, Any]]) -> None:
        self.cls, self.width, self.fields_of = cls, width, fields_of
        super().__init__(f"{cls.__module__}.{cls.__name__}{width}")

    @property
    def fields(self) -> dict[str, Any]:
        return self.fields_of(self.cls, self.width)


class List(types.SimpleIterableType):
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"List[{item}]", ListIterator(item))


class ListIterator(types.SimpleIteratorType):
    def __init__(self, item: Any) -> None:
        super().__init__(f"ListIterator[{item}]", item)


register_model(Record)(models.OpaqueModel)
register_model(List)(models.OpaqueModel)


@register_model(ListIterator)
class ListIteratorModel(models.StructModel):
    def __init__(self, manager: Any, iterator: ListIterator) -> None:
        super().__init__(manager, iterator, [("items", types.voidptr), ("place", types.EphemeralPointer(types.int64))])


def _layout(context: Any, record: Record) -> Any:
    return ir.LiteralStructType([context.get_data_type(field) for field in record.fields.values()])


def _field(context: Any, builder: Any, record: Record, value: Any, name: str) -> Any:
    start = builder.bitcast(value, _layout(context, record).as_pointer())
    return cgutils.gep_inbounds(builder, start, 0, list(record.fields).index(name))


@infer_getattr
class RecordFields(AttributeTemplate):
    key = Record

    def generic_resolve(self, record: Record, name: str) -> Any:
        return record.fields.get(name)


@lower_getattr_generic(Record)
def _get(context: Any, builder: Any, record: Record, value: Any, name: str) -> Any:
    return context.unpack_value(builder, record.fields[name], _field(context, builder, record, value, name))


@lower_setattr_generic(Record)
def _set(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    record, given = signature.args
    value = context.cast(builder, values[1], given, record.fields[name])
    context.pack_value(builder, record.fields[name], value, _field(context, builder, record, values[0], name))


@unbox(Record)
def _record_from_python(record: Record, given: Any, c: Any) -> Any:
    value = c.builder.bitcast(cgutils.alloca_once(c.builder, _layout(c.context, record)), cgutils.voidptr_t)
    failed = cgutils.false_bit
    cleanups: list[Any] = []
    for name, field in record.fields.items():
        part = c.pyapi.object_getattr_string(given, name)
        native = c.unbox(field, part)
        c.pyapi.decref(part)
        c.context.pack_value(c.builder, field, native.value, _field(c.context, c.builder, record, value, name))
        failed, cleanups = c.builder.or_(failed, native.is_error), [*cleanups, native.cleanup]
    return NativeValue(value, failed, lambda: [cleanup() for cleanup in cleanups if cleanup])


def _header(builder: Any, items: Any, part: int) -> Any:
    return cgutils.gep_inbounds(builder, builder.bitcast(items, _HEADER.as_pointer()), 0, part)


def _length(builder: Any, items: Any) -> Any:
    return builder.load(_header(builder, items, LENGTH))


def _slot(context: Any, builder: Any, item: Any, items: Any, place: Any) -> Any:
    first = builder.bitcast(builder.load(_header(builder, items, ITEMS)), context.get_data_type(item).as_pointer())
    return builder.gep(first, [place], inbounds=True)


@unbox(List)
def _list_from_python(kind: List, given: Any, c: Any) -> Any:
    """It starts empty, whatever Python's holds."""
    items = c.builder.bitcast(cgutils.alloca_once_value(c.builder, _HEADER(None)), cgutils.voidptr_t)

    def free() -> None:
        call_python(c.builder, "PyMem_RawFree", ir.VoidType(), c.builder.load(_header(c.builder, items, ITEMS)))

    c.builder.store(given, _header(c.builder, items, PYTHON_LIST))
    return NativeValue(items, cleanup=free)


@reflect(List)
def _list_to_python(kind: List, items: Any, c: Any) -> None:
    """A list that is an entry's own argument has its items appended to Python's, as plain tuples."""
    plain = types.BaseTuple.from_types(list(kind.item)) if isinstance(kind.item, types.BaseTuple) else kind.item
    with cgutils.for_range(c.builder, _length(c.builder, items)) as loop:
        value = c.context.unpack_value(c.builder, kind.item, _slot(c.context, c.builder, kind.item, items, loop.index))
        boxed = c.box(plain, value)
        c.pyapi.list_append(c.builder.load(_header(c.builder, items, PYTHON_LIST)), boxed)
        c.pyapi.decref(boxed)


@infer_getattr
class ListMethods(AttributeTemplate):
    key = List

    @bound_function("kernel.append")
    def resolve_append(self, items: List, arguments: Any, keywords: Any) -> Any:
        return types.none(items.item)

    @bound_function("kernel.pop")
    def resolve_pop(self, items: List, arguments: Any, keywords: Any) -> Any:
        return items.item()

    @bound_function("kernel.clear")
    def resolve_clear(self, items: List, arguments: Any, keywords: Any) -> Any:
        return types.none()


@lower_builtin("kernel.append", List, types.Any)
def _append(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    (items, value), item = values, signature.args[1]
    length, start, capacity = _length(builder, items), _header(builder, items, ITEMS), _header(builder, items, CAPACITY)
    with builder.if_then(builder.icmp_signed("==", length, builder.load(capacity)), likely=False):
        builder.store(builder.add(builder.add(length, length), WORD(32)), capacity)
        size = builder.mul(builder.load(capacity), WORD(context.get_abi_sizeof(context.get_data_type(item))))
        builder.store(call_python(builder, "PyMem_RawRealloc", cgutils.voidptr_t, builder.load(start), size), start)
    context.pack_value(builder, item, value, _slot(context, builder, item, items, length))
    builder.store(builder.add(length, WORD(1)), _header(builder, items, LENGTH))
    return context.get_dummy_value()


@lower_builtin("kernel.pop", List)
def _pop(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    last, item = builder.sub(_length(builder, *values), WORD(1)), signature.return_type
    builder.store(last, _header(builder, values[0], LENGTH))
    return context.unpack_value(builder, item, _slot(context, builder, item, values[0], last))


@lower_builtin("kernel.clear", List)
def _clear(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    builder.store(WORD(0), _header(builder, values[0], LENGTH))
    return context.get_dummy_value()


def _define(operation: Any, signature_of: Callable[[List], Any], arity: int) -> Any:
    """Declare an operation whose first operand is a list, and give the decorator for its code."""

    class Template(AbstractTemplate):
        def generic(self, operands: tuple[Any, ...], keywords: Any) -> Any:
            return signature_of(operands[0]) if isinstance(operands[0], List) else None

    infer_global(operation)(Template)
    return lower_builtin(operation, List, *[types.Any] * (arity - 1))


@_define(operator.getitem, lambda items: items.item(items, types.int64), 2)
def _item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return context.unpack_value(builder, signature.return_type, _slot(context, builder, signature.return_type, *values))


@_define(operator.setitem, lambda items: types.none(items, types.int64, items.item), 3)
def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    context.pack_value(builder, signature.args[2], values[2], _slot(context, builder, signature.args[2], *values[:2]))
    return context.get_dummy_value()


_define(len, types.int64, 1)(lambda context, builder, signature, values: _length(builder, *values))
_define(bool, types.boolean, 1)(lambda context, builder, signature, values: _has_items(context, builder, 0, 0, *values))


@lower_cast(List, types.Boolean)
def _has_items(context: Any, builder: Any, source: Any, target: Any, items: Any) -> Any:
    return builder.icmp_signed("!=", _length(builder, items), WORD(0))


@_define(operator.not_, types.boolean, 1)
def _is_empty(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.icmp_signed("==", _length(builder, *values), WORD(0))


@lower_builtin("getiter", List)
def _iterator(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    iterator = context.make_helper(builder, signature.return_type)
    iterator.items, iterator.place = values[0], cgutils.alloca_once_value(builder, WORD(0))
    return iterator._getvalue()


@lower_builtin("iternext", ListIterator)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    iterator, item = context.make_helper(builder, *signature.args, *values), signature.args[0].yield_type
    place = builder.load(iterator.place)
    is_valid = builder.icmp_signed("<", place, _length(builder, iterator.items))
    result.set_valid(is_valid)
    with builder.if_then(is_valid):
        result.yield_(context.unpack_value(builder, item, _slot(context, builder, item, iterator.items, place)))
        builder.store(builder.add(place, WORD(1)), iterator.place)
