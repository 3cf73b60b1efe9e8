# A subagent's call never moves, but it can be a task
#
# The subagent goes to the background at once, and waits there for the result.
servers:
  ci: {type: http, protocol: 2026-07-28}
calls:
  - caller: subagent
    work: 20m
    task: {}
    expect: {outcome: completed, as_task: true, released_at: 0s, backgrounded_at: null}
