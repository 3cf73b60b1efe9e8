# Played against the real client on 2027-01-02, one run each. `expect` is what happened.
name: idle-negative-default
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: -1}
servers:
  srv: {type: http}
calls:
- work: 340s
  expect: {outcome: completed, ended_at: 340.2s, backgrounded_at: 120s, within: 1s}
x-recorder: {limit: 6m}
---
name: tool-timeout-form-0
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3000 ms}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-form-1
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3000MS}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-form-2
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: '+3000'}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-form-3
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: '0xBB8'}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: completed, ended_at: 6s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-form-4
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3000abc}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-form-5
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3 000}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-form-6
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: '30,00'}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-form-7
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: '3.000'}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-form-8
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 2.5e3}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 2.5s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 2s}
---
name: tool-timeout-form-9
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 2500.7ms}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 2.5s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 2s}
---
name: tool-timeout-form-10
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3e3ms}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-form-11
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3_000ms}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-form-12
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3000sec}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: completed, ended_at: 6s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-form-13
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3000msec}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-form-14
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: '3000.'}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-form-15
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3000x5}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: v240-tool-timeout-form-0
client:
  version: 2.1.240
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v240-tool-timeout-form-1
client:
  version: 2.1.240
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3000ms}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: v240-tool-timeout-form-2
client:
  version: 2.1.240
  mode: print
  env: {MCP_TOOL_TIMEOUT: '3,000'}
servers:
  srv: {type: stdio}
calls:
- work: 6s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: idle-negative
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: -1}
servers:
  srv: {type: http}
calls:
- work: 40s
  expect: {outcome: completed, ended_at: 40.1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 60s}
---
name: switch-yes
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 'Yes', CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 3000}
servers:
  srv: {type: stdio}
calls:
- work: 12s
  expect: {outcome: abandoned, ended_at: 8.1s, backgrounded_at: 3s, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s}
---
name: switch-two
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: '2', CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 3000}
servers:
  srv: {type: stdio}
calls:
- work: 12s
  expect: {outcome: completed, ended_at: 12s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 60s}
---
name: print-ceiling-with-unit
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: 5s}
servers:
  srv: {type: stdio}
calls:
- work: 12s
  caller: subagent
  expect: {outcome: completed, ended_at: 12s, backgrounded_at: null, released_at: 0s, within: 1s}
x-recorder: {limit: 60s}
---
name: tool-timeout-suffix-0
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3 s}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-1
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3S}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-2
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3secs}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-3
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3 seconds}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-4
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3min}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-5
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3 minutes}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-6
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3h}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-7
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3hr}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-8
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3d}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-9
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 1m30s}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-suffix-10
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3k}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-suffix-11
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 1.5s}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-12
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3w}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-suffix-13
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3000 millis}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-suffix-14
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3'000}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-suffix-15
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: '1,003,000'}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-16
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3mb}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v273-tool-timeout-form
client:
  version: 2.1.273
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1.1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v286-tool-timeout-form
client:
  version: 2.1.286
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v303-tool-timeout-form
client:
  version: 2.1.303
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v319-tool-timeout-form
client:
  version: 2.1.319
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v332-tool-timeout-form
client:
  version: 2.1.332
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v347-tool-timeout-form
client:
  version: 2.1.347
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: v352-tool-timeout-form
client:
  version: 2.1.352
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: v333-tool-timeout-form
client:
  version: 2.1.333
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v334-tool-timeout-form
client:
  version: 2.1.334
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v335-tool-timeout-form
client:
  version: 2.1.335
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v336-tool-timeout-form
client:
  version: 2.1.336
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1.1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v337-tool-timeout-form
client:
  version: 2.1.337
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1.1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v339-tool-timeout-form
client:
  version: 2.1.339
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: v340-tool-timeout-form
client:
  version: 2.1.340
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: v341-tool-timeout-form
client:
  version: 2.1.341
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: v345-tool-timeout-form
client:
  version: 2.1.345
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: v346-tool-timeout-form
client:
  version: 2.1.346
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: v274-tool-timeout-form
client:
  version: 2.1.274
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v277-tool-timeout-form
client:
  version: 2.1.277
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v281-tool-timeout-form
client:
  version: 2.1.281
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v283-tool-timeout-form
client:
  version: 2.1.283
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v285-tool-timeout-form
client:
  version: 2.1.285
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3s}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v240-bg-value-unit
client:
  version: 2.1.240
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 3s}
servers:
  srv: {type: stdio}
calls:
- work: 8s
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: 0.1s, within: 1s}
x-recorder: {limit: 60s}
---
name: v240-idle-value-unit
client:
  version: 2.1.240
  mode: print
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10m}
servers:
  srv: {type: stdio}
calls:
- work: 40s
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s, said: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.}
---
name: idle-negative-stdio-timeout
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: -5000}
servers:
  srv: {type: stdio}
calls:
- work: 40s
  expect: {outcome: completed, ended_at: 40.1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 60s}
---
name: idle-value-10m
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10m}
servers:
  srv: {type: http}
calls:
- work: 340s
  expect: {outcome: idle_timeout, ended_at: 300.1s, backgrounded_at: 120s, cancel_sent: false, within: 1s}
x-recorder: {limit: 7m, said: 'Task failed: MCP server "srv" tool "job" sent no response or progress for 300s; aborting.'}
---
name: tool-timeout-suffix-17
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 0.003m}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-18
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 2.5k}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 2.5s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 2s}
---
name: tool-timeout-suffix-19
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3K}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-suffix-20
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3 k}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-suffix-21
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3kb}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-suffix-22
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 0.000003b}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 10s, linger: 1s}
---
name: tool-timeout-suffix-23
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3e3k}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: tool-timeout-suffix-24
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3000.5.5}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: tool-timeout-suffix-25
client:
  version: 2.1.358
  mode: print
  env: {MCP_TOOL_TIMEOUT: .003e6}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: v240-tool-timeout-suffix
client:
  version: 2.1.240
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3k}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v303-tool-timeout-suffix
client:
  version: 2.1.303
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3k}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v337-tool-timeout-suffix
client:
  version: 2.1.337
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3k}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 1s}
---
name: v339-tool-timeout-suffix
client:
  version: 2.1.339
  mode: print
  env: {MCP_TOOL_TIMEOUT: 3k}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  expect: {outcome: wall_timeout, ended_at: 3s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 10s, linger: 1s, said: MCP server "srv" tool "job" timed out after 3s}
---
name: v240-idle-negative
client:
  version: 2.1.240
  mode: interactive
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: -1}
servers:
  srv: {type: http}
calls:
- work: 340s
  keepalive: 15s
  expect: {outcome: completed, ended_at: 340.1s, backgrounded_at: 120s, within: 1s}
x-recorder: {limit: 7m}
