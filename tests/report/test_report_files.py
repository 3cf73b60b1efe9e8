"""`--report`."""

import re
import shlex
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest
from stories import SAMPLES, SCENARIOS, scenario, write_json

import simcall

ODD = "<script>alert(1)</script> ![x](y) & `z`"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize(
    "command",
    [
        "run spread.yaml --runs 200",
        "compare every-client.yaml --clients codex,zed",
        "fix json-reply.yaml",
        "fix every-client.yaml --clients codex,zed",
        "check typical",
    ],
)
def test_a_report_is_whole_and_its_command_gives_the_same_answer(command, cli, tmp_path):
    for folder in (SCENARIOS, SAMPLES / "configs"):
        shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    answer = cli(*shlex.split(command), "--report", "r.html")
    page = Page(Path("r.html").read_text())
    links = [
        value for _, found in page.tags for key, value in found.items() if key in ("src", "href")
    ]
    assert links and all(link.startswith("data:image/png;base64,") for link in links)
    assert "What this assumes" in page.texts
    again = page.texts[page.texts.index("To reproduce it") + 1]
    assert cli(*shlex.split(again)[1:]) == answer


def test_users_text_stays_text_and_secrets_stay_out(cli):
    server = {"type": "http", "url": "https://hush.example", "headers": {"Key": "hush"}}
    data = {"name": ODD, "servers": {ODD: server}, "calls": [{"tool": ODD, "work": "8m"}] * 2}
    write_json(Path("s.json"), data)
    for name in ("r.html", "my r.md"):
        assert cli("run", "s.json", "--report", name).status == 0
        assert "hush" not in Path(name).read_text()
    assert "script" not in [tag for tag, _ in Page(Path("r.html").read_text()).tags]
    prose = "\n".join(
        e for e in Path("my r.md").read_text().splitlines() if not e.startswith("    ")
    )
    assert re.findall(r"(?<!\\)<script|(?<!\\)\]\((.*?)\)$", prose, re.M) == ["my%20r-1.png"]
    assert Path("my r-1.png").read_bytes().startswith(b"\x89PNG")


def test_a_notebook_shows_the_same_html(home):
    result = simcall.run(scenario("work: 8m"))
    result.save_report("r.html")
    assert result._repr_html_() in Path("r.html").read_text()
