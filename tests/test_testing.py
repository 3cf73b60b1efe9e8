"""`simcall.testing`, used as a server author would."""

import pytest
from hypothesis import given
from stories import SAMPLES

import simcall
from simcall.testing import assert_completes, calls, durations, scenarios

UP_TO_20M = durations(max="20m")


@given(
    scenarios(client={}, server={"type": "http", "timeout": 1_200_000}, call=calls(work=UP_TO_20M))
)
def test_a_sound_config_passes(scenario):
    assert_completes(scenario)


def test_a_counter_example_is_shrunk_and_can_be_run(tmp_path):
    server = {"type": "http", "headers": {"Authorization": "hunter2"}}

    @given(scenarios(client={}, server=server, call=calls(work=UP_TO_20M)))
    def survives(scenario):
        assert_completes(scenario)

    with pytest.raises(AssertionError, match="by the idle timeout") as caught:
        survives()
    (tmp_path / "a.yaml").write_text(str(caught.value).partition("\n\n")[2])
    assert simcall.run(tmp_path / "a.yaml").calls.work.tolist() == [301]
    assert "hunter2" not in str([caught.value, caught.value.__notes__])


@given(
    scenario=scenarios(
        project=str(SAMPLES / "configs/typical"),
        server="search",
        call=calls(work=UP_TO_20M, progress="1m"),
    )
)
def test_a_real_project_can_be_tested(scenario, home):
    assert_completes(scenario)
