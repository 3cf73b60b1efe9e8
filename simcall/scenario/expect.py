"""What a scenario's author expects of a call's rows."""

from typing import Annotated, Any

from pydantic import BaseModel

from simcall.scenario.fields import AnyCase, Count, Duration, Model, Share
from simcall.scenario.outcome import Outcome


class Expect(BaseModel):
    # Not a `Model`: here null is a value, and means that it never happened.
    model_config = Model.model_config

    outcome: Annotated[Outcome, AnyCase] = Outcome.COMPLETED
    first_turn_at: Duration | None = None
    started_at: Duration | None = None
    backgrounded_at: Duration | None = None
    released_at: Duration | None = None
    cut_at: Duration | None = None
    ended_at: Duration | None = None
    server_finished_at: Duration | None = None
    as_task: bool = False
    cancel_sent: bool = False
    censored: bool = False
    attempts: Count = 0
    questions: Count = 0
    effects: Count = 0
    stale_effects: Count = 0
    duplicate_effects: Count = 0
    limit: str | None = None
    within: Duration = 0
    share: Share = 1.0

    def columns(self) -> dict[str, Any]:
        """The result columns that the author named, with their values."""
        named = self.model_fields_set - {"within", "share"}
        return {name: value for name, value in self if name in named}
