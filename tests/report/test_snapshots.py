"""The text of each example and of each command's main answers.

`pytest -n0 -k snapshots --snapshot-update` rewrites them; read the difference for sense.
"""

import shlex
import shutil

import pytest
from stories import SAMPLES, SCENARIOS

EXAMPLES = sorted(path.name for path in SCENARIOS.glob("*.yaml"))
COMMANDS = [
    *(f"run {name}" for name in EXAMPLES),
    *(f"fix {name}.yaml" for name in ("idle-timeout", "proxies", "spread", "retry-deploys-twice")),
    "fix ci-job.yaml --per run --runs 200",
    "fix every-client.yaml --clients claude-code,opencode,zed,claude-desktop",
    "fix --type http --sdk python --work 4m --via aws-http-api",
    "compare every-client.yaml",
    "fix --client codex --work 8m",
    "fix --type http --work 2h --timeout 10000000 --via cloud-run",
    "fix --work forever",
    "run proxies.yaml --json",
    "fix json-reply.yaml --json",
    "why 'The operation timed out.' --after 61s",
    "why 'MCP error -32001: Request timed out'",
    'why \'MCP server "a" never answered tool "b".\' --after 305s',
    "why 'tool \"b\" sent no response or progress for 300s; aborting.'",
    "why 'HTTP 524: A timeout occurred'",
    "why 'Error POSTing to endpoint (HTTP 401): Unauthorized'",
    "why '' --after 30m",
    "check typical",
    "check typical --mode print --via nginx",
    "check home",
    "compare --type http --work 4m --progress 10s",
    "compare --type http --work 150s --via aws-alb",
    "import logs",
    "rules",
    "examples",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_answer(command, cli, tmp_path, snapshot):
    for folder in (SCENARIOS, SAMPLES, SAMPLES / "configs"):
        shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    status, out, err = cli(*shlex.split(command))
    assert (status, err) == (0, "")
    assert out == snapshot
