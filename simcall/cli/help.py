"""`--help`, with the commands and the options grouped by purpose."""

from collections import defaultdict
from typing import Any

from typer.core import TyperCommand, TyperGroup

_COMMANDS = {
    "Find out what went wrong": ("why", "check", "import"),
    "Simulate, and choose": ("run", "fix", "compare"),
    "Measure the real thing": ("probe", "serve"),
    "Look things up": ("rules", "examples", "schema"),
}
_OPTIONS = {
    "The tool and its server": (
        *("--work", "--progress", "--keepalive", "--sdk"),
        *("--type", "--reply", "--timeout", "--via"),
    ),
    "The client": ("--client", "--clients", "--client-version", "--mode", "--env"),
    "Changes and repeats": ("--set", "--sweep", "--runs", "--seed", "--run", "--cell"),
    "Output": ("--out", "--events", "--chart", "--report", "--markdown", "--json"),
    "Other": ("--catalog", "--jobs", "--scheduler", "--help"),
}
_PURPOSE = {flag: title for title, flags in _OPTIONS.items() for flag in flags}


class Commands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for title, names in _COMMANDS.items():
            rows = [(name, self.commands[name].get_short_help_str(limit=80)) for name in names]
            with formatter.section(title):
                formatter.write_dl(rows)


class Command(TyperCommand):
    """An option that has no purpose above is the command's own, and comes first."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        rows = defaultdict[str, list[tuple[str, str]]](list)
        for parameter in self.get_params(ctx):
            if not (row := parameter.get_help_record(ctx)):
                continue
            if parameter.param_type_name == "argument":
                rows["Arguments"].append((parameter.metavar or "", row[1]))
            else:
                rows[_PURPOSE.get(max(parameter.opts, key=len), "Options")].append(row)
        for title in ("Arguments", "Options", *_OPTIONS):
            if title in rows:
                with formatter.section(title):
                    formatter.write_dl(rows[title])
