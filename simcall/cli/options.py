"""The options that several commands share, and the scenarios that they describe."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from simcall.errors import InputError
from simcall.readers.scenarios import Edits, Origin, read_experiments
from simcall.scenario.source import parse_value
from simcall.study.experiment import Experiment
from simcall.text import clipped


def _quick(flag: str, metavar: str, text: str) -> Any:
    return Option(flag, metavar=metavar, help=text, show_default=False)


Files = Annotated[
    list[Path] | None, Argument(metavar="FILE", help="Scenario files.", show_default=False)
]
Work = Annotated[str | None, _quick("--work", "TIME", "How long the tool works.")]
Heartbeat = Annotated[str | None, _quick("--progress", "TIME", "The period of its progress.")]
Keepalive = Annotated[str | None, _quick("--keepalive", "TIME", "The period of its keep-alives.")]
Type = Annotated[str | None, _quick("--type", "TYPE", "stdio, http, sse, ws, ...")]
Reply = Annotated[str | None, _quick("--reply", "STYLE", "stream, lazy_stream or json.")]
Timeout = Annotated[str | None, _quick("--timeout", "VALUE", "The server's timeout.")]
Via = Annotated[list[str] | None, _quick("--via", "HOP", "A hop; nearest the client first.")]
Client = Annotated[str | None, _quick("--client", "NAME", "See simcall rules.")]
Version = Annotated[str | None, _quick("--client-version", "VERSION", "Such as 2.1.240.")]
Mode = Annotated[str | None, _quick("--mode", "MODE", "interactive, print or stream-json.")]
Env = Annotated[list[str] | None, _quick("--env", "NAME=VALUE", "A variable of the client.")]
Set = Annotated[list[str] | None, _quick("--set", "PATH=VALUE", "Any key of the scenario.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Chart = Annotated[Path | None, Option(metavar="FILE", help="Draw a chart: .png, .svg or .pdf.")]
Runs = Annotated[int | None, Option(metavar="N", help="Runs in each cell.")]
Seed = Annotated[int | None, Option(metavar="N", help="The seed of the draws.")]
Jobs = Annotated[
    int | None, Option(metavar="N", min=1, help="The most workers; by default one a core.")
]

# Where each quick flag goes. A * stands for every server or every call.
_PATHS = {
    "work": "calls.*.work",
    "progress": "calls.*.progress",
    "keepalive": "servers.*.keepalive",
    "type": "servers.*.type",
    "reply": "servers.*.reply",
    "timeout": "servers.*.timeout",
    "via": "servers.*.via",
    "client": "client.profile",
    "client_version": "client.version",
    "mode": "client.mode",
    "runs": "runs",
    "seed": "seed",
}


def experiments_from(given: dict[str, Any]) -> list[Experiment]:
    """`given` is the arguments of a command, by name."""
    values, flags = {}, {}
    for name, path in _PATHS.items():
        if (value := given.get(name)) not in (None, [], ()):
            flags[path] = flag = f"--{name.replace('_', '-')}"
            values[path] = hops(value) if name == "via" else parse_value(str(value), flag)
    for name, text in _pairs(given.get("env"), "--env", "MCP_TOOL_TIMEOUT=600000"):
        values[f"client.env.{name}"], flags[f"client.env.{name}"] = text, "--env"
    for path, text in _pairs(given.get("set"), "--set", "servers.db.timeout=600000"):
        values[path] = _typed(path, text, "--set")
    swept = _pairs(given.get("sweep"), "--sweep", "calls.0.work=1m..10m:1m")
    edits = Edits(values, {path: _sweep_values(text) for path, text in swept}, flags)
    origins: list[Origin] = list(given.get("files") or [])
    if not origins and not any(path.startswith("calls") for path in (*values, *edits.sweeps)):
        raise InputError("name a scenario file, or describe a call: --type http --work 8m")
    return read_experiments(origins or [{"name": "what-if", "calls": [{}]}], edits)


def hops(texts: Iterable[str]) -> list[Any]:
    lists = (parse_value(text if text.startswith("[") else f"[{text}]", "--via") for text in texts)
    return [hop for each in lists for hop in each]


def _pairs(texts: list[str] | None, flag: str, example: str) -> Iterable[tuple[str, str]]:
    for text in texts or ():
        name, equals, value = text.partition("=")
        if not equals or not name:
            raise InputError(f"{flag}: {clipped(name)} needs a name and a value, as in {example}")
        yield name.strip(), value


def _typed(path: str, text: str, flag: str) -> Any:
    """A variable stays as typed, since the client reads `3e3` and `3000` differently."""
    value = parse_value(text, flag)
    return text if path.startswith("client.env.") and type(value) in (int, float) else value


def _sweep_values(text: str) -> Any:
    if found := re.fullmatch(r"([^,\[{]+?)\.\.([^,:]+)(?::(.+))?", text):
        bounds = (parse_value(part or "1", "--sweep") for part in found.groups())
        return dict(zip(("from", "to", "step"), bounds, strict=True))
    is_whole = text.startswith("[") or re.match(r"\{\s*(from|to|step)\b", text)
    return parse_value(text if is_whole else f"[{text}]", "--sweep")


def refuse_to_overwrite(inputs: Iterable[Path], *outputs: Path | None) -> None:
    taken = {os.path.realpath(path) for path in inputs}
    for output in filter(None, outputs):
        if os.path.realpath(output) in taken:
            raise InputError(f"{output}: is already an input or an output; choose another name")
        taken.add(os.path.realpath(output))
