"""The values along one axis of a sweep."""

import math
import re
from typing import Any

from simcall.scenario.durations import parse_duration, span
from simcall.scenario.faults import shown
from simcall.scenario.source import KeyPath

MAX_CELLS = 100_000
_RANGE_KEYS = {"from", "to", "step"}
_VERSION = re.compile(r"(\d+\.\d+\.)(\d{1,6})")


def axis_values(path: KeyPath, written: Any) -> list[Any]:
    if isinstance(written, list) and written:
        return written
    if not isinstance(written, dict) or written.keys() != _RANGE_KEYS:
        raise ValueError("must be a list of values, or a range like {from: 1m, to: 10m, step: 1m}")
    first, last, step = written["from"], written["to"], written["step"]
    if all(type(each) in (int, float) for each in (first, last, step)):
        return _steps(first, last, step)
    start, end = _VERSION.fullmatch(str(first)), _VERSION.fullmatch(str(last))
    if start and end and start[1] == end[1] and isinstance(step, int):
        return [f"{start[1]}{n}" for n in _steps(int(start[2]), int(end[2]), step)]
    lengths = _steps(*(_bound(key, written[key]) for key in ("from", "to", "step")))
    # The client would ignore a variable with a unit.
    return lengths if path[:2] == ("client", "env") else [span(length) for length in lengths]


def _bound(key: str, value: object) -> int:
    try:
        return parse_duration(value)
    except ValueError as error:
        raise ValueError(f"has {key} = {shown(value)}, which {error}") from None


def _steps(first: float, last: float, step: float) -> list[Any]:
    if not (first <= last < math.inf and 0 < step < math.inf):
        raise ValueError("needs from up to to, and a step above zero")
    if last - first >= step * MAX_CELLS:
        raise ValueError(f"has more than the limit of {MAX_CELLS:,} cells; take a larger step")
    count = math.floor((last - first) / step + 1e-9) + 1
    return [round(first + n * step, 9) for n in range(count)]
