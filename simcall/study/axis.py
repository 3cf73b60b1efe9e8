"""One axis of a sweep: its values, and how they appear in rows and in words."""

import json
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import isfinite
from typing import Any

from simcall.rules.clients import OPTIONS
from simcall.scenario.durations import SECOND, as_duration
from simcall.scenario.source import KeyPath


@dataclass(frozen=True)
class Axis:
    name: str
    path: KeyPath
    values: list[Any]
    timeout_unit: int = 1

    @cached_property
    def lengths(self) -> list[int | None]:
        is_variable = self.path[:2] == ("client", "env")  # there, "10m" is not ten minutes
        return [None if is_variable else as_duration(value) for value in self.values]

    @cached_property
    def cells(self) -> list[Any]:
        """The values as a column has them: settings in the client's units, durations in seconds."""
        is_setting = self.path[-1] in OPTIONS and "via" not in self.path and "bash" not in self.path
        unit = self.timeout_unit if is_setting else SECOND
        return [
            label if isinstance(value, dict | list) else value if length is None else length / unit
            for value, label, length in zip(self.values, self.labels, self.lengths, strict=True)
        ]

    @cached_property
    def labels(self) -> list[str]:
        return [_label(value) for value in self.values]

    @cached_property
    def is_numeric(self) -> bool:
        return all(type(cell) in (int, float) and isfinite(cell) for cell in self.cells)

    @cached_property
    def is_ascending(self) -> bool:
        """Whether a stretch of it can be named by its two ends."""
        if self.path == ("client", "version"):
            keys = [[part.zfill(9) for part in label.split(".")] for label in self.labels]
            return all(before < after for before, after in pairwise(keys))
        return self.is_numeric and all(before < after for before, after in pairwise(self.cells))


def _label(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_label(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_label, value)) + "]"
    if value is None:
        return "unset"
    return value if isinstance(value, str) else json.dumps(value, default=str)
