"""What the sessions on the same servers share."""

from collections.abc import Mapping
from typing import Any

from simpy import Resource

from simcall.engine.event_loop import EventLoop
from simcall.engine.moments import Clock
from simcall.engine.timeline import Timeline
from simcall.rules.plan import Plan

Workers = Mapping[str, Resource]  # by the server's name


class Site:
    """The servers' workers and event loops and, with arrivals, the pushes and the restarts."""

    def __init__(self, env: Clock, plan: Plan, workers: Workers | None = None) -> None:
        own = {name: Resource(env, capacity) for name, capacity in plan.workers.items()}
        self.workers = own | dict(workers or {})
        self.loops = {name: EventLoop(env) for name in plan.contended_loops}
        self.timelines: dict[str, Timeline] = {}
        self.jobs: list[Any] = []  # all that a crash could end, if the plan has one
