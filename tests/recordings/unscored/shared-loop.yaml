# Played by tests/rig on 2027-01-02, one run each, on mcp 1.30.0 and 2.4.1. `expect` is what happened.
name: stalled-keepalives-py1
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv:
    type: http
    sdk: python-1
    via:
    - {hop: nginx, timeout: 20s}
calls:
- read_only: true
  work: 50s
  progress: 5s
  expect: {outcome: proxy_timeout, ended_at: 50.1s, backgrounded_at: null, within: 1s}
- read_only: true
  work: 30s
  handler: blocking
  expect: {outcome: proxy_timeout, ended_at: 50.1s, backgrounded_at: null, server_finished_at: 30s, within: 1s}
x-rig:
  said: [MCP server "srv" connection closed before the tool call was answered.]
x-unscored: nginx cuts the GET stream again and again while the loop is held, which is not modelled. The outcomes agree, but simcall has the client notice at 120 s.
