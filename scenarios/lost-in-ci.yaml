# CLAUDE_AUTO_BACKGROUND_TASKS loses the result under claude -p
#
# The call moves, the turn ends, and five seconds later the client exits.
client:
  mode: print
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1}
calls:
  - tool: test
    work: 5m
    progress: 10s
    expect: {outcome: abandoned, backgrounded_at: 2m, ended_at: 2m5s}
