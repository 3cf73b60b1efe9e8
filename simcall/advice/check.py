"""The answer of `simcall check`: what a real configuration does to a long call."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from simcall.advice import layout, wording
from simcall.advice.changes import Change, told
from simcall.advice.layout import Blocks, Report
from simcall.advice.probe import Data, culprit, endless_call, survived
from simcall.engine.call import Call
from simcall.errors import InputError
from simcall.readers.project import Finding, Project, is_plugin, read_project
from simcall.readers.scenarios import Edits, read_experiments
from simcall.rules.limits import Party, Rank
from simcall.rules.notes import notes
from simcall.rules.transport import IN_THE_CLIENT
from simcall.rules.vetting import validated
from simcall.scenario.durations import NEVER, SECOND, seconds, span
from simcall.scenario.outcome import Outcome
from simcall.scenario.paths import edited
from simcall.scenario.source import Source
from simcall.text import capitalized, clipped, counted


@dataclass(frozen=True)
class Reach:
    """How three endless calls to one server end. None for a server that is not loaded."""

    name: str
    silent: Call | None = None
    with_progress: Call | None = None
    as_json: Call | None = None

    def to_json(self) -> dict[str, Any]:
        calls = {
            "silent": self.silent,
            "with_progress": self.with_progress,
            "json_reply": self.as_json,
        }
        return {
            "name": self.name,
            "loaded": self.silent is not None,
            **{f"longest_{kind}": call and seconds(survived(call)) for kind, call in calls.items()},
            "backgrounded_at": self.with_progress and seconds(self.with_progress.backgrounded_at),
        }

    def row(self) -> list[str]:
        if not (self.silent and self.with_progress and self.as_json):
            return [clipped(self.name, 40), "not loaded", "", "", "", ""]
        moves_at = self.with_progress.backgrounded_at
        lengths = (survived(call) for call in (self.silent, self.with_progress, self.as_json))
        return [
            clipped(self.name, 40),
            wording.route(self.silent.script),
            span(moves_at) if moves_at < NEVER else "never",
            *(span(length) if length < NEVER else "no limit" for length in lengths),
        ]


class Check(Report):
    def __init__(
        self,
        paths: Sequence[Path],
        mode: str = "interactive",
        client_version: str | None = None,
        via: Sequence[str] = (),
    ) -> None:
        client = {"mode": mode, "version": client_version}
        flags = {
            "client.mode": "--mode",
            "client.version": "--client-version",
            "servers.srv.via": "--via",
        }
        context = Edits(
            dict(zip(flags, (mode, client_version, list(via)), strict=True)), flags=flags
        )
        probe = {"servers": {"srv": {"type": "http"}}, "calls": [{"work": "1s"}]}
        self._client = wording.client_name(read_experiments([probe], context)[0].first)
        self.read: list[str] = []
        self.servers: list[Reach] = []
        self.findings: list[Finding] = []
        for project in _projects(paths):
            self.read += [name for name in project.read if name not in self.read]
            self._examine(project, client | {"env": project.env}, list(via))
        self.findings = sorted(dict.fromkeys(self.findings), key=_gravity)

    @property
    def has_faults(self) -> bool:
        return any(finding.is_fault for finding in self.findings)

    def _examine(self, project: Project, client: Data, via: list[str]) -> None:
        place = Source(None, "the options", project.places).place
        self.findings += project.findings
        for note in notes(validated({"client": client, "calls": [{"work": "1s"}]})):
            if note.path != ("client", "version"):
                self.findings.append(Finding(place(note.path), None, *note[1:]))
        for name, entry in project.servers.items():
            is_remote = (entry.get("type") or "stdio") not in IN_THE_CLIENT or "via" in entry
            hops = [*entry.get("via", []), *(via if is_remote else [])]
            setup = {"client": client, "servers": {name: entry | {"via": hops}}}
            reach = _reach(name, setup)
            self.servers.append(reach)
            own = [
                Finding(
                    place(note.path), name, note.message + _consequence(reach, note.path), *note[2:]
                )
                for note in notes(validated(setup | {"calls": [{"work": "1s"}]}))
                if note.path[0] == "servers"
            ]
            self.findings += [*own, *_surprises(reach, project, has_other_faults=bool(own))]
        self.servers += [Reach(name) for name in project.rejected]

    def blocks(self) -> Blocks:
        faults = sum(finding.is_fault for finding in self.findings)
        remarks = len(self.findings) - faults
        counts = [counted(faults, "fault")] * bool(faults) + [counted(remarks, "remark")] * bool(
            remarks
        )
        summary = (
            f"{counted(len(self.servers), 'server')}: {' and '.join(counts) or 'no findings'}."
        )
        yield layout.line(summary, layout.BAD if faults else layout.GOOD)
        if self.servers:
            yield from layout.heading(f"The longest call that survives ({self._client})")
            headers = ["server", "type", "moves at", "silent", "with\nprogress", "as a JSON\nreply"]
            yield layout.table((reach.row() for reach in self.servers), headers, "llrrrr")
        if self.findings:
            yield from layout.heading("Findings, worst first")
        for n, finding in enumerate(self.findings, 1):
            whose = f"{clipped(finding.server)}, " if finding.server is not None else ""
            style = layout.BAD if finding.is_fault else layout.CAUTION
            yield layout.indented(layout.line(f"{n:>2}. {whose}{finding.place}", style), 1)
            yield layout.indented(layout.line(finding.message), 5)
            yield layout.indented(layout.labelled("Edit:", finding.edit, layout.GOOD), 5)
        yield layout.BLANK
        yield layout.labelled("Read:", ", ".join(self.read), layout.QUIET)

    def to_json(self) -> dict[str, Any]:
        return {
            "read": self.read,
            "servers": [reach.to_json() for reach in self.servers],
            "findings": [
                {
                    "server": finding.server,
                    "message": f"{finding.message} {finding.edit}",
                    "edit": finding.edit,
                    "file": finding.place,
                    "fault": finding.is_fault,
                }
                for finding in self.findings
            ],
        }


def _projects(paths: Sequence[Path]) -> Iterator[Project]:
    """Files and plugins' folders add to every project that is named."""
    folders, files = [], []
    for path in paths or [Path()]:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder; name a project's folder or a config")
        folder = path.parent if path.name == ".mcp.json" else path
        if not folder.is_dir():
            files.append(path)
        elif is_plugin(folder) and (folder / ".mcp.json").exists() and len(paths) > 1:
            files.append(folder / ".mcp.json")
        else:
            folders.append(folder)
    for each in dict.fromkeys(folders) or [None]:
        yield read_project(each, files)


