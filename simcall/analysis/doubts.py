"""What an answer would be on the official SDKs, when its scenario names none."""

from typing import NamedTuple

from simcall.record.results import AttemptResult, Record
from simcall.rules.plan import Plan
from simcall.scenario.durations import SECOND
from simcall.scenario.outcome import Outcome
from simcall.study.play import play

OFFICIAL_SDKS = ("python-2", "python-1", "typescript-2", "typescript-1")
_MOST_STEPS = 20_000  # past this, running again for each SDK would take seconds
_NOTICEABLE = 2 * SECOND


class Otherwise(NamedTuple):
    """How a call goes on one SDK."""

    sdk: str
    attempt: AttemptResult
    ends_otherwise: bool  # or else only what becomes of the work differs


def on_official_sdks(record: Record) -> dict[int, list[Otherwise]]:
    """Where it differs, by the index of the call."""
    plan, found = record.plan, dict[int, list[Otherwise]]()
    scenario = plan.scenario
    bare = {call.server_name for call in plan.calls if not (call.sdk or call.spec.bash)}
    tries = zip(plan.calls, record.attempts, strict=True)
    steps = sum(len(call.steps) * len(attempts) for call, attempts in tries)
    is_quick = steps * scenario.clients <= _MOST_STEPS
    for sdk in OFFICIAL_SDKS if bare and is_quick else ():
        servers = {
            name: server.model_copy(update={"sdk": sdk}) if name in bare else server
            for name, server in scenario.servers.items()
        }
        others = play(
            Plan(scenario.model_copy(update={"servers": servers}), plan.client.catalog),
            record.run,
            arrival=record.arrival,
        )
        for attempt, other in zip(record.calls, others.calls, strict=True):
            ends_otherwise = _ends_otherwise(attempt, other)
            is_possible = other.call.sdk and other.call.wire.protocol in other.call.sdk.protocols
            if is_possible and (
                ends_otherwise or is_never_stopped(attempt) != is_never_stopped(other)
            ):
                found.setdefault(attempt.call.index, []).append(
                    Otherwise(sdk, other, ends_otherwise)
                )
    return found


def is_never_stopped(attempt: AttemptResult) -> bool:
    """The server goes on with a call that the client has lost."""
    return bool(
        attempt.job and not attempt.job.stopped and attempt.outcome is not Outcome.COMPLETED
    )


def _ends_otherwise(attempt: AttemptResult, other: AttemptResult) -> bool:
    if attempt.outcome is not other.outcome:
        return True
    took, would_take = (each.ended_at - each.started_at for each in (attempt, other))
    return (
        attempt.outcome is not Outcome.COMPLETED
        and not attempt.is_open
        and abs(took - would_take) > _NOTICEABLE
    )
