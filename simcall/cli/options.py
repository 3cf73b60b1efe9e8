"""The options that several commands share."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from simcall.errors import InputError
from simcall.scenario.source import parse_value


def option(metavar: str, text: str, *names: str, **more: Any) -> Any:
    return Option(*names, metavar=metavar, help=text, **more)


Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Chart = Annotated[Path | None, option("FILE", "Draw a chart: .png, .svg or .pdf.")]
Jobs = Annotated[int | None, option("N", "The most workers; by default one a core.", min=1)]


def hops(texts: Iterable[str]) -> list[Any]:
    lists = (parse_value(text if text.startswith("[") else f"[{text}]", "--via") for text in texts)
    return [hop for each in lists for hop in each]


def refuse_to_overwrite(inputs: Iterable[Path], *outputs: Path | None) -> None:
    taken = {os.path.realpath(path) for path in inputs}
    for output in filter(None, outputs):
        if os.path.realpath(output) in taken:
            raise InputError(f"{output}: is already an input or an output; choose another name")
        taken.add(os.path.realpath(output))
