"""The public API as plain data. Run at a release, this prints the file that later versions are held to."""

import inspect
import json
import sys
from dataclasses import fields, is_dataclass
from importlib import import_module


def parameters(function):
    """Each as `name`, with `=` and any plain default if it is optional, and after `*` if it goes only by name."""
    spelled = []
    for one in inspect.signature(function).parameters.values():
        plain = isinstance(one.default, str | int | float | None)
        default = "" if one.default is one.empty else f"={one.default!r}" if plain else "=..."
        spelled.append("*" * (one.kind is one.KEYWORD_ONLY) + one.name + default)
    return spelled


def described(name, thing):
    """The parameters of a function, or of a class and of each public member. A member that is not called has None."""
    if not inspect.isclass(thing):
        return {name: parameters(thing) if inspect.isfunction(thing) else None}
    if issubclass(thing, Exception):
        return {name: None}
    found = {name: parameters(thing)}
    members = [*vars(thing), *(field.name for field in fields(thing))] if is_dataclass(thing) else vars(thing)
    for member in members:
        if not member.startswith("_"):
            found |= described(f"{name}.{member}", getattr(thing, member, None))
    return found


def public_api(packages):
    found = {}
    for package in packages:
        face = import_module(f"chartwright.{package}")
        for name in face.__all__:
            found |= described(f"{package}:{name}", getattr(face, name))
    return found


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(held)}" for name, held in public_api(sys.argv[1:]).items())
    print("{", ",\n".join(lines), "}", sep="\n")
