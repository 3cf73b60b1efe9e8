"""The lanes that all calls of a run share: the conversation, and what happens around it."""

from itertools import zip_longest

from simcall.charts.lanes import Bar, Lane, Mark, Style, uncovered
from simcall.charts.theme import MUTED
from simcall.scenario.durations import NEVER, instant
from simcall.study.trace import Trace

HELD = Style("held", "#555555", "white")
FREE = Style("free", "#EFEFEF")
_CLIENT_EVENTS = {"first_turn": "first turn", "exit": "exits", "resume": "resumes"}


def conversation_lane(trace: Trace, view: int) -> Lane:
    holds = sorted(
        (0 if call.attempt == 1 else call.started_at, (call.subagent or call).released_at)
        for attempts in trace.attempts
        for call in attempts
    )
    held: list[Bar] = []
    for start, end in holds:
        if held and start <= held[-1].end:
            held[-1] = held[-1]._replace(end=max(held[-1].end, end))
        elif start < end:
            held.append(Bar(start, end, HELD))
    exits, resumes = ([e.at for e in trace.entries if e.kind == k] for k in ("exit", "resume"))
    away = [Bar(start, end, FREE) for start, end in zip_longest(exits, resumes, fillvalue=NEVER)]
    return Lane("conversation", uncovered([*held, *uncovered([Bar(0, view, FREE)], held)], away))


def outside_lanes(trace: Trace, view: int) -> list[Lane]:
    marks: dict[str, list[Mark]] = {}
    for at, kind, text, *_ in (event for event in trace.events if event.at <= view):
        if kind == "push":
            marks.setdefault("pushes", []).append(Mark(at, text.split(maxsplit=2)[-1], "^"))
        elif kind == "restart":
            marks.setdefault("restarts", []).append(Mark(at, instant(at), "v"))
        elif kind == "key":
            marks.setdefault("person", []).append(Mark(at, text.split(maxsplit=2)[-1], "s", MUTED))
        elif kind in _CLIENT_EVENTS:
            marks.setdefault("client", []).append(Mark(at, _CLIENT_EVENTS[kind], "s", MUTED))
    return [Lane(name, marks=found) for name, found in marks.items()]
