"""Random scenarios for Claude Code that take about two minutes at most."""

VERSIONS = ["2.1.358"] * 4 + ["2.1.332", "2.1.303", "2.1.240"]


def random_scenario(name, chance):
    def maybe(odds, **keys):
        return keys if chance.random() < odds else {}

    def seconds(least, most):
        return f"{chance.randint(least, most)}s"

    def work():
        return {"work": seconds(3, 45)} | maybe(
            0.5, **{chance.choice(["progress", "keepalive", "log"]): seconds(4, 20)}
        )

    def call():
        question = [{"elicit": {"answer_after": seconds(2, 20)}}] * (
            count == 1 and chance.random() < 0.3
        )
        steps = [work(), *question, *(work() for _ in range(chance.randint(0, count == 1)))]
        return (
            {"steps": steps}
            | shared
            | maybe(0.4 * is_modern, task={"poll_interval": seconds(2, 6)})
        )

    version, mode = (
        chance.choice(VERSIONS),
        chance.choice(["interactive", "interactive", "print", "stream-json"]),
    )
    kind = chance.choice(["http", "http", "http", "stdio", "stdio", "sse", "ws"])
    is_modern = version >= "2.1.303" and kind in ("http", "stdio") and chance.random() < 0.45
    env = maybe(0.5, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT=chance.randint(5, 50) * 1000 + 500)
    env |= maybe(0.6, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS=chance.randint(5, 40) * 1000 + 500)
    env |= maybe(0.3, MCP_TOOL_TIMEOUT=chance.randint(8, 70) * 1000 + 500)
    env |= maybe(0.3, CLAUDE_AUTO_BACKGROUND_TASKS=1)
    server = (
        {"type": kind}
        | maybe(is_modern, protocol="2026-07-28")
        | maybe(0.15, startup=seconds(3, 25))
    )
    server |= maybe(0.4 * (kind == "http"), reply=chance.choice(["json", "lazy_stream"]))
    count = chance.choice([1, 1, 1, 2, 3])
    shared = maybe(0.5 * (count > 1), read_only=True) | maybe(
        0.2, caller=chance.choice(["subagent", "foreground_subagent"])
    )
    can_press = mode == "interactive" and "caller" not in shared and "startup" not in server
    user = maybe(0.45 * can_press, user=[{"at": f"{chance.randint(2, 20)}.5s", "do": "esc"}])
    client = {"version": version, "mode": mode, "env": env}
    return {
        "name": name,
        "client": client,
        "servers": {"srv": server},
        "calls": [call() for _ in range(count)],
    } | user
