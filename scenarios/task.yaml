# An MCP task outlives every limit, and the client too
#
# The server answers with a task at once. The person quits after ten minutes,
# and gets the result on resuming.
servers:
  ci: {type: http, protocol: 2026-07-28, timeout: 60000}
calls:
  - tool: pipeline
    work: 1h
    task: {poll_interval: 10s}
    expect: {outcome: completed, as_task: true, backgrounded_at: 0s, ended_at: 90m}
user:
  - {at: 10m, do: exit}
  - {at: 90m, do: resume}
