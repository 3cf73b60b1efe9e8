"""Stand-ins for a model's API. They ask for what they are told to, and think nothing."""

import json
from itertools import count

from aiohttp import web

_numbers = count()


async def start_model(path, handler):
    """Returns its address."""
    app = web.Application(client_max_size=2**26)
    app.router.add_post(path, handler)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    return f"http://127.0.0.1:{runner.addresses[0][1]}"


def anthropic_reply(asked, uses):
    """`uses` has an id, a tool and its input for each call. With none, the turn ends."""
    blocks = [
        {"type": "tool_use", "id": id, "name": tool, "input": given} for id, tool, given in uses
    ]
    ending = {"stop_reason": "tool_use" if uses else "end_turn"}
    blocks = blocks or [{"type": "text", "text": "Done."}]
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {
        "id": f"msg_{next(_numbers)}",
        "type": "message",
        "role": "assistant",
        "model": asked["model"],
        "usage": usage,
    }
    if not asked.get("stream"):
        return web.json_response(message | ending | {"content": blocks})
    events = [("message_start", {"message": message | {"content": []}})]
    for index, block in enumerate(blocks):
        if uses:
            empty, delta = (
                {"input": {}},
                {"type": "input_json_delta", "partial_json": json.dumps(block["input"])},
            )
        else:
            empty, delta = {"text": ""}, {"type": "text_delta", "text": block["text"]}
        events.append(("content_block_start", {"index": index, "content_block": block | empty}))
        events.append(("content_block_delta", {"index": index, "delta": delta}))
        events.append(("content_block_stop", {"index": index}))
    events += [("message_delta", {"delta": ending, "usage": usage}), ("message_stop", {})]
    return _stream(
        f"event: {kind}\ndata: {json.dumps({'type': kind} | event)}" for kind, event in events
    )


def openai_reply(asked, tool):
    """A call of `tool` or, without one, the end of the turn."""
    call = {
        "index": 0,
        "id": "call_0",
        "type": "function",
        "function": {"name": tool, "arguments": "{}"},
    }
    message = {"role": "assistant"} | ({"tool_calls": [call]} if tool else {"content": "Done."})
    ending = {"index": 0, "finish_reason": "tool_calls" if tool else "stop"}
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    reply = {"id": f"chat_{next(_numbers)}", "created": 1, "model": asked["model"], "usage": usage}
    if not asked.get("stream"):
        return web.json_response(reply | {"choices": [ending | {"message": message}]})
    chunks = (
        reply | {"choices": [choice]}
        for choice in ({"index": 0, "delta": message}, ending | {"delta": {}})
    )
    return _stream([*(f"data: {json.dumps(chunk)}" for chunk in chunks), "data: [DONE]"])


def _stream(events):
    return web.Response(
        text="".join(f"{each}\n\n" for each in events), content_type="text/event-stream"
    )
