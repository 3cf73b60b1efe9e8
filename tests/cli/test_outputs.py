"""What is written where, and what is left when writing fails."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import pandas as pd
import psutil
import pytest
from hypothesis import given, settings
from lifecycles import lifecycles
from stories import SCENARIOS, scenario, write_json

import simcall
from simcall.cli import simulate

SIMCALL = [sys.executable, "-m", "simcall"]
IDLES = SCENARIOS / "idle-timeout.yaml"


def as_text(value):
    if pd.isna(value):
        return ""
    return str(float(value)) if type(value) in (int, float) else str(value).lower()


def read_csv(path):
    def typed(text):
        return float(text) if text.replace(".", "").isdecimal() else text

    rows = csv.DictReader(path.read_text().splitlines())
    return [{key: typed(text) for key, text in row.items()} for row in rows]


@settings(max_examples=60)
@given(data=lifecycles)
def test_the_dataframe_csv_json_and_parquet_agree(data, tmp_path):
    result = simcall.run(data, runs=2, sweep={"horizon": ["9m", "1d"]})
    for ending in ("csv", "json", "parquet"):
        result.save(tmp_path / f"a.{ending}")
    frame, *others = (
        [[(key, as_text(value)) for key, value in row.items()] for row in rows]
        for rows in (
            result.calls.to_dict("records"),
            read_csv(tmp_path / "a.csv"),
            json.loads((tmp_path / "a.json").read_text()),
            pd.read_parquet(tmp_path / "a.parquet").to_dict("records"),
            result.to_json()["calls"],
        )
    )
    assert others == [frame] * 4


def test_every_answer_is_plain_json(home):
    data, logs = scenario("work: 40m"), SCENARIOS.parent / "tests/samples/logs"
    answers = [simcall.run(data), simcall.fix(data), simcall.compare(data), simcall.check()]
    for answer in (*answers, simcall.why(after="1m"), simcall.import_logs(logs)):
        assert json.loads(json.dumps(answer.to_json(), allow_nan=False)) == answer.to_json()


@pytest.mark.parametrize("name", ["app/.mcp.json", "link.json", "s.json"])
def test_an_output_never_replaces_a_file_that_was_read(name, cli, tmp_path):
    config = write_json(tmp_path / "app/.mcp.json", {"mcpServers": {"a": {"command": "x"}}})
    (tmp_path / "link.json").symlink_to(config)
    write_json(tmp_path / "s.json", {"project": "app", "calls": [{"work": "1s"}]})
    before = (tmp_path / name).read_text()
    assert cli("run", "s.json", "--out", name).status == 2
    with pytest.raises(simcall.InputError, match="already an input"):
        simcall.run("s.json").save(name)
    assert (tmp_path / name).read_text() == before


@pytest.mark.parametrize(
    "words",
    [
        ["--runs", 500_000, "--events", "a.csv"],
        ["--runs", 500_000, "--report", "a.txt"],
        ["--out", "home.csv"],
    ],
)
def test_limits_are_checked_before_the_work(words, cli, monkeypatch, tmp_path):
    (tmp_path / "home.csv").mkdir()
    monkeypatch.setattr(simulate, "simulate", None)
    assert cli("run", SCENARIOS / "spread.yaml", *words).status == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
@pytest.mark.parametrize("words", [["run", IDLES], ["schema"]], ids=["run", "schema"])
def test_an_answer_that_cannot_be_written_gives_one_line(words, redirection, home):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *SIMCALL, *words]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize("runs", [5_000_000, None], ids=["simulating", "writing"])
def test_sigterm_leaves_no_worker_and_no_draft(runs, home, tmp_path):
    words = [SCENARIOS / "spread.yaml", f"--runs={runs}"] if runs else [IDLES, "--runs=900000"]
    process = psutil.Popen([*SIMCALL, "run", *words, "--jobs=2", "--out=a.csv"])
    while process.poll() is None and not (len(process.children()) > 2 or [*tmp_path.glob(".sim*")]):
        time.sleep(0.02)
    workers = process.children()
    process.send_signal(signal.SIGTERM)
    assert process.wait(30) == 143
    _, alive = psutil.wait_procs(workers, timeout=10)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert list(tmp_path.iterdir()) == [home]


def test_the_hash_seed_changes_nothing(home, tmp_path):
    options = "--set=client.options={timeout: -1, maxTotalTimeout: -1}"
    command = [*SIMCALL, "run", "--client=typescript-sdk", "--work=9m", options, "--chart=a.svg"]

    def outputs(seed):
        text = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed})
        return text, (tmp_path / "a.svg").read_bytes()

    assert outputs("1") == outputs("2") == outputs("5")


def test_a_name_cannot_break_an_svg(tmp_path):
    simcall.run({"calls": [{"tool": "a\uffff<b", "work": "1s"}]}).chart(tmp_path / "a.svg")
    assert "a\\uffff<b" in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@a", " =1"])
def test_csv_keeps_a_formula_as_text(name, tmp_path):
    simcall.run(scenario("work: 1s") | {"name": name}).save(tmp_path / "a.csv")
    assert read_csv(tmp_path / "a.csv")[0]["scenario"] == f"'{name}"
