"""Lets compiled code call a function that was compiled apart, given its address as an int."""

# Numba and llvmlite have no usable annotations.
# mypy: allow-subclassing-any, allow-untyped-decorators

from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import NativeValue, lower_builtin, models, register_model, unbox


class Address(types.Callable):
    def __init__(self, signature: Any) -> None:
        self.signature = signature
        super().__init__(f"Address[{signature}]")

    def get_call_type(self, context: Any, arguments: Any, keywords: Any) -> Any:
        # The receiver is handed over as the first argument.
        return self.signature.replace(recvr=self)

    def get_call_signatures(self) -> Any:
        return [self.signature], False

    def get_impl_key(self, signature: Any) -> Any:
        return Address


register_model(Address)(models.OpaqueModel)


@unbox(Address)
def _from_python(address: Address, number: Any, c: Any) -> Any:
    return NativeValue(c.pyapi.long_as_voidptr(number), is_error=c.pyapi.c_api_error())


@lower_builtin(Address, Address, types.VarArg(types.Any))
def _call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    convention, result, arguments = context.call_conv, signature.return_type, signature.args[1:]
    function = builder.bitcast(values[0], convention.get_function_type(result, arguments).as_pointer())
    status, value = convention.call_function(builder, function, result, arguments, values[1:])
    with cgutils.if_unlikely(builder, status.is_error):
        convention.return_status_propagate(builder, status)
    return value
