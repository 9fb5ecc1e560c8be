"""The Typer application, with every module in `commands` as one command."""

import pkgutil
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from . import commands

EXAMPLES = ("chartwright build --sample", "chartwright grade island/6/6/h4g5g425j5m3t", "chartwright COMMAND --help")


def create_app(arguments: Sequence[str] = ()) -> typer.Typer:
    """Loading commands is much of the start-up, so those that `arguments` cannot reach are left out."""
    app = typer.Typer(
        no_args_is_help=True,
        # Plain help comes up faster, and never takes a user's brackets for markup.
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 110},
    )
    app.callback(epilog=_epilog(EXAMPLES))(_chartwright)
    modules = {found.name.removesuffix("_"): found.name for found in pkgutil.iter_modules(commands.__path__)}
    first = arguments[0] if arguments else None
    for name, file in modules.items():
        if first == name or first not in ("--version", *modules):
            module = import_module(f"{commands.__name__}.{file}")
            app.command(name, cls=getattr(module, "Command", None), epilog=_epilog(module.EXAMPLES))(module.command)
    return app


def _epilog(examples: Iterable[str]) -> str:
    # A paragraph that starts with \b is not rewrapped.
    return "\b\nExamples:\n" + "\n".join(f"  {example}" for example in examples)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"chartwright {version('chartwright')}")
        raise typer.Exit


def _chartwright(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Make, prove, grade, preview and play Chained Block and Island puzzles."""
