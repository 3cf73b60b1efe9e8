"""The tables of server SDKs say what the catalog's entries say."""

import pytest

MINE = """\
kind: sdk
name: mine
protocols:
  2025-11-25: {reply: json, question_timeout: {default: 45s}, blocked_progress: {}}
"""


@pytest.mark.parametrize(
    "row",
    [
        "| python-2 2.4.1 | runs in a thread | yes | recorded |",
        "| typescript-1 1.32.3 | holds the event loop | only if it checks its signal | recorded |",
        "| every 15s; none on sse | unless stateless | 1m (read from source) | nothing |",
        "| 2026-07-28 | with the first message | every 15s after the first message | no |",
        "| progress from report 2, 2 at a time |",
    ],
)
def test_a_bundled_sdk_is_in_the_tables(row, cli):
    assert row in cli("rules", "--markdown").out


def test_your_own_sdk_is_listed(cli, home, tmp_path):
    (tmp_path / "mine.yaml").write_text(MINE)
    row = "| mine | 2025-11-25 | with the result | none | no | 45s (your own figures) | progress |"
    assert row in cli("rules", "--markdown", "--catalog=mine.yaml").out
    assert "headers with the result, no keep-alive" in cli("rules", "--catalog=mine.yaml").out
