"""The `simcall` command."""

import sys
from typing import Annotated

from typer import Exit, Option, Typer

from simcall.cli import diagnose, lookup, simulate
from simcall.errors import InputError

app = Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    *(simulate.run, diagnose.why, diagnose.check, simulate.fix, simulate.compare, diagnose.import_),
    *(lookup.rules, lookup.examples, lookup.schema),
):
    app.command(_command.__name__.rstrip("_"))(_command)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"simcall {version('simcall')}")
        raise Exit


@app.callback()
def _simcall(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Find out when an MCP tool call moves to the background, idles out or is cut off.

    Example: simcall run --type http --work 8m
    """


def main() -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="simcall")
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
