# Played against the real client on 2027-01-02, one run each. `expect` is what happened.
name: random-00
client:
  version: 2.1.240
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 43000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 47000, CLAUDE_AUTO_BACKGROUND_TASKS: 1,
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, reply: json, timeout: 600000}
calls:
- steps:
  - {work: 12s}
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 12s, backgrounded_at: null, released_at: 12.1s, within: 1s}
x-recorder: {limit: 190s}
---
name: random-01
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 47000, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: stream}
calls:
- steps:
  - {work: 34s, keepalive: 18s}
  - elicit: {answer_after: 11s}
  - {work: 20s, log: 13s}
  task: {poll_interval: 6s}
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, as_task: true, cancel_sent: true, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" sent no response or progress for 5s; aborting.}
---
name: random-02
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 17000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 23000, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: sse, reply: stream}
calls:
- steps:
  - {work: 26s}
  - {work: 34s, keepalive: 6s}
  caller: foreground_subagent
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, released_at: 0s, cancel_sent: false, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.}
---
name: random-03
client:
  version: 2.1.303
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 0, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 23000, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: ws}
calls:
- steps:
  - {work: 20s, progress: 19s}
  - {work: 15s, keepalive: 21s}
  - {work: 13s}
  expect: {outcome: completed, ended_at: 48.1s, backgrounded_at: 23s, within: 1s}
x-recorder: {limit: 190s}
---
name: random-04
client:
  version: 2.1.240
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 0, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 23000, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1,
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, reply: stream, timeout: 19000}
calls:
- steps:
  - {work: 25s}
  - {work: 37s}
  - {work: 8s, log: 28s}
  expect: {outcome: wall_timeout, ended_at: 19s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" timed out after 19s}
---
name: random-05
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 43000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 0}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: stream}
calls:
- steps:
  - {work: 28s, log: 7s}
  - {work: 34s, progress: 13s}
  - elicit: {answer_after: 16s}
  - {work: 3s}
  task: {poll_interval: 16s, accept_after: 14s}
  expect: {outcome: completed, ended_at: 65.1s, backgrounded_at: null, as_task: false, within: 1s}
x-recorder: {limit: 190s}
---
name: random-06
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 43000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 47000}
servers:
  srv: {type: ws}
calls:
- steps:
  - {work: 21s, keepalive: 9s}
  expect: {outcome: completed, ended_at: 21s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
---
name: random-07
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: ws}
calls:
- steps:
  - {work: 36s, progress: 4s}
  - {work: 35s, keepalive: 26s}
  - {work: 27s}
  expect: {outcome: completed, ended_at: 98s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
---
name: random-08
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 0, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 0, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: json}
calls:
- steps:
  - {work: 30s, progress: 27s}
  - {work: 15s}
  - elicit: {answer_after: 24s}
  - {work: 34s}
  - elicit: {answer_after: 25s}
  - {work: 3s}
  task: {accept_after: 15s}
  expect: {outcome: completed, ended_at: 147.4s, backgrounded_at: null, as_task: true, within: 1s}
x-recorder: {limit: 190s}
---
name: random-09
client:
  version: 2.1.332
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 7000, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: stream, timeout: 600000}
calls:
- steps:
  - {work: 8s}
  task: {poll_interval: 18s}
  expect: {outcome: completed, ended_at: 18.2s, backgrounded_at: 0.1s, as_task: true, within: 1s}
x-recorder: {limit: 190s}
---
name: random-10
client:
  version: 2.1.240
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, MCP_TOOL_TIMEOUT: 37000}
servers:
  srv: {type: sse, reply: json, timeout: 19000}
calls:
- steps:
  - {work: 12s, log: 14s}
  - {work: 11s}
  - {fault: drop}
  caller: subagent
  expect: {outcome: wall_timeout, ended_at: 19s, backgrounded_at: null, released_at: 0s, cancel_sent: true, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" timed out after 19s}
---
name: random-11
client:
  version: 2.1.303
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 43000, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: sse, reply: json, timeout: 19000}
calls:
- steps:
  - {work: 37s}
  - {work: 21s}
  expect: {outcome: wall_timeout, ended_at: 19.1s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" timed out after 19s}
---
name: random-12
client:
  version: 2.1.240
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 7000, MCP_TOOL_TIMEOUT: 67000}
servers:
  srv: {type: http, reply: lazy_stream}
