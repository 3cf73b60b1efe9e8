"""A project's real configuration, put together with the client's own precedence."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from simcall.readers.config_file import ConfigFile, read_config
from simcall.rules.claude_code.variables import is_relevant
from simcall.rules.clients import OPTIONS
from simcall.rules.hops import with_bridge_declared
from simcall.rules.secrets import is_harmless, public_entry, public_env
from simcall.scenario.source import KeyPath
from simcall.text import closest

ENVIRONMENT = "the environment"
_TYPES = ("stdio", "http", "streamable-http", "sse", "ws", "sdk")
_ENTRY_KEYS = (
    *("type", "timeout", "alwaysLoad", "command", "args", "env", "cwd"),
    *("url", "headers", "headersHelper", "oauth", "disabled"),
)
_NOT_LOADED = "Not loaded: "


class Finding(NamedTuple):
    place: str
    server: str | None
    message: str
    edit: str
    is_fault: bool = True

    @property
    def unloads_server(self) -> bool:
        return self.message.startswith(_NOT_LOADED)


@dataclass
class Project:
    """`servers` and `env` are as a scenario has them, and hold no secret."""

    read: list[str] = field(default_factory=list)
    servers: dict[str, Any] = field(default_factory=dict)
    rejected: list[str] = field(default_factory=list)  # entries that no scenario can express
    env: dict[str, Any] = field(default_factory=dict)
    places: dict[KeyPath, str] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)


def is_plugin(folder: Path) -> bool:
    servers = folder / ".mcp.json"
    is_bare = servers.is_file() and _servers_key(read_config(servers)) == ()
    return is_bare or (folder / ".claude-plugin").is_dir()


def read_project(folder: Path | None, named: Sequence[Path] = ()) -> Project:
    """`named` are managed settings, other settings, or further files of servers."""
    user_folder = os.environ.get("CLAUDE_CONFIG_DIR")
    user_settings = Path(user_folder or Path.home() / ".claude") / "settings.json"
    user_state = Path(user_folder or Path.home()) / ".claude.json"
    in_folder = (".claude/settings.local.json", ".claude/settings.json", ".mcp.json")
    local, shared, own = (folder / name if folder else None for name in in_folder)
    extras = [(path, read_config(path)) for path in named]
    extra_settings = [file for path, file in extras if _is_settings(path, file)]
    settings = [*extra_settings, *_existing(local, shared, user_settings)]
    state = _existing(user_state)
    project_keys = ("projects", str(folder.resolve()), "mcpServers") if folder else None
    server_files = [
        *((file, project_keys) for file in state if project_keys),
        *((file, _servers_key(file)) for file in _existing(own)),
        *((file, ("mcpServers",)) for file in state),
        *((file, _servers_key(file)) for _, file in extras if file not in extra_settings),
    ]
    files = {file.name: file for file in (*(file for file, _ in server_files), *settings)}
    project = Project(read=[*files, ENVIRONMENT])
    for file, keys in server_files:
        for name, entry in file.section(*keys).items():
            _add_server(project, name, entry, file, (*keys, name))
    _add_env(project, settings)
    for file in files.values():
        project.findings += _misplaced(file, is_settings=file in settings, is_state=file in state)
    return project


def _existing(*paths: Path | None) -> list[ConfigFile]:
    return [read_config(path) for path in paths if path and os.path.exists(path)]  # noqa: PTH110


def _is_settings(path: Path, file: ConfigFile) -> bool:
    has_servers = "mcpServers" in file.data or _servers_key(file) == ()
    return "settings" in path.name.lower() or ("env" in file.data and not has_servers)


def _servers_key(file: ConfigFile) -> tuple[str, ...]:
    """A plugin's file may lack the wrapper."""
    is_bare = "mcpServers" not in file.data and any(
        isinstance(entry, dict) and entry.keys() & {"command", "url", "type"}
        for entry in file.data.values()
    )
    return () if is_bare else ("mcpServers",)


def _add_env(project: Project, settings: list[ConfigFile]) -> None:
    project.env = public_env(dict(os.environ))
    project.places |= {("client", "env", name): ENVIRONMENT for name in project.env}
    for file in reversed(settings):
        env = public_env(file.section("env"))
        project.env |= env
        project.places |= {("client", "env", name): file.place("env", name) for name in env}


