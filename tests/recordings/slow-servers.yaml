# Played by tests/rig on 2027-01-02, one run each. `expect` is what happened.
name: negotiation-in-time
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', startup: 4s}
calls:
- work: 3s
  task: {}
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: 4.1s, started_at: 4.1s, first_turn_at: 0.1s, attempts: 1, as_task: true, within: 1s}
---
name: negotiation-missed
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', startup: 7s}
calls:
- work: 3s
  task: {}
  expect: {outcome: completed, ended_at: 15.1s, backgrounded_at: null, started_at: 12.1s, first_turn_at: 0.1s, attempts: 1, as_task: false, within: 1s}
---
name: negotiation-missed-print
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', startup: 9s}
calls:
- work: 3s
  task: {}
  expect: {outcome: completed, ended_at: 17.1s, backgrounded_at: null, started_at: 14.1s, first_turn_at: 2s, attempts: 1, as_task: false, within: 1s}
---
name: negotiation-missed-too-late
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', startup: 14s}
calls:
- work: 3s
  task: {}
  expect: {outcome: unavailable, ended_at: 17.1s, backgrounded_at: null, started_at: null, first_turn_at: 2s, attempts: 0, within: 1s}
x-rig:
  said: ["Error: No such tool available: mcp__srv__job0. The MCP server 'srv' is still connecting."]
---
name: negotiation-short-limit
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, MCP_TIMEOUT: 6000}
servers:
  srv: {type: http, protocol: '2026-07-28', startup: 5s}
calls:
- work: 3s
  task: {}
  expect: {outcome: unavailable, ended_at: 12.1s, backgrounded_at: null, started_at: null, first_turn_at: 2s, attempts: 0, within: 1s}
x-rig:
  said: ['Error: No such tool available: mcp__srv__job0. MCP server "srv" is still connecting.']
---
name: negotiation-stdio
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: stdio, protocol: '2026-07-28', startup: 7s}
calls:
- work: 3s
  task: {}
  expect: {outcome: completed, ended_at: 10.1s, backgrounded_at: null, started_at: 7.1s, first_turn_at: 0.1s, attempts: 1, as_task: false, within: 1s}
---
name: negotiation-stdio-short-limit
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, MCP_TIMEOUT: 9000}
servers:
  srv: {type: stdio, protocol: '2026-07-28', startup: 8s}
calls:
- work: 3s
  task: {}
  expect: {outcome: completed, ended_at: 11.1s, backgrounded_at: null, started_at: 8.1s, first_turn_at: 2s, attempts: 1, as_task: false, within: 1s}
---
name: held-read-only-stdio
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: stdio, startup: 10s}
calls:
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 14s, backgrounded_at: null, started_at: 10s, first_turn_at: 2s, attempts: 1, within: 1s}
- work: 3s
  read_only: true
  expect: {outcome: completed, ended_at: 17.1s, backgrounded_at: null, started_at: 14.1s, first_turn_at: 2s, attempts: 1, within: 1s}
---
name: held-read-only-http
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, startup: 9s}
calls:
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 13.1s, backgrounded_at: null, started_at: 9.1s, first_turn_at: 0.1s, attempts: 1, within: 1s}
- work: 3s
  read_only: true
  expect: {outcome: completed, ended_at: 16.1s, backgrounded_at: null, started_at: 13.1s, first_turn_at: 0.1s, attempts: 1, within: 1s}
---
name: waited-for-read-only
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: stdio, startup: 5s}
calls:
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 9.1s, backgrounded_at: null, started_at: 5.1s, first_turn_at: 2s, attempts: 1, within: 1s}
- work: 3s
  read_only: true
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: null, started_at: 5.1s, first_turn_at: 2s, attempts: 1, within: 1s}
