"""What reaches a conversation from outside: the person's keys, and the client's exit."""

from typing import TYPE_CHECKING

from simpy import AllOf

from simcall.engine.call import Call
from simcall.engine.clock import Actor, Moment
from simcall.rules.limits import Limit, Rank
from simcall.scenario.durations import NEVER
from simcall.scenario.outcome import Outcome

if TYPE_CHECKING:
    from simcall.engine.conversation import Conversation


def press_keys(conversation: "Conversation") -> Actor:
    session = conversation.session
    actions = sorted(session.plan.scenario.user, key=lambda action: action.at)
    last_resume = max((n for n, action in enumerate(actions) if action.do == "resume"), default=-1)
    for n, action in enumerate(actions):
        yield Moment(session.clock, action.at, Rank.PERSON)
        if session.has_exited:
            if action.do == "resume":
                _resume(conversation)
        elif action.do == "exit":
            _exit(conversation, resumes=n < last_resume)
        elif action.do != "resume":
            session.note("key", action.do)
            if action.do in session.plan.rules.keys:
                (_escape if action.do == "esc" else _push_back)(conversation)


def leave_after_turn(conversation: "Conversation", grace: Limit) -> Actor:
    """A one-shot run waits for its subagents and commands, but only briefly for moved calls."""
    clock, errands = conversation.clock, conversation.errands
    ceiling = conversation.plan.rules.subagent_wait
    if conversation.subagents and ceiling:
        done = AllOf(clock, conversation.subagents)
        yield done | Moment(clock, clock.now + ceiling.length, Rank.PERSON)
        if not done.triggered:
            _exit(conversation, ceiling)
            return
    while calls := conversation.open_calls():
        awaited = [call for call in calls if call.holds or call.script.rules.delays_exit]
        if awaited:
            yield AllOf(clock, [call.change() for call in awaited])
            continue
        yield AllOf(clock, errands.values()) | Moment(clock, clock.now + grace.length, Rank.PERSON)
        if not any(call.holds for call in conversation.open_calls()):  # a retry is a new turn
            break
    yield Moment(clock, clock.now, Rank.PERSON)
    _exit(conversation, grace)


def _is_in_front(call: Call) -> bool:
    return call.holds and not (call.subagent and call.subagent.released_at < NEVER)


def _escape(conversation: "Conversation") -> None:
    calls = conversation.open_calls()
    for call in calls:
        if call.job and call.job.dialog and call.job.dialog.is_open and not call.is_detached:
            call.job.dialog.close("Esc dismisses the dialog")
            return
    for call in filter(_is_in_front, calls):
        if call.is_detached:
            call.move()
        else:
            call.end(Outcome.CANCELLED, cancel=True)


def _push_back(conversation: "Conversation") -> None:
    if conversation.subagent_in_front:
        conversation.subagent_in_front.announce()
        return
    for call in filter(_is_in_front, conversation.open_calls()):
        if call.job and call.script.rules.moves_on_key:
            call.move()


def _exit(conversation: "Conversation", limit: Limit | None = None, resumes: bool = False) -> None:
    session = conversation.session
    if session.has_exited:
        return
    session.has_exited = True
    session.note("exit")
    for attempts in conversation.attempts:
        for call in attempts:
            if call.script.wire.dies_with_client:
                call.lose_server("exited")
            if call.task and call.is_open and call.is_detached and resumes:
                call.task.stop_polling()
                if call.holds:
                    call.move()
            else:
                call.end(Outcome.ABANDONED, limit)
                call.hang_up()


def _resume(conversation: "Conversation") -> None:
    conversation.session.has_exited = False
    conversation.session.note("resume")
    for call in conversation.open_calls():
        if call.task:
            call.task.start_polling()
