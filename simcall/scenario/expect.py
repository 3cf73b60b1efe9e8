"""What a scenario's author expects of a call's rows."""

from typing import Annotated, Any

from simcall.scenario.fields import UNSET, AnyCase, Count, Duration, Model, Share, Written, default
from simcall.scenario.outcome import Outcome


class Expect(Model):
    """The result columns that a call must have. Here None is a value: it never happened."""

    null_is_unset = False

    outcome: Written[Annotated[Outcome, AnyCase]] = default(Outcome.COMPLETED)
    first_turn_at: Written[Duration | None] = UNSET
    started_at: Written[Duration | None] = UNSET
    backgrounded_at: Written[Duration | None] = UNSET
    released_at: Written[Duration | None] = UNSET
    cut_at: Written[Duration | None] = UNSET
    ended_at: Written[Duration | None] = UNSET
    server_finished_at: Written[Duration | None] = UNSET
    as_task: bool = False
    cancel_sent: bool = False
    censored: bool = False
    attempts: Count = 0
    questions: Count = 0
    effects: Count = 0
    stale_effects: Count = 0
    duplicate_effects: Count = 0
    lost_effects: Count = 0
    polls: Count = 0
    queued: Written[Duration] = default(0)
    limit: str | None = None
    within: Written[Duration] = default(0)
    share: Written[Share] = default(1.0)

    def columns(self) -> dict[str, Any]:
        """The result columns that the author named, with their values."""
        named = self.model_fields_set - {"within", "share"}
        return {name: value for name, value in self if name in named}