def _reach(name: str, setup: Data) -> Reach:
    silent = endless_call(setup)
    if silent.outcome is Outcome.UNAVAILABLE:
        return Reach(name)
    as_json = endless_call(edited(setup, ("servers", name, "reply"), "json"))
    return Reach(name, silent, endless_call(setup, progress="1s"), as_json)


def _dies(call: Call) -> str:
    length = survived(call)
    return (
        f"A silent call dies at {length / SECOND:.12g} s ({span(length)}), by the {culprit(call)}"
    )


def _consequence(reach: Reach, path: tuple[str | int, ...]) -> str:
    is_about_limits = path[2] != "disabled" and reach.silent and survived(reach.silent) < NEVER
    return f" {_dies(reach.silent)}." if reach.silent and is_about_limits else ""


def _surprises(reach: Reach, project: Project, *, has_other_faults: bool) -> Iterator[Finding]:
    """Settings that are read as written, and still do not do what their author wanted."""
    if not (silent := reach.silent):
        return
    place = Source(None, "", project.places).place
    timers = {timer.rank: timer for timer in reversed(silent.script.rules.timers)}
    wall, threshold = timers[Rank.WALL_CLOCK], timers.get(Rank.MOVE)
    server, limit = ("servers", reach.name), silent.cut_by or silent.limit
    set_at = place(
        next((e.path for e in reversed(wall.levers) if e.path in project.places), server)
    )
    if threshold and abs(threshold.length - wall.length) < SECOND:
        yield Finding(
            set_at,
            reach.name,
            f"Its limit of {span(wall.length)} equals the background threshold, so a call is cut "
            "off just as it would move.",
            f'Write "timeout": {5 * wall.length} in its entry, or whatever its calls need.',
        )
    if not limit or not limit.levers or survived(silent) >= wall.length:
        return
    is_chosen, lever = wall.origin != "default", limit.levers[0]
    if silent.outcome is Outcome.ABANDONED:
        message = (
            f"In this mode a moved call is lost: the client exits at {span(survived(silent))}."
        )
        yield Finding(place(lever.path), None, message, f"{capitalized(told(Change(lever)))}.")
    elif lever.party is Party.OPERATOR:
        although = f", although {wall.origin} is {span(wall.length)}" * is_chosen
        lift = told(Change(lever, wall.length)) if is_chosen else f"raise {lever.name}"
        edit = f"{capitalized(lift)}, or have the server send keep-alives."
        yield Finding(place(server), reach.name, f"{_dies(silent)}{although}.", edit, is_chosen)
    elif is_chosen and limit.origin.startswith("default") and not has_other_faults:
        message = f"{_dies(silent)}, although {wall.origin} is {span(wall.length)}."
        where = "its entry" if lever.path[0] == "servers" else '"env"'
        edit = f'Write "{lever.path[-1]}": {wall.length} in {where}.'
        yield Finding(place(server), reach.name, message, edit)


def _gravity(finding: Finding) -> tuple[bool, ...]:
    return not finding.is_fault, not finding.unloads_server, " dies at " not in finding.message
