"""Keeping whatever may be a secret out of every output."""

import json
import re
from typing import Any

from simcall.rules.claude_code.variables import is_relevant
from simcall.rules.hops import with_bridge_declared
from simcall.scenario.model import Server
from simcall.scenario.paths import edited, value_at

PRIVATE_KEYS = tuple(f.alias or name for name, f in Server.model_fields.items() if not f.repr)
_HARMLESS = re.compile(r"""[-+\d\s.,_'"]{0,15}([a-zA-Z]{0,12}|[\d.hmse]{0,9})["\s]*""")


def is_harmless(value: object) -> bool:
    """Whether a value is plainly a number, a duration or a switch, and so no secret."""
    return not isinstance(value, dict | list) and bool(_HARMLESS.fullmatch(str(value)))


def quoted(name: str, value: object) -> str:
    """A setting with its value, if that is safe to show."""
    return f'"{name}": {json.dumps(value, default=str)}' if is_harmless(value) else f'"{name}"'


def public_env(env: dict[str, Any]) -> dict[str, Any]:
    """Only the variables that bear on timers; of an odd value, only the digits that are read."""
    return {
        name: value if is_harmless(value) else re.split(r"[^-+\d\s]", str(value))[0][:15] + "…"
        for name, value in env.items()
        if is_relevant(str(name))
    }


def public_entry(entry: Any) -> Any:
    """A server's entry that simulates the same, without its command, URL or headers."""
    if not isinstance(entry, dict):
        return entry
    public = {key: value for key, value in entry.items() if key not in PRIVATE_KEYS}
    if isinstance(entry.get("via"), str | dict):
        public["via"] = [entry["via"]]  # so that a path can lead into it
    if entry.get("url") is not None:
        public["url"] = "hidden"  # that there is one matters: it needs a type
    if isinstance(entry.get("env"), dict) and (env := public_env(entry["env"])):
        public["env"] = env
    return public


def public_scenario(data: dict[str, Any]) -> dict[str, Any]:
    public = dict(data)
    if isinstance(servers := data.get("servers"), dict):
        public["servers"] = {
            str(name): public_entry(with_bridge_declared(entry)) for name, entry in servers.items()
        }
    if isinstance(env := value_at(data, ("client", "env")), dict):
        public["client"] = data["client"] | {"env": public_env(env)}
    if isinstance(calls := data.get("calls"), list):
        public["calls"] = list(map(_public_call, calls))
    return public


def _public_call(call: Any) -> Any:
    """Of a Bash command, only the program's name bears on a timer."""
    command = value_at(call, ("bash", "command"))
    if not isinstance(command, str):
        return call
    program = re.match(r"\s*([a-z]{1,20})(\s|$)", command)
    return edited(call, ("bash", "command"), program[1] if program else "hidden")


def is_private(path: str) -> bool:
    """Whether a value at this dotted path may hold a secret."""
    *owners, last = path.split(".")
    if owners == ["client", "env"]:
        return not is_relevant(last)
    return not {*owners, last}.isdisjoint(PRIVATE_KEYS)
