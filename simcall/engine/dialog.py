"""A question from the server, and whoever answers it."""

from collections.abc import Callable

from simpy import Event

from simcall.engine.connection import Connection
from simcall.engine.log import Log
from simcall.engine.moments import Moment
from simcall.engine.world import World
from simcall.record.events import Answer, Kind, QuestionEvent
from simcall.rules.limits import Rank
from simcall.rules.rule_sets import Answers, CallRules
from simcall.scenario.steps import Approval, Question

_YES = (Answer.GIVEN, Answer.ACCEPTED, Answer.HOOK_ACCEPTED)
_WITHOUT_A_PERSON = {
    Answers.HOOK_ACCEPTS: Answer.HOOK_ACCEPTED,
    Answers.HOOK_DECLINES: Answer.HOOK_DECLINED,
    Answers.NOBODY: Answer.NOBODY_THERE,
    Answers.UNSUPPORTED: Answer.UNSUPPORTED,
}


class Dialog:
    """It exists from the moment of asking, and is on the screen while it `is_open`."""

    answer: Answer | None = None
    _reply: Moment | None = None

    def __init__(
        self,
        world: World,
        question: Question,
        number: int,
        wait: int,
        rules: CallRules,
        connection: Connection,
        log: Log | None,
        on_answer: Callable[[int], None],
    ) -> None:
        """`wait` is how long the person takes. `on_answer` is told how long it was open."""
        self.question, self.number, self.revision = question, number, world.revision()
        self.asked_at = self._opened_at = world.env.now
        self.answered = Event(world.env)
        self._env, self._wait, self._rules, self._connection = world.env, wait, rules, connection
        self._log, self._on_answer = log, on_answer
        self._note(Kind.QUESTION)

    @property
    def is_open(self) -> bool:
        return self._reply is not None

    @property
    def is_accepted(self) -> bool:
        return self.answer in _YES

    def open(self) -> None:
        now = self._opened_at = self._env.now
        self._connection.dialogs += 1
        self._note(Kind.DIALOG)
        at = max(now, self.asked_at + self._wait) if self._rules.answers is Answers.PERSON else now
        self._reply = Moment(self._env, at, Rank.MESSAGE, lambda _: self.close(self._choice()))

    def close(self, answer: Answer) -> None:
        if self.answer is None:
            self.answer = answer
            self.withdraw()
            self._note(Kind.ANSWER)
            self._on_answer(self._env.now - self._opened_at)
            self.answered.succeed()

    def withdraw(self) -> None:
        """Take it off the screen, without an answer."""
        if self._reply:
            self._reply.cancel()
            self._reply = None
            self._connection.close_dialog(self._env.now)

    def _choice(self) -> Answer:
        question, rules = self.question, self._rules
        if not rules.can_open(question.url):
            return Answer.URL_TOO_LONG
        if rules.answers is not Answers.PERSON:
            return _WITHOUT_A_PERSON[rules.answers]
        if type(question) is not Approval:
            return Answer.GIVEN
        return Answer.ACCEPTED if question.answer == "accept" else Answer.DECLINED

    def _note(self, kind: Kind) -> None:
        if self._log:
            shown = self.revision if isinstance(self.question, Approval) else None
            self._log.add(
                kind, QuestionEvent, question=self.number, revision=shown, answer=self.answer
            )