calls:
- steps:
  - {work: 21s}
  expect: {outcome: completed, ended_at: 21s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
---
name: random-13
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 26000, CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1,
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1, MCP_TOOL_TIMEOUT: 67000}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 6s, keepalive: 20s}
  - {work: 9s, progress: 29s}
  - {fault: drop}
  expect: {outcome: connection_lost, ended_at: 15s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 190s, said: Connection closed}
---
name: random-14
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, reply: lazy_stream}
calls:
- steps:
  - {work: 32s}
  - elicit: {answer_after: 6s}
  - {work: 3s}
  expect: {outcome: completed, ended_at: 41.1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
---
name: random-15
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 47000, CLAUDE_AUTO_BACKGROUND_TASKS: 1,
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: sse, reply: stream}
calls:
- steps:
  - {work: 21s, keepalive: 10s}
  expect: {outcome: completed, ended_at: 21s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
---
name: random-16
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 17000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 0}
servers:
  srv: {type: sse, reply: lazy_stream}
calls:
- steps:
  - {work: 11s}
  - {work: 36s, keepalive: 16s}
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.}
---
name: random-17
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 0, CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 20s}
  - elicit: {answer_after: 11s}
  - {work: 15s, keepalive: 4s}
  expect: {outcome: completed, ended_at: 46s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
---
name: random-18
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 26000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 13000, MCP_TOOL_TIMEOUT: 67000}
servers:
  srv: {type: http, reply: lazy_stream, timeout: 19000}
calls:
- steps:
  - {work: 14s, log: 5s}
  - elicit: {answer_after: 15s}
  - {work: 3s}
  caller: subagent
  expect: {outcome: wall_timeout, ended_at: 19s, backgrounded_at: null, released_at: 0s, cancel_sent: true, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" timed out after 19s}
---
name: random-19
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 43000, CLAUDE_AUTO_BACKGROUND_TASKS: 1, MCP_TOOL_TIMEOUT: 37000}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 19s, progress: 5s}
  - {work: 28s}
  - {work: 29s}
  expect: {outcome: wall_timeout, ended_at: 37s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" timed out after 37s}
---
name: random-20
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, MCP_TOOL_TIMEOUT: 67000}
servers:
  srv: {type: ws}
calls:
- steps:
  - {work: 9s}
  - {work: 20s}
  expect: {outcome: completed, ended_at: 29.1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
---
name: random-21
client:
  version: 2.1.240
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: stdio, timeout: 600000}
calls:
- steps:
  - {work: 24s}
  - elicit: {answer_after: 21s}
  - {work: 8s, progress: 25s}
  - {work: 36s, keepalive: 20s}
  caller: subagent
  expect: {outcome: completed, ended_at: 68.1s, backgrounded_at: null, released_at: 0s, within: 1s}
x-recorder: {limit: 190s}
---
name: random-22
client:
  version: 2.1.303
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 13000, CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: lazy_stream, timeout: 600000}
calls:
- steps:
  - {work: 37s, keepalive: 7s}
  - elicit: {answer_after: 21s}
  - {work: 3s}
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 61.1s, backgrounded_at: null, released_at: 0.1s, within: 1s}
x-recorder: {limit: 190s}
---
name: random-23
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 5s}
  - elicit: {answer_after: 17s}
  - {work: 9s, progress: 22s}
  - {work: 32s}
  caller: foreground_subagent
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, released_at: 30.1s, cancel_sent: false, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" sent no response or progress for 24s; aborting.}
---
name: random-24
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 0}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: lazy_stream, timeout: 53000}
calls:
- steps:
  - {work: 13s}
  - elicit: {answer_after: 7s}
  - {work: 13s, keepalive: 17s}
  - elicit: {answer_after: 14s}
  - {work: 21s, keepalive: 11s}
  task: {accept_after: 3s}
  expect: {outcome: wall_timeout, ended_at: 53s, backgrounded_at: null, as_task: true, cancel_sent: true, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" timed out after 53s}
---
name: random-25
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 8000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 13000, MCP_TOOL_TIMEOUT: 37000}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: json}
calls:
- steps:
  - {work: 17s}
  - {work: 31s, progress: 27s}
  - {work: 26s}
  task: {poll_interval: 38s, accept_after: 4s}
  expect: {outcome: completed, ended_at: 94.1s, backgrounded_at: 4s, as_task: true, within: 1s}
