# A 90 s timeout cuts the call before it can move
#
# The move to the background comes at two minutes. Progress does not help: it
# never extends the wall clock.
servers:
  builder: {type: stdio, timeout: 90000}
calls:
  - tool: build
    work: 5m
    progress: 10s
    expect: {outcome: wall_timeout, ended_at: 90s, backgrounded_at: null, cancel_sent: true}
