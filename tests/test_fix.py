"""`simcall fix`."""

import pytest
from hypothesis import given, settings
from lifecycles import lifecycles
from stories import AUTO, HTTP, SCENARIOS, pick, rows, scenario

import simcall


def edits(data, **options):
    """Each fix as its edits, best first."""
    return [
        {path: value for change in fix["changes"] for path, value in change["edits"].items()}
        for fix in simcall.fix(data, **options).to_json()["fixes"]
    ]


def test_each_party_is_offered_a_change_and_one_server_comes_before_all():
    assert edits(scenario("work: 8m", server=HTTP)) == [
        {"servers.srv.timeout": 600_000},
        {"calls.0.progress": "1m"},
        {"client.env.CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT": 600_000},
        {"calls.0.task": True, "servers.srv.protocol": "2026-07-28"},
    ]


@pytest.mark.parametrize(
    ("example", "change"),
    [
        ("json-reply", {"servers.api.reply": "stream"}),
        ("proxies", {"servers.api.via.0.timeout": "3m"}),
        ("lost-in-ci", {f"client.env.{AUTO}": None}),
        ("restart", {"calls.0.task.store": "durable"}),
        ("slow-start", {"client.env.CLAUDE_CODE_MCP_STARTUP_WAIT_MS": 10_000}),
        ("other-client", {"servers.srv.onprogress": True}),
    ],
)
def test_it_finds(example, change):
    assert change in edits(SCENARIOS / f"{example}.yaml")


def test_the_user_gets_a_fragment_and_its_file():
    change = simcall.fix(SCENARIOS / "idle-timeout.yaml").to_json()["fixes"][0]["changes"][0]
    assert (change["file"], change["fragment"]) == (
        ".mcp.json",
        '{"mcpServers": {"db": {"timeout": 600000}}}',
    )


def test_one_global_edit_comes_before_two_for_servers():
    data = {
        "servers": {"a": {"type": "ws"}, "b": {"type": "ws"}},
        "calls": [{"server": "a", "work": "6m"}, {"server": "b", "work": "7m"}],
    }
    assert edits(data)[0] == {"client.env.CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT": 480_000}


def test_the_written_scenario_reaches_the_target_with_the_same_work(cli):
    assert (
        cli("fix", SCENARIOS / "spread.yaml", "--target", "95%", "--out", "fixed.yaml").status == 0
    )
    before, after = simcall.run(SCENARIOS / "spread.yaml"), simcall.run("fixed.yaml")
    assert 0.95 <= after.summary.completed[0] < 0.99
    assert after.calls.work.equals(before.calls.work)


def test_an_expect_of_the_failure_is_dropped(cli):
    cli("fix", SCENARIOS / "json-reply.yaml", "--out", "fixed.yaml")
    assert cli("run", "fixed.yaml").status == 0


def test_every_cell_of_a_sweep_is_fixed():
    data = scenario(
        "{}", server=HTTP, sweep="{calls.0.work: [1m, 20m], servers.srv.reply: [json, stream]}"
    )
    assert pick(simcall.fix(data).scenario(), "outcome") == [("completed",)] * 4


@pytest.mark.parametrize("call", ["work: forever", "steps: [{work: 1s}, {fault: drop}]"])
def test_it_says_when_nothing_helps(call):
    answer = simcall.fix(scenario(call, server=HTTP))
    assert answer.scenario() is None
    assert "Nothing helps" in str(answer)


def test_it_says_when_the_data_cannot_support_the_target():
    data = scenario("work: {samples: [1m, 2m, 7m], at_least: [5m]}", server=HTTP)
    assert "cannot support a target of 99%" in str(simcall.fix(data))
    assert simcall.fix(data, target="70%").to_json()["fixes"][0]["after"]["low"] >= 0.7


@settings(max_examples=max(settings().max_examples // 5, 60))
@given(lifecycles)
def test_a_fix_that_is_offered_works(data):
    answer = simcall.fix(data | {"runs": 3}, target=1)
    if answer.fixes and not answer.lacks_data:
        assert {row["outcome"] for row in rows(answer.scenario())} == {"completed"}
    assert str(answer)


def test_short_forms_and_numeric_names_can_be_fixed():
    data = {"servers": {1: {"type": "http", "via": "nginx"}}, "calls": [{"work": "90s"}]}
    assert {"servers.1.via.0.timeout": "2m30s"} in edits(data)


def test_a_bash_command_is_not_copied():
    data = scenario("{work: 1h, bash: {command: curl -u hunter2}}", client="{mode: print}")
    assert simcall.fix(data).scenario()["calls"][0]["bash"] == {"command": "curl"}


def test_censored_runs_do_not_eat_the_margin():
    data = scenario("work: {samples: [40s, 3m, 8m], at_least: [5m]}", server=HTTP)
    assert edits(data)[0] == {"servers.srv.timeout": 600_000}


def test_each_server_gets_the_value_that_it_needs():
    servers = {name: {"timeout": 5000} for name in "abc"}
    calls = [
        {"server": name, "work": work} for name, work in {"a": "8m", "b": "1s", "c": "50m"}.items()
    ]
    best = edits({"servers": servers, "calls": calls})[0]
    assert best == {"servers.a.timeout": 600_000, "servers.c.timeout": 3_600_000}
