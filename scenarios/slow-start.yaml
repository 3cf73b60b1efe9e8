# A slow server misses the first turn of claude -p
#
# The client waits 2 s, the model 5 s more, and the call 10 s after that. With
# `mcp_config: true` under `client`, the first turn would wait for the server.
client: {mode: print}
servers:
  slow: {type: stdio, startup: 20s}
calls:
  - work: 5s
    expect: {outcome: unavailable, first_turn_at: 2s, ended_at: 17s, started_at: null}