x-recorder: {limit: 190s}
---
name: random-26
client:
  version: 2.1.332
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 0, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 13000, CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: stream, timeout: 19000}
calls:
- steps:
  - {work: 36s, log: 16s}
  - {work: 20s}
  - elicit: {answer_after: 10s}
  - {work: 3s}
  expect: {outcome: wall_timeout, ended_at: 19s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" timed out after 19s}
---
name: random-27
client:
  version: 2.1.332
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, reply: stream}
calls:
- steps:
  - {work: 11s, progress: 20s}
  expect: {outcome: completed, ended_at: 11s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
---
name: random-28
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 8000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 7000, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: sse, reply: lazy_stream}
calls:
- steps:
  - {work: 17s, log: 25s}
  - elicit: {answer_after: 13s}
  - {work: 3s}
  expect: {outcome: completed, ended_at: 33.1s, backgrounded_at: 7.1s, within: 1s}
x-recorder: {limit: 190s}
---
name: random-29
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 26000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 13000}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 17s, keepalive: 11s}
  - {work: 23s, log: 23s}
  expect: {outcome: idle_timeout, ended_at: 30.1s, backgrounded_at: 13s, cancel_sent: false, within: 1s}
x-recorder: {limit: 190s, said: 'Task failed: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.'}
---
name: random-30
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 0, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: sse, reply: lazy_stream, timeout: 19000}
calls:
- steps:
  - {work: 12s}
  - {work: 26s, log: 24s}
  - elicit: {answer_after: 18s}
  - {work: 28s}
  - {fault: drop}
  caller: subagent
  expect: {outcome: wall_timeout, ended_at: 19s, backgrounded_at: null, released_at: 0s, cancel_sent: true, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" timed out after 19s}
---
name: random-31
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 17000, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 31s, log: 24s}
  - elicit: {answer_after: 7s}
  - {work: 34s, keepalive: 5s}
  - elicit: {answer_after: 8s}
  - {work: 26s, progress: 14s}
  - elicit: {answer_after: 16s}
  - {work: 3s}
  task: {accept_after: 13s}
  expect: {outcome: completed, ended_at: 139.4s, backgrounded_at: 13s, as_task: true, within: 1s}
x-recorder: {limit: 190s}
---
name: random-32
client:
  version: 2.1.347
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 8000, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 23000}
servers:
  srv: {type: http, reply: json}
calls:
- steps:
  - {work: 13s}
  - elicit: {answer_after: 15s}
  - {work: 14s}
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: 23s, cancel_sent: false, within: 1s}
x-recorder: {limit: 190s, said: 'Task failed: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.'}
---
name: random-33
client:
  version: 2.1.332
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 47000, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: stream, timeout: 19000}
calls:
- steps:
  - {work: 16s, log: 17s}
  - {work: 20s}
  task: {poll_interval: 9s}
  expect: {outcome: wall_timeout, ended_at: 19s, backgrounded_at: null, as_task: false, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" timed out after 19s}
---
name: random-34
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 7000, CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: lazy_stream}
calls:
- steps:
  - {work: 38s, progress: 29s}
  - {work: 7s, progress: 19s}
  - {work: 28s, progress: 13s}
  - elicit: {answer_after: 12s}
  - {work: 3s}
  expect: {outcome: completed, ended_at: 88.1s, backgrounded_at: 7s, within: 1s}
x-recorder: {limit: 190s}
---
name: random-35
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 0, CLAUDE_AUTO_BACKGROUND_TASKS: 1, MCP_TOOL_TIMEOUT: 37000}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: stream}
calls:
- steps:
  - {work: 18s}
  expect: {outcome: completed, ended_at: 18s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
---
name: random-36
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: lazy_stream}
calls:
- steps:
  - {work: 27s, keepalive: 4s}
  - {work: 17s, progress: 16s}
  - {work: 5s, log: 9s}
  task: {poll_interval: 21s, accept_after: 11s}
  caller: subagent
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, released_at: 0s, as_task: false, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.}
---
name: random-37
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 23000, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: sse, reply: lazy_stream}
calls:
- steps:
  - {work: 38s, progress: 6s}
  expect: {outcome: abandoned, ended_at: 28.1s, backgrounded_at: 23s, cancel_sent: false, within: 1s}
x-recorder: {limit: 190s}
---
name: random-39
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 0}
servers:
  srv: {type: ws, timeout: 600000}
calls:
- steps:
  - {work: 33s, progress: 9s}
  - elicit: {answer_after: 21s}
  - {work: 34s, log: 28s}
  expect: {outcome: completed, ended_at: 88s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 190s}
