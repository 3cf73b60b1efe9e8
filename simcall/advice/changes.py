"""The changes that could lift a limit: what each is, how it is applied and how it is told."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from simcall.advice.probe import Data
from simcall.engine.call import Call
from simcall.engine.plan import Script
from simcall.rules.limits import Counts, Lever, Party, Timer
from simcall.rules.profile import Profile
from simcall.rules.transport import STREAMABLE_HTTP
from simcall.scenario.durations import SECOND, parse_duration, span
from simcall.scenario.model import MODERN, Scenario
from simcall.scenario.outcome import Outcome
from simcall.scenario.paths import edited, value_at
from simcall.scenario.source import KeyPath
from simcall.scenario.steps import Repeat, Step, Work
from simcall.text import listed

PROGRESS, KEEPALIVE, STREAM, TASK = "progress", "keep-alives", "a streamed reply", "a task"
# 2m is left out: a limit of that length would race with the background threshold.
_LIMITS = "5s 10s 15s 20s 30s 45s 1m 90s 150s 3m 4m 5m 6m 8m 10m 12m 15m 20m 25m 30m 40m 1h 90m"
_LONG_LIMITS = "2h 3h 4h 6h 8h 12h 18h 1d 36h 2d 3d 5d 7d 10d 14d 24d"
ROUND_LIMITS = [parse_duration(text) for text in f"{_LIMITS} {_LONG_LIMITS}".split()]
ROUND_PERIODS = [parse_duration(text) for text in ("1m", "30s", "15s", "10s", "5s", "2s", "500ms")]


class Change(NamedTuple):
    lever: Lever
    length: int = 0  # unless the lever has one fixed choice

    def edits(self) -> Iterator[tuple[KeyPath, Any]]:
        for lever in (self.lever, *self.lever.along_with):
            if lever.choice:
                yield lever.path, lever.choice[0]
            elif lever.unit is None:
                yield lever.path, span(self.length)
            else:
                yield lever.path, -(-self.length // lever.unit)

    def without_margin(self) -> "Change":
        """What must work too, for this value to have some room to spare."""
        if is_heartbeat(self.lever):
            return self._replace(length=self.length * 3 // 2 + 1)  # off any multiple of a check
        return self._replace(length=self.length * 5 // 6)

    def server(self, scenario: Scenario) -> str | None:
        """The one server that it bears on, if there is one."""
        owner, key, *_ = self.lever.path
        if isinstance(key, int):
            return scenario.server_name(scenario.calls[key])
        return key if owner == "servers" else None

    @property
    def is_global(self) -> bool:
        return self.lever.path[0] == "client"


def is_heartbeat(lever: Lever) -> bool:
    return lever.name in (PROGRESS, KEEPALIVE)


def round_values(lever: Lever) -> list[int]:
    """From the mildest to the most generous."""
    if lever.choice:
        return [0]
    if is_heartbeat(lever):
        return ROUND_PERIODS
    return [length for length in ROUND_LIMITS if length <= lever.most]


def applied(data: Data, changes: list[Change]) -> Data:
    for change in changes:
        for path, value in change.edits():
            data = edited(data, path, value)
    return data


def levers_against(call: Call) -> list[Lever]:
    """Whatever might have saved a call that failed."""
    script, limit = call.script, call.deciding_limit
    levers = [_placed(lever, script) for lever in limit.levers] if limit else []
    if call.outcome is Outcome.OUTCOME_UNKNOWN:
        task = ("calls", script.index, "task")
        levers += [
            Lever(
                "keep tasks in a durable store",
                (*task, "store"),
                party=Party.AUTHOR,
                choice=("durable",),
            ),
            Lever(
                "keep each task until it is collected",
                (*task, "forget_after"),
                party=Party.AUTHOR,
                choice=(None,),
            ),
        ]
    if limit and call.job and not script.spec.bash:
        levers += _server_levers(script, limit.counts if isinstance(limit, Timer) else Counts.CALL)
    return levers


def _placed(lever: Lever, script: Script) -> Lever:
    """The rules write "call" for whichever call a setting belongs to."""
    path = ("calls", script.index, *lever.path[1:]) if lever.path[0] == "call" else lever.path
    return lever._replace(path=path, along_with=tuple(_placed(e, script) for e in lever.along_with))


def _server_levers(script: Script, counts: Counts) -> Iterator[Lever]:
    server, call = ("servers", script.server_name or ""), ("calls", script.index)
    misses_bytes = counts in (Counts.NO_BYTES, Counts.NO_BODY)
    misses_signs = misses_bytes or counts is Counts.NO_PROGRESS
    if script.server.reply != "stream" and (misses_signs or counts is Counts.NO_HEADERS):
        yield Lever(STREAM, (*server, "reply"), party=Party.AUTHOR, choice=("stream",))
    places = list(_work_places(script.spec.steps, call))
    if misses_signs and places:
        first, *others = (Lever(PROGRESS, (*at, "progress"), None, Party.AUTHOR) for at in places)
        yield first._replace(along_with=tuple(others))
    if misses_bytes:
        yield Lever(KEEPALIVE, (*server, "keepalive"), None, Party.AUTHOR)
    if script.server.transport in ("stdio", *STREAMABLE_HTTP) and not script.rules.task:
        edits: dict[KeyPath, object] = {} if script.spec.task else {(*call, "task"): True}
        if script.server.protocol != MODERN:
            edits[(*server, "protocol")] = MODERN
        parts = [Lever(TASK, path, party=Party.AUTHOR, choice=(v,)) for path, v in edits.items()]
        if parts:
            yield parts[0]._replace(along_with=tuple(parts[1:]))


def _work_places(steps: list[Step] | None, owner: KeyPath) -> Iterator[KeyPath]:
    if steps is None:
        yield owner
    for index, step in enumerate(steps or ()):
        if isinstance(step, Work):
            yield (*owner, "steps", index)
        elif isinstance(step, Repeat):
            yield from _work_places(step.steps, (*owner, "steps", index))


def told(change: Change, *, name_owner: bool = False) -> str:
    """A change as an instruction."""
    lever, length = change.lever, span(change.length)
    owner = f" ({_owners(change)})" if name_owner and not change.is_global else ""
    if lever.party is Party.AUTHOR:
        return {
            PROGRESS: f"send progress every {length}",
            KEEPALIVE: f"send a keep-alive every {length}",
            STREAM: "stream the reply, with the headers at once",
            TASK: f"answer with an MCP task, on protocol {MODERN}",
        }.get(lever.name, lever.name) + owner
    if lever.party is Party.OPERATOR:
        return f"set {lever.name} to {_in_vendors_unit(change)} ({length}){owner}"
    parts = []
    for each, (_, value) in zip((lever, *lever.along_with), change.edits(), strict=True):
        in_words = "" if each.choice else f" ({length})"
        written = value if isinstance(value, str) else json.dumps(value)
        parts.append(
            f"unset {each.name}" if value is None else f"set {each.name} to {written}{in_words}"
        )
    return " and ".join(dict.fromkeys(parts)) + owner


def _in_vendors_unit(change: Change) -> str:
    return f"{change.length} ms" if change.lever.in_ms else f"{change.length / SECOND:.12g} s"


def _owners(change: Change) -> str:
    kind = change.lever.path[0]
    names = dict.fromkeys(str(path[1]) for path, _ in change.edits() if path[0] == kind)
    noun = str(kind) if len(names) > 1 else str(kind).removesuffix("s")
    return f"{noun} {listed(names)}" if len(names) <= 6 else f"{len(names):,} {noun}"


def fragment(change: Change, profile: Profile) -> tuple[str, str] | None:
    """The file that a user's change goes in, and the text to merge into it."""
    data: Data = {}
    for path, value in change.edits():
        data = edited(data, path, str(value) if path[:2] == ("client", "env") and value else value)
    if env := value_at(data, ("client", "env")):
        return ".claude/settings.json", json.dumps({"env": env})
    (file, key), servers = profile.config, data.get("servers")
    if not (file and servers and change.lever.party is Party.USER):
        return None
    if file.endswith(".toml"):
        [(name, entry)] = servers.items()
        settings = ", ".join(f"{option} = {value}" for option, value in entry.items())
        return f"{file}, under [{key}.{json.dumps(name)}]", settings
    return file, json.dumps({key: servers}, ensure_ascii=False)
