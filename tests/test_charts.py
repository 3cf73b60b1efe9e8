"""Which chart is drawn, and what it shows."""

import pytest
from matplotlib.figure import Figure
from stories import HTTP, SCENARIOS, scenario

import simcall
from simcall.charts.theme import COLOURS
from simcall.scenario.outcome import Outcome

MINUTES = {"from": "1m", "to": "12m", "step": "1m"}
SPREAD = scenario("work: {median: 3m, sigma: 1}", server=HTTP, runs=200)


def lanes(figure):
    return [text.get_text() for text in figure.axes[0].get_yticklabels()]


def test_the_timeline_states_the_result_and_marks_the_timer_that_fired():
    figure = simcall.run(SCENARIOS / "idle-timeout.yaml").chart()
    bold = [
        text.get_text() for text in figure.axes[0].get_yticklabels() if text.get_weight() == "bold"
    ]
    assert figure.texts[0].get_text().startswith("Cut off at 5m00s by the idle timeout")
    assert (lanes(figure)[:3], bold) == (
        ["conversation", "report", "server"],
        ["idle timeout (5m)"],
    )


def test_it_draws_into_given_axes():
    ax = Figure().add_subplot()
    assert simcall.run(scenario("work: 3s")).timeline(ax) is ax.figure
    assert ax.get_title("left") == "Completed at 3s, in the foreground."


def test_only_the_heartbeats_that_fit_are_drawn():
    ax = simcall.run(scenario("{work: 3h, progress: 1ms}")).chart().axes[0]
    assert 100 <= max(len(each.get_paths()) for each in ax.collections) <= 121
    assert "every 1ms, 10,800,000 in all" in [text.get_text() for text in ax.texts]


@pytest.mark.parametrize(
    ("ending", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")]
)
def test_each_format(ending, start, cli, tmp_path):
    cli("compare", "--work", "2m", "--chart", f"a.{ending}")
    assert (tmp_path / f"a.{ending}").read_bytes().startswith(start)


def test_a_few_cells_are_stacked():
    assert lanes(simcall.run(scenario("{}"), sweep={"calls.0.work": ["1m", "9m"]}).chart()) == [
        "1m",
        "9m",
    ]


def test_one_axis_shows_shares():
    [ax] = simcall.run(SPREAD, sweep={"servers.srv.timeout": MINUTES}).chart().axes
    assert sum(bar.get_height() for bar in ax.patches) == pytest.approx(12)


def test_two_axes_make_a_map_and_three_make_panels():
    sweep = {"calls.0.work": MINUTES, "servers.srv.timeout": MINUTES}
    figure = simcall.run(
        scenario("{}"), sweep=sweep | {"client.mode": ["interactive", "print"]}
    ).chart()
    assert [(ax.get_title("left"), ax.images[0].get_array().shape) for ax in figure.axes] == [
        ("mode = interactive", (12, 12)),
        ("mode = print", (12, 12)),
    ]


def test_random_cells_map_the_completion_rate():
    result = simcall.run(
        SPREAD, sweep={"calls.0.progress": [None, "1m"], "servers.srv.timeout": MINUTES}
    )
    assert (
        result.chart().axes[0].images[0].get_array().ravel().tolist()
        == result.summary.completed.tolist()
    )


def test_many_runs_show_their_spread_with_the_limits():
    [ax] = simcall.run(SPREAD).chart().axes
    assert [text.get_text() for text in ax.texts] == [
        "background threshold (2m)",
        "idle timeout (5m)",
    ]


def test_each_outcome_has_a_colour_of_its_own():
    assert len({COLOURS[outcome.words] for outcome in Outcome}) == len(Outcome)
