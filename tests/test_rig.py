"""The rig's scoring, on made-up sightings. The rig itself needs root and real clients."""

import json
import sys

import pytest
from stories import ROOT

sys.path.append(str(ROOT / "tests" / "rig"))
from batch import record_all
from case import Case, Unplayable
from renewal import changes
from score import recording_of
from transcript import read_calls

TWO_CALLS = {"name": "two", "calls": [{"work": "9s"}, {"work": "2s"}]}


def seen(calls, server):
    return {"zero": 100, "watched_until": 150, "exited_at": None, "calls": calls, "server": server}


def test_a_cancel_is_credited_only_to_its_own_call():
    said = {"ended_at": 104, "said": "The user doesn't want to proceed"}
    sightings = seen([said, said], [[{"arrived_at": 100, "cancelled_at": 104}], []])
    first, second = (call["expect"] for call in recording_of(Case(TWO_CALLS), sightings)["calls"])
    assert (first["outcome"], first["ended_at"], first["cancel_sent"]) == ("cancelled", "4s", True)
    assert (second["started_at"], second["attempts"], "cancel_sent" in second) == (None, 0, False)


def test_words_that_it_does_not_know_are_not_guessed_at():
    with pytest.raises(Unplayable, match="said something new: Gremlins"):
        recording_of(Case(TWO_CALLS), seen([{"ended_at": 101, "said": "Gremlins"}] * 2, [[], []]))


def test_each_call_of_a_batch_has_its_own_time(tmp_path):
    def result(n, second):
        block = {"type": "tool_result", "tool_use_id": f"toolu_call{n}", "content": "done"}
        at = f"1970-01-01T00:00:{second:02}Z"
        return json.dumps({"type": "user", "timestamp": at, "message": {"content": [block]}})

    (tmp_path / ".claude/projects").mkdir(parents=True)
    (tmp_path / ".claude/projects/a.jsonl").write_text(f"{result(0, 9)}\n{result(1, 2)}\n")
    assert [call["ended_at"] for call in read_calls(tmp_path, 2)[0]] == [9, 2]


def test_one_bad_scenario_does_not_lose_the_rest(tmp_path):
    found = record_all([{"calls": 3}, TWO_CALLS | {"client": {"profile": "zed"}}], tmp_path)
    assert [each["x-unscored"][:9] for each in found] == ["TypeError", "the rig h"]


def test_a_change_is_more_than_the_old_tolerance():
    def recording(**expect):
        return {"calls": [{"expect": expect | {"within": "1s"}}]}

    old = recording(ended_at="60s", cancel_sent=True)
    assert list(changes(old, recording(ended_at="60.8s", cancel_sent=True))) == []
    assert list(changes(old, recording(ended_at=None))) == ["call 0: ended_at was 60s, is None"]
