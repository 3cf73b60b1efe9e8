"""What a server does during one call."""

from typing import Annotated, Literal

from pydantic import Discriminator, Field, Tag, ValidatorFunctionWrapHandler, WrapValidator

from simcall.scenario.durations import NEVER
from simcall.scenario.fields import AnyCase, Count, Endless, Model, Period
from simcall.scenario.spreads import Length


def _period_or_switch(value: object, read_period: ValidatorFunctionWrapHandler) -> object:
    return value if isinstance(value, bool) else read_period(value)


class Heartbeats(Model):
    progress: Annotated[
        Period, WrapValidator(_period_or_switch, json_schema_input_type=str | bool)
    ] = False
    keepalive: Period | None = None
    log: Period | None = None
    ping: Period | None = None


class Work(Heartbeats):
    work: Length


class Question(Model):
    answer_after: Length = 0
    url: str = ""


class Approval(Question):
    answer: Annotated[Literal["accept", "decline"], AnyCase] = "accept"
    recheck: bool = False
    expires_after: Endless = NEVER
    max_questions: Annotated[int, Field(ge=1)] = 10


class Effect(Model):
    idempotency_key: Annotated[Literal["none", "task", "request"], AnyCase] = "none"


class ElicitStep(Model):
    elicit: Question = Field(default_factory=Question)


class ApprovalStep(Model):
    approval: Approval = Field(default_factory=Approval)


class EffectStep(Model):
    effect: Effect = Field(default_factory=Effect)


class Fault(Model):
    fault: Annotated[Literal["drop"], AnyCase]


class Repeat(Model):
    repeat: Count
    steps: Annotated[list["Step"], Field(min_length=1)]


def _tag(step: object) -> str | None:
    keys = ("repeat", "elicit", "approval", "effect", "fault", "work")
    return next((f"<{key}>" for key in keys if isinstance(step, dict) and key in step), None)


Step = Annotated[
    Annotated[Work, Tag("<work>")]
    | Annotated[ElicitStep, Tag("<elicit>")]
    | Annotated[ApprovalStep, Tag("<approval>")]
    | Annotated[EffectStep, Tag("<effect>")]
    | Annotated[Fault, Tag("<fault>")]
    | Annotated[Repeat, Tag("<repeat>")],
    Discriminator(
        _tag,
        custom_error_type="unknown_form",
        custom_error_message="is not a step; a step has one of the keys work, elicit, approval, "
        "effect, fault or repeat, as in {work: 5m}",
    ),
]


def most_steps(steps: list[Step]) -> int:
    """How many steps one attempt can take, with repeats and repeated questions spelled out."""
    return sum(map(_most_steps_in, steps))


def _most_steps_in(step: Step) -> int:
    if isinstance(step, Repeat):
        return 1 + step.repeat * most_steps(step.steps)
    return step.approval.max_questions if isinstance(step, ApprovalStep) else 1
