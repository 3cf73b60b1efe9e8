"""The model's turn: start-up, then its calls in order, with their subagents and retries."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from simpy import AllOf, Event, Process

from simcall.engine.call import Call
from simcall.engine.clock import Actor, Clock, Moment, Observable
from simcall.engine.connection import Connection
from simcall.engine.person import leave_after_turn, press_keys
from simcall.engine.plan import NO_SERVER, Group, Script
from simcall.rules.limits import Limit, Rank
from simcall.scenario.durations import NEVER
from simcall.scenario.outcome import Outcome

if TYPE_CHECKING:
    from simcall.engine.session import Session


class Subagent(Observable):
    released_at = NEVER

    def __init__(self, clock: Clock) -> None:
        self.clock = clock


class Conversation:
    subagent_in_front: Subagent | None = None
    _asked_at = 0

    def __init__(self, session: "Session") -> None:
        self.session, self.clock, self.plan = session, session.clock, session.plan
        session.first_turn_at = NEVER
        session.connections = {name: Connection() for name in (*self.plan.servers, NO_SERVER)}
        for name in self.plan.servers:
            session.connections[name].connect(session, name)
        self.attempts = [
            [Call(session, script, session.connections[script.server_name])]
            for script in self.plan.scripts
        ]
        self._attempts_at = dict(zip(self.plan.scripts, self.attempts, strict=True))
        self.errands: dict[Script, Process] = {}  # each ends when its call's last attempt has
        self.subagents: list[Process] = []  # those that went to the background
        self.clock.busy += 1
        self.clock.start(self._converse())
        if self.plan.scenario.user:
            self.clock.start(press_keys(self))
        if self.plan.scenario.world.restarts:
            self.clock.start(session.world.restart_servers())

    def open_calls(self) -> list[Call]:
        return [attempts[-1] for attempts in self.attempts if attempts[-1].is_open]

    def _converse(self) -> Actor:
        yield from self._start_up()
        for group in self.plan.turn:
            if group.caller == "main":
                yield from self._make_calls(group)
            else:
                yield from self._delegate(group)
        if self.plan.rules.exit_grace:
            yield from leave_after_turn(self, self.plan.rules.exit_grace)
        self.clock.busy -= 1

    def _start_up(self) -> Actor:
        session, rules, connections = self.session, self.plan.rules, self.session.connections
        for call in self.open_calls():
            if call.connection.failure:
                call.end(Outcome.UNAVAILABLE, call.connection.failure)
        blocking = (name for name, server in self.plan.servers.items() if server.blocks_start)
        yield from self._wait_for((connections[name] for name in blocking), rules.blocking_wait)
        yield from self._wait_for(connections.values(), rules.first_turn_wait)
        if not session.has_exited:
            session.first_turn_at = self.clock.now
            session.note("first_turn")
        yield from self._wait_for((c.connection for c in self.open_calls()), rules.search_wait)
        self._asked_at = self.clock.now

    def _wait_for(self, connections: Iterable[Connection], limit: Limit | None) -> Actor:
        pending = [each.change() for each in set(connections) if each.is_first_attempt]
        if pending and limit:
            patience = Moment(self.clock, self.clock.now + limit.length, Rank.WALL_CLOCK)
            yield AllOf(self.clock, pending) | patience

    def _delegate(self, group: Group) -> Actor:
        clock = self.clock
        subagent = self.subagent_in_front = Subagent(clock)
        calls = [self._attempts_at[script][0] for batch in group.batches for script in batch]
        for call in calls:
            call.subagent = subagent
        work = Process(clock, self._make_calls(group))
        moves_at = clock.now + self.plan.rules.subagent_moves_after.get(group.caller, NEVER)
        yield work | Moment(clock, moves_at, Rank.MOVE) | subagent.change()
        subagent.released_at, self.subagent_in_front = clock.now, None
        if work.is_alive or (clock.now == moves_at and any(call.is_open for call in calls)):
            calls[0].note("subagent_moved")
            self.subagents.append(Process(clock, self._see_through(work, calls)))
            return
        for call in calls:
            if call.script.rules.ends_with_subagent:
                call.end(Outcome.ABANDONED)

    def _see_through(self, work: Process, calls: list[Call]) -> Actor:
        """In the background, a subagent also waits for what it has moved."""
        yield work
        yield AllOf(self.clock, [self.errands[call.script] for call in calls])

    def _make_calls(self, group: Group) -> Actor:
        for batch in group.batches:
            releases = [Event(self.clock) for _ in batch]
            for script, let_go in zip(batch, releases, strict=True):
                self.errands[script] = Process(self.clock, self._errand(script, let_go))
            yield from releases

    def _errand(self, script: Script, let_go: Event) -> Actor:
        """See one call through all its attempts. `let_go` fires when the turn can go on."""
        attempts, retry, asked_at = self._attempts_at[script], script.spec.retry, self._asked_at
        self.clock.busy += 1  # or the run could end between two attempts
        while True:
            call = attempts[-1]
            yield from self._send(call, asked_at)
            while call.is_open:
                if not call.holds and not let_go.triggered:
                    let_go.succeed()
                yield call.change()
            if not retry or call.outcome not in retry.after or call.attempt > retry.times:
                break
            if self.session.has_exited:
                break
            attempts.append(Call(self.session, script, call.connection, call.attempt + 1))
            attempts[-1].subagent, asked_at = call.subagent, self.clock.now
        self.clock.busy -= 1
        if not let_go.triggered:
            let_go.succeed()

    def _send(self, call: Call, asked_at: int) -> Actor:
        connection, wait = call.connection, self.plan.rules.connect_wait
        if connection.is_trying:
            gives_up_at = max(asked_at + wait.length, self.clock.now) if wait else NEVER
            patience = Moment(self.clock, gives_up_at, Rank.WALL_CLOCK)
            while connection.is_trying and not patience.processed:
                yield connection.change() | patience
        if not connection.is_up:
            call.end(Outcome.UNAVAILABLE, connection.failure or wait)
        elif call.is_open:
            connection.track(call)
            call.send()
