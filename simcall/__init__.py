"""Simulate the timers that background, idle out and cut off MCP tool calls."""

from simcall.api.functions import check, compare, fix, import_logs, run, why
from simcall.api.result import Result
from simcall.errors import InputError
from simcall.scenario.outcome import Outcome

__all__ = [
    "InputError",
    "Outcome",
    "Result",
    "check",
    "compare",
    "fix",
    "import_logs",
    "run",
    "why",
]
