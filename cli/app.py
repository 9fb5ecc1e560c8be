"""The Typer application.

The command NAME is the function `NAME_command`, whose docstring is its help. It imports any layer above `packs` inside
itself, so that `--help` comes up at once.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import pairwise
from os.path import lexists
from pathlib import Path

import typer

from chartwright.storage import check_unicode

_MODULES = {
    "charts": ("solve", "grade", "hint", "check"),
    "making": ("generate", "build", "curate", "recipe"),
    "repairing": ("repair",),
    "importing": ("import",),
    "exporting": ("export",),
    "reviewing": ("list", "verify", "report"),
    "serving": ("play", "studio", "moderate"),
    "daily": ("schedule", "publish"),
}
COMMANDS = {name: module for module, names in _MODULES.items() for name in names}
Command = Callable[..., None]


def examples(*lines: str) -> Callable[[Command], Command]:
    """Whole command lines, for the end of a command's help."""

    def decorate(command: Command) -> Command:
        # A paragraph that starts with \b is not rewrapped.
        vars(command)["epilog"] = "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)
        return command

    return decorate


def create_app(arguments: Sequence[str] = ()) -> typer.Typer:
    """Loading commands is much of the start-up, so those that `arguments` cannot reach are left out."""
    app = typer.Typer(
        no_args_is_help=True,
        # Plain help comes up faster, and never takes a user's brackets for markup.
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 110},
    )
    app.callback(epilog=vars(_chartwright)["epilog"])(_chartwright)
    first = arguments[0] if arguments else None
    for name in sorted(COMMANDS):
        if first == name or first not in ("--version", *COMMANDS):
            module = vars(import_module(f".{COMMANDS[name]}", __package__))
            command = module[f"{name}_command"]
            app.command(name, cls=module.get(f"{name.title()}Command"), epilog=command.epilog)(command)
    return app


def check_arguments(arguments: Sequence[str]) -> None:
    """Refuse text that is not UTF-8, unless it is the name of a file or folder that is already there."""
    for before, argument in pairwise(["", *arguments]):
        option, _, value = argument.partition("=") if argument.startswith("--") else (before, "", argument)
        if not value.isascii():
            new = (part.name for part in (Path(value), *Path(value).parents) if not lexists(part))
            check_unicode("/".join(new), option if option.startswith("--") else "an argument")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"chartwright {version('chartwright')}")
        raise typer.Exit


@examples("chartwright build --sample", "chartwright grade island/6/6/h4g5g425j5m3t", "chartwright COMMAND --help")
def _chartwright(
    version: bool = typer.Option(False, "--version", callback=_print_version, help="Show the version and exit."),
) -> None:
    """Make, prove, grade, preview and play Chained Block and Island puzzles."""
