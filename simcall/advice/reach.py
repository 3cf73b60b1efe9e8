"""How long a call to one real server can last, and the settings that fail to lengthen it."""

from collections.abc import Iterator
from dataclasses import dataclass

from simcall.advice.changes import Change, told
from simcall.advice.probe import Data, culprit, endless_call, survived
from simcall.engine.call import Call
from simcall.readers.findings import Finding, Gravity
from simcall.readers.project import Project
from simcall.rules.limits import Party, Rank
from simcall.scenario.durations import SECOND, span
from simcall.scenario.outcome import Outcome
from simcall.scenario.paths import edited
from simcall.text import capitalized


@dataclass(frozen=True)
class Reach:
    """How three endless calls end."""

    silent: Call
    with_progress: Call
    json_reply: Call

    @property
    def silent_fate(self) -> str:
        length = survived(self.silent)
        when = f"{length / SECOND:.12g} s ({span(length)})"
        return f"A silent call dies at {when}, by the {culprit(self.silent)}"


def reach_of(name: str, setup: Data) -> Reach | None:
    """None if the client does not load the server."""
    silent = endless_call(setup)
    if silent.outcome is Outcome.UNAVAILABLE:
        return None
    as_json = endless_call(edited(setup, ("servers", name, "reply"), "json"))
    return Reach(silent, endless_call(setup, progress="1s"), as_json)


def surprises(
    name: str, reach: Reach, project: Project, *, is_explained: bool
) -> Iterator[Finding]:
    """Settings that are read as written, and still do not do what their author wanted.

    `is_explained`: another finding already says when this server's silent calls die.
    """
    silent, entry = reach.silent, project.place(("servers", name))
    timers = {timer.rank: timer for timer in silent.script.rules.timers}
    wall, threshold = timers[Rank.WALL_CLOCK], timers.get(Rank.MOVE)
    if threshold and abs(threshold.length - wall.length) < SECOND:
        yield Finding(
            project.place(wall.levers[-1].path) or entry,
            name,
            f"Its limit of {span(wall.length)} equals the background threshold, so a call is cut "
            "off just as it would move.",
            f'Write "timeout": {5 * wall.length} in its entry, or whatever its calls need.',
            Gravity.CUTS_CALLS,
        )
    limit = silent.deciding_limit
    if not limit or not limit.levers or survived(silent) >= wall.length:
        return
    is_chosen, lever = not wall.is_built_in, limit.levers[0]
    dies = reach.silent_fate + (
        f", although {wall.origin} is {span(wall.length)}." if is_chosen else "."
    )
    if silent.outcome is Outcome.ABANDONED:
        lost = f"In this mode a moved call is lost: the client exits at {span(survived(silent))}."
        edit = f"{capitalized(told(Change(lever)))}."
        yield Finding(project.place(lever.path), None, lost, edit, Gravity.CUTS_CALLS)
    elif lever.party is Party.OPERATOR:
        lift = told(Change(lever, wall.length)) if is_chosen else f"raise {lever.name}"
        edit = f"{capitalized(lift)}, or have the server send keep-alives."
        yield Finding(entry, name, dies, edit, Gravity.CUTS_CALLS if is_chosen else Gravity.REMARK)
    elif is_chosen and limit.is_built_in and not is_explained:
        where = "its entry" if lever.path[0] == "servers" else '"env"'
        edit = f'Write "{lever.path[-1]}": {wall.length} in {where}.'
        yield Finding(entry, name, dies, edit, Gravity.CUTS_CALLS)
