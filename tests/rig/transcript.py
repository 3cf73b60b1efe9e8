"""When each call moved and ended, by Claude Code's own transcripts.

The model hears of a batch only once all of it has let go, and never of an Esc. The transcript has
each result at its own time.
"""

import json
import re
from datetime import datetime

RECEIPT = re.compile(r"(?:as task|background task|ID:) (\w+)")
MOVED = re.compile(r"moved to the background|manually backgrounded|running in (the )?background")


def read_calls(home, count):
    """What is known of each call, and when a subagent let go of the conversation."""
    results, notices = {}, {}
    for at, block in sorted(_blocks(home), key=lambda each: each[0]):
        text = _text(block.get("content") or block.get("text") or "")
        if block["type"] == "tool_result":
            results.setdefault(block["tool_use_id"], (at, text))
        for task, notice in re.findall(
            r"(?s)<task-id>(\w+)</task-id>.*?(<status>.*?)</task-notif", text
        ):
            notices.setdefault(task, (at, notice))
    calls = [_call(results.get(f"toolu_call{n}"), notices) for n in range(count)]
    return calls, results.get("toolu_agent", [None])[0]


def _call(result, notices):
    if not result:
        return {}
    at, text = result
    if not (MOVED.search(text) and (receipt := RECEIPT.search(text))):
        return {"ended_at": at, "said": text}
    ended_at, said = notices.get(receipt[1], (None, None))
    return {"moved_at": at} | ({"ended_at": ended_at, "said": said} if said else {})


def _blocks(home):
    for file in home.glob(".claude/projects/**/*.jsonl"):
        for line in file.read_text().split("\n")[:-1]:  # the last may be half written
            entry = json.loads(line)
            holder = entry.get("message") or entry.get("attachment") or entry
            content = holder.get("content") or holder.get("prompt")
            if content and "timestamp" in entry and entry["type"] != "assistant":
                at = datetime.fromisoformat(entry["timestamp"]).timestamp()
                blocks = (
                    [{"type": "text", "text": content}] if isinstance(content, str) else content
                )
                yield from (
                    (at, block) for block in blocks if isinstance(block, dict) and "type" in block
                )


def _text(content):
    return (
        content if isinstance(content, str) else " ".join(part.get("text", "") for part in content)
    )