def _add_server(
    project: Project, name: str, entry: Any, file: ConfigFile, keys: tuple[str, ...]
) -> None:
    path, place = ("servers", name), file.place(*keys)
    if path in project.places:
        winner = project.servers.get(name, {})
        if isinstance(entry, dict) and "timeout" in entry and "timeout" not in winner:
            message = f"Its timeout is lost: the entry in {project.places[path]} replaces it whole."
            project.findings.append(Finding(place, name, message, 'Copy "timeout" to that entry.'))
        return
    project.places[path] = place
    if rejection := _rejection(entry):
        project.rejected.append(name)
        project.findings.append(Finding(place, name, _NOT_LOADED + rejection[0], rejection[1]))
        return
    project.places |= {(*path, key): file.place(*keys, key) for key in entry}
    for key in entry.keys() - {*_ENTRY_KEYS, *OPTIONS}:
        project.findings.append(_unknown_key(file.place(*keys, key), name, key, entry[key]))
    project.servers[name] = _as_scenario_entry(entry)


def _rejection(entry: Any) -> tuple[str, str] | None:
    if not isinstance(entry, dict):
        return "the entry is not an object.", 'Write {"command": ...} or {"type": ..., "url": ...}.'
    kind = entry.get("type", "stdio")
    if kind not in _TYPES:
        meant = closest(str(kind), _TYPES) or "http"
        return "the client does not know this type.", f'Write "type": "{meant}".'
    return None


def _unknown_key(place: str, server: str, key: str, value: Any) -> Finding:
    is_timer = bool(re.search("time_?out|idle", key, re.IGNORECASE))
    meant = "timeout" if is_timer else closest(key, _ENTRY_KEYS, cutoff=0.8)
    edit = f'Rename it to "{meant}".' if meant else "Remove it."
    if is_timer:
        is_ms = type(value) is int and value >= 1000
        edit = f'Write "timeout": {value}.' if is_ms else 'Use "timeout", in milliseconds.'
    message = f"{key} is not a key of this client, so it is ignored."
    return Finding(place, server, message, edit, is_fault=bool(meant))


def _as_scenario_entry(entry: dict[str, Any]) -> Any:
    kept = {key: entry[key] for key in entry if key in (*_ENTRY_KEYS, *OPTIONS)}
    kept |= {key: kept[key] is True for key in ("alwaysLoad", "disabled") if key in kept}
    timeout = kept.get("timeout", 1)
    if type(timeout) not in (int, float):
        # In quote marks, so that "10m" is as wrong in the scenario as it is in the config.
        kept["timeout"] = f'"{timeout}"' if is_harmless(timeout) and timeout else '"…"'
    command_line = _expanded(json.dumps([kept.get("command"), kept.get("args")]))
    return public_entry(with_bridge_declared(kept | {"command": command_line, "args": None}))


def _expanded(text: str) -> str:
    variable = re.compile(r"\$\{(\w+)(?::-([^}]*))?}")
    return variable.sub(lambda found: os.environ.get(found[1], found[2] or ""), text)


def _misplaced(file: ConfigFile, *, is_settings: bool, is_state: bool) -> Iterator[Finding]:
    """Settings that stand where the client does not look."""
    home = '"env"' if is_settings else '"env" in .claude/settings.json'
    for key in filter(is_relevant, file.data):
        message = f"{key} is outside env, so the client never reads it."
        yield Finding(file.place(key), None, message, f"Move it into {home}.")
    if is_settings and file.data.get("mcpServers"):
        message = "The client does not read servers from a settings file."
        yield Finding(file.place("mcpServers"), None, message, "Move mcpServers to .mcp.json.")
    if is_settings or is_state or _servers_key(file) == ():
        return
    env = file.data.get("env")
    for key in filter(is_relevant, env if isinstance(env, dict) else ()):
        message = f"{key} is in the servers' file, where the client never reads it."
        yield Finding(file.place("env", key), None, message, f"Move it into {home}.")
    if "timeout" in file.data:
        message = "timeout is outside any server's entry, so it is ignored."
        yield Finding(file.place("timeout"), None, message, "Move it into the server's entry.")
    wrapper = next((key for key in file.data if re.fullmatch("(?i)(mcp_?)?servers|mcp", key)), None)
    if wrapper and "mcpServers" not in file.data:
        message = f"No server here is loaded: the client does not read {wrapper}."
        yield Finding(file.place(wrapper), None, message, 'Rename it to "mcpServers".')
