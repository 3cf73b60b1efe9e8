"""The server's side of one attempt: a process that takes the call's steps in order."""

from collections.abc import Generator
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

from simpy import Event, Interrupt, Process

from simcall.catalog.kinds import LimitKind
from simcall.engine.dialog import Dialog
from simcall.engine.event_loop import EventLoop
from simcall.engine.link import LISTENING, Link
from simcall.engine.log import Ending
from simcall.engine.moments import Moment, Steps, interrupt
from simcall.engine.site import Site
from simcall.record.events import Answer, Kind, RevisionEvent, Stop, WorkEvent
from simcall.record.results import JobResult
from simcall.rules.limits import Rank
from simcall.scenario.durations import NEVER
from simcall.scenario.model import Task
from simcall.scenario.outcome import Outcome
from simcall.scenario.spreads import Spread
from simcall.scenario.steps import (
    Approval,
    ApprovalStep,
    Effect,
    EffectStep,
    ElicitStep,
    FaultStep,
    Question,
    Work,
)

_WORK_ENDS, _COMPLETED = int(Rank.WORK), Outcome.COMPLETED  # a hot path reads these faster


class Consent(NamedTuple):
    """The approval that the job's effects rest on."""

    place: str
    approval: Approval
    dialog: Dialog


class Job:
    """It works until it has taken every step or is stopped, whether or not anybody listens."""

    lost_effects = keyed_effects = 0
    _loop: EventLoop | None = None

    def __init__(self, link: Link, attempt: int, jobs: "list[Job]") -> None:
        """`jobs` are all those of the session, which a dropped connection may take with it."""
        self.link, self._attempt, self._jobs = link, attempt, jobs
        self.is_working, self.finished_at, self.bound_at = True, NEVER, NEVER
        self.stopped: Stop | None = None
        self.work = self.questions = self.effects = self.stale_effects = 0
        self._consent: Consent | None = None
        self._approvals_asked = 0
        self._end_stretch: Ending | None = None
        world, call = link.world, link.call
        self.busy_until, self.began_at = world.origin, world.origin
        self.process = Process(world.env, self._in_turn(world.site) if world.site else self._run())
        if call.host_limit:
            Moment(world.env, world.env.now + call.host_limit.length, Rank.MOVE, self._be_killed)

    def stop(self, why: Stop) -> None:
        if not self.is_working:
            return
        link = self.link
        self.is_working, self.finished_at, self.stopped = False, link.world.env.now, why
        if self._end_stretch:
            self._end_stretch()
        self._note(Kind.SERVER_STOPPED)
        interrupt(self.process)
        if link.dialog and not link.task:
            link.dialog.withdraw()

    def result(self) -> JobResult:
        return JobResult(
            self.finished_at,
            self.stopped,
            self.work,
            self.busy_until,
            self.bound_at,
            self.questions,
            self.effects,
            self.stale_effects,
            self.link.dialog is not None,
            self.began_at,
            self.lost_effects,
            self.keyed_effects,
        )

    def _in_turn(self, site: Site) -> Steps:
        """It waits to be read, then for a worker, then for the event loop."""
        link, env, call = self.link, self.link.world.env, self.link.call
        workers, loop = (
            site.workers.get(call.server_name or ""),
            site.loops.get(call.server_name or ""),
        )
        self._loop = loop
        if link.world.plan.can_crash:
            site.jobs.append(self)
        with suppress(Interrupt), ExitStack() as held:
            if workers or loop:
                self.began_at = NEVER
            if loop:
                held.callback(loop.leave, link)
                yield from loop.enter(link, blocks=call.wire.is_blocked)
            if call.rules.task and call.spec.task:
                yield from self._accept_task(call.spec.task)
            asked_at = env.now if call.rules.task else link.started_at
            if workers:
                yield held.enter_context(workers.request())
            if loop:
                yield from loop.take_turn(link)
            self.began_at = env.now if env.now > asked_at else link.world.origin
            if env.now > asked_at:
                self._note(Kind.TURN)
            yield from self._run(is_accepted=True)

    def _run(self, *, is_accepted: bool = False) -> Steps:
        link = self.link
        env, call = link.world.env, link.call
        try:
            if call.rules.task and call.spec.task and not is_accepted:
                yield from self._accept_task(call.spec.task)
            for place, step in call.steps:
                if not self.is_working:
                    return
                if type(step) is Work:
                    yield Moment(env, self._begin_work(place, step, env.now), _WORK_ENDS)
                    if link.is_stalled and self._loop and self._loop.is_held:
                        yield self._loop.when_free()
                elif type(step) is ApprovalStep:
                    self._approvals_asked = 0
                    yield from self._seek_approval(place, step.approval)
                elif type(step) is EffectStep:
                    yield from self._act(step.effect)
                elif type(step) is ElicitStep:
                    yield from self._ask(place, step.elicit)
                elif type(step) is FaultStep:
                    yield from self._crash() if step.fault == "crash" else self._drop()
        except Interrupt:
            self.stop(Stop.KILLED)  # unless it was stopped, somebody has taken its worker
            return
        self._finish(_COMPLETED)

    def _accept_task(self, task: Task) -> Steps:
        link, env = self.link, self.link.world.env
        yield Moment(env, env.now + task.accept_after, _WORK_ENDS)
        link.send_task()
        if task.forget_after < NEVER:
            Moment(env, env.now + task.forget_after, Rank.MESSAGE, lambda _: link.forget_task())

    def _begin_work(self, place: str, step: Work, now: int) -> int:
        """Returns its end."""
        link, length = self.link, step.work
        if type(length) is not int:
            length = self._draw(place, length)
        self.work += length
        self.busy_until = until = now + length
        if link.log:
            self._end_stretch = link.log.begin(WorkEvent, Kind.WORK, now, until, length=length)
        link.send_heartbeats(step, now, until)
        return until

    def _finish(self, result: Outcome) -> None:
        if self.is_working:
            link = self.link
            self.is_working, self.finished_at = False, link.world.env.now
            if link.log:
                link.log.add(Kind.SERVER_FINISHED)
            if self._loop and link.call.wire.results_wait and self._loop.is_held:
                self._loop.when_free().callbacks.append(lambda _: link.send_result(result))
            else:
                link.send_result(result)

    def _be_killed(self, _: Event) -> None:
        """A host's limit runs out even if nobody listens. If somebody does, it is also a cut."""
        link, limit = self.link, self.link.call.host_limit
        if link.task and not link.survives_a_crash and self.is_working:
            link.lose_server(Stop.KILLED)
        elif not link.task and link.state not in LISTENING:
            self.stop(Stop.KILLED)
        if self.stopped is Stop.KILLED and limit and limit.kind is LimitKind.WORKER:
            self._take_down_the_others(Stop.KILLED)

    def _take_down_the_others(self, why: Stop) -> None:
        site, name = self.link.world.site, self.link.call.server_name
        for each in prune_to_live_links(site.jobs if site else self._jobs):
            if (
                each is not self.link
                and each.call.server_name == name
                and not each.survives_a_crash
            ):
                each.crash(why)

    def _draw(self, place: str, length: int | Spread) -> int:
        world = self.link.world
        drawn = world.draw(place if self._attempt == 1 else f"{place}#{self._attempt}", length)
        if drawn > NEVER:
            self.bound_at, drawn = world.env.now + drawn - NEVER, NEVER
        return drawn

    def _ask(self, place: str, question: Question) -> Generator[Event, Any, Dialog]:
        link, env = self.link, self.link.world.env
        yield Moment(env, link.next_chance_to_ask(), Rank.MESSAGE)
        self.questions += 1
        dialog = link.ask(question, self.questions, self._draw(place, question.answer_after))
        if type(question) is Approval and question.give_up_after < NEVER:
            at = env.now + question.give_up_after
            Moment(env, at, Rank.WALL_CLOCK, lambda _: self._give_up_on(dialog))
        loop = self._loop if link.call.wire.is_blocked else None
        if self.is_working:
            if loop:
                loop.let_go(link)  # even a blocking tool has to await an answer
            yield dialog.answered
            link.dialog = None
            if loop:
                yield from loop.take_turn(link)
        return dialog

    def _give_up_on(self, dialog: Dialog) -> None:
        if self.is_working:
            dialog.close(Answer.GAVE_UP)

    def _seek_approval(self, place: str, approval: Approval) -> Steps:
        if self._approvals_asked == approval.max_questions:
            self._note(Kind.OUT_OF_QUESTIONS)
            self._finish(Outcome.DECLINED)
            return
        self._approvals_asked += 1
        dialog = yield from self._ask(place, approval)
        self._consent = Consent(place, approval, dialog)
        if not dialog.is_accepted:
            self._finish(Outcome.DECLINED)

    def _act(self, effect: Effect) -> Steps:
        world, log = self.link.world, self.link.log
        while self.is_working and self._consent and (lapse := self._lapse(self._consent)):
            self._note(lapse)
            yield from self._seek_approval(self._consent.place, self._consent.approval)
        if not self.is_working:
            return
        dialog = self._consent and self._consent.dialog
        revision = dialog.revision if dialog and effect.revision == "approved" else world.revision()
        if effect.idempotency_key != "none" and self._is_suppressed(effect, revision):
            return
        self.effects += 1
        self.stale_effects += bool(dialog and dialog.revision != revision)
        if log:
            approval = {"question": dialog.number, "approved": dialog.revision} if dialog else {}
            log.add(Kind.EFFECT, RevisionEvent, revision=revision, **approval)

    def _is_suppressed(self, effect: Effect, revision: int) -> bool:
        """Whether its key has been used before. Now it has been."""
        link, used = self.link, self.link.world.keyed_revisions
        request = link.call.server_name, link.call.spec.tool
        key = {"task": self, "request": request, "revision": (request, revision)}[
            effect.idempotency_key
        ]
        if key not in used:
            used[key] = revision
            self.keyed_effects += effect.idempotency_key == "revision"
            return False
        self.lost_effects += used[key] != revision
        if link.log and used[key] != revision:
            link.log.add(Kind.EFFECT_LOST, RevisionEvent, revision=revision)
        else:
            self._note(Kind.EFFECT_SUPPRESSED)
        return True

    def _lapse(self, consent: Consent) -> Kind | None:
        """Why an approval no longer holds, if it does not."""
        world, (_, approval, dialog) = self.link.world, consent
        if approval.recheck and dialog.revision != world.revision():
            return Kind.APPROVAL_OUTDATED
        is_too_old = world.env.now - dialog.asked_at > approval.expires_after
        return Kind.APPROVAL_EXPIRED if is_too_old else None

    def _drop(self) -> Steps:
        link, wire = self.link, self.link.call.wire
        yield Moment(link.world.env, link.world.env.now, Rank.MESSAGE)
        if link.task:
            return  # a task holds no connection open
        others = prune_to_live_links(self._jobs) if wire.shared else ()
        for each in (link, *(other for other in others if other.connection is link.connection)):
            each.cut()
            if wire.dies_with_client:
                each.lose_server(Stop.DROPPED)

    def _crash(self) -> Steps:
        link = self.link
        yield Moment(link.world.env, link.world.env.now, Rank.MESSAGE)
        link.crash(Stop.DROPPED)
        self._take_down_the_others(Stop.DROPPED)

    def _note(self, kind: Kind) -> None:
        if self.link.log:
            self.link.log.add(kind)


def prune_to_live_links(jobs: list[Job]) -> list[Link]:
    """Those on which the client still waits, or the server still works. `jobs` loses the rest."""
    jobs[:] = [job for job in jobs if job.is_working or job.link.client.is_open]
    return [job.link for job in jobs]
