# Played by tests/rig on 2027-01-02, one run each, on mcp 1.30.0 and 2.4.1. `expect` is what happened.
name: three-blocking-py2
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-2}
calls:
- read_only: true
  work: 10s
  handler: blocking
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
- read_only: true
  work: 10s
  handler: blocking
  expect: {outcome: completed, ended_at: 20s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
- read_only: true
  work: 10s
  handler: blocking
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 30s, within: 1s}
---
name: three-blocking-py2-older
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, MCP_PROTOCOL_NEGOTIATION: legacy}
servers:
  srv: {type: http, sdk: python-2}
calls:
- read_only: true
  work: 10s
  handler: blocking
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
- read_only: true
  work: 10s
  handler: blocking
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
- read_only: true
  work: 10s
  handler: blocking
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 30s, within: 1s}
---
name: three-blocking-py1
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-1}
calls:
- read_only: true
  work: 10s
  handler: blocking
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
- read_only: true
  work: 10s
  handler: blocking
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
- read_only: true
  work: 10s
  handler: blocking
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 30s, within: 1s}
---
name: three-sync-py1
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-1}
calls:
- read_only: true
  work: 10s
  handler: sync
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
- read_only: true
  work: 10s
  handler: sync
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
- read_only: true
  work: 10s
  handler: sync
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 30s, within: 1s}
---
name: three-sync-py2
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-2}
calls:
- read_only: true
  work: 10s
  handler: sync
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
- read_only: true
  work: 10s
  handler: sync
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
- read_only: true
  work: 10s
  handler: sync
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
---
name: three-async-py2
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-2}
calls:
- read_only: true
  work: 10s
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
- read_only: true
  work: 10s
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
- read_only: true
  work: 10s
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, server_finished_at: 10s, within: 1s}
---
name: blocking-then-async-py1
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-1}
calls:
- read_only: true
  work: 20s
  handler: blocking
  expect: {outcome: completed, ended_at: 20s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
- read_only: true
  work: 5s
  expect: {outcome: completed, ended_at: 25s, backgrounded_at: null, server_finished_at: 25s, within: 1s}
- read_only: true
  work: 8s
  expect: {outcome: completed, ended_at: 28s, backgrounded_at: null, server_finished_at: 28s, within: 1s}
---
name: async-then-blocking-py1
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-1}
calls:
- read_only: true
  work: 5s
  expect: {outcome: completed, ended_at: 20s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
- read_only: true
  work: 30s
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 30s, within: 1s}
- read_only: true
  work: 20s
  handler: blocking
  expect: {outcome: completed, ended_at: 20s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
---
name: three-blocking-long-py1
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-1}
calls:
- read_only: true
  work: 25s
  handler: blocking
  expect: {outcome: completed, ended_at: 75s, backgrounded_at: null, server_finished_at: 25s, within: 1s}
- read_only: true
  work: 25s
  handler: blocking
  expect: {outcome: completed, ended_at: 75s, backgrounded_at: null, server_finished_at: 50s, within: 1s}
- read_only: true
  work: 25s
  handler: blocking
  expect: {outcome: completed, ended_at: 75s, backgrounded_at: null, server_finished_at: 75s, within: 1s}
---
name: blocking-then-async-py2
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-2}
calls:
- read_only: true
  work: 20s
  handler: blocking
  expect: {outcome: completed, ended_at: 20s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
- read_only: true
  work: 5s
  expect: {outcome: completed, ended_at: 25s, backgrounded_at: null, server_finished_at: 25s, within: 1s}
- read_only: true
  work: 8s
  expect: {outcome: completed, ended_at: 28s, backgrounded_at: null, server_finished_at: 28s, within: 1s}
---
name: async-then-blocking-py2
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-2}
calls:
- read_only: true
  work: 5s
  expect: {outcome: completed, ended_at: 20s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
- read_only: true
  work: 30s
  expect: {outcome: completed, ended_at: 30s, backgrounded_at: null, server_finished_at: 30s, within: 1s}
- read_only: true
  work: 20s
  handler: blocking
  expect: {outcome: completed, ended_at: 20s, backgrounded_at: null, server_finished_at: 20s, within: 1s}
---
name: three-blocking-long-py2
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, sdk: python-2}
calls:
- read_only: true
  work: 25s
  handler: blocking
  expect: {outcome: completed, ended_at: 25s, backgrounded_at: null, server_finished_at: 25s, within: 1s}
- read_only: true
  work: 25s
  handler: blocking
  expect: {outcome: completed, ended_at: 50s, backgrounded_at: null, server_finished_at: 50s, within: 1s}
- read_only: true
  work: 25s
  handler: blocking
  expect: {outcome: first_byte_timeout, ended_at: 60s, backgrounded_at: null, within: 1s}
x-rig:
  said: [The operation timed out.]
---
name: stalled-keepalives-py2
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv:
    type: http
    sdk: python-2
    via:
    - {hop: nginx, timeout: 20s}
calls:
- read_only: true
  work: 50s
  progress: 5s
  expect: {outcome: proxy_timeout, ended_at: 20s, backgrounded_at: null, within: 1s}
- read_only: true
  work: 30s
  handler: blocking
  expect: {outcome: proxy_timeout, ended_at: 20s, backgrounded_at: null, within: 1s}
x-rig:
  said: ['Error POSTing to endpoint:']
