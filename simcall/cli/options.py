"""The options that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from simcall.scenario.source import parse_value


def option(metavar: str, text: str, *names: str, **more: Any) -> Any:
    return Option(*names, metavar=metavar, help=text, **more)


Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
CatalogFiles = Annotated[
    list[Path] | None, option("FILE", "Your own catalog entries.", "--catalog")
]
Chart = Annotated[Path | None, option("FILE", "Draw a chart: .png, .svg or .pdf.")]
Clients = Annotated[list[str] | None, option("A,B,C", "These clients, or all.", "--clients")]
Jobs = Annotated[int | None, option("N", "The most workers; by default one a core.", min=1)]


def hops(texts: Iterable[str]) -> list[Any]:
    lists = (parse_value(text if text.startswith("[") else f"[{text}]", "--via") for text in texts)
    return [hop for each in lists for hop in each]
