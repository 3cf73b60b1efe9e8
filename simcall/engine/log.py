"""The raw entries of a run's log, kept only when somebody will read them."""

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from simcall.engine.call import Call

Kind = Literal[
    # The client.
    "connected",
    "not_connected",
    "first_turn",
    "sent",
    "moved",
    "subagent_moved",
    "cut",
    "ended",
    # The server.
    "work",
    "server_finished",
    "server_stopped",
    # Questions and effects.
    "question",
    "question_lost",
    "question_refused",
    "dialog",
    "answer",
    "approval_outdated",
    "approval_expired",
    "out_of_questions",
    "effect",
    "effect_suppressed",
    # Tasks.
    "task",
    "polls",
    "task_forgotten",
    "poll_refused",
    # The person and the world.
    "key",
    "exit",
    "resume",
    "restart",
]


class Entry(NamedTuple):
    at: int
    kind: Kind
    call: "Call | None"
    detail: Any
