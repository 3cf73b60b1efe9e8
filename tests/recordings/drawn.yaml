# Played by tests/rig on 2027-01-02, one run each. `expect` is what happened.
# The scenarios are those of: python tests/rig draw 40 --seed 7
name: drawn-7-00
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 11500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio, startup: 16s}
calls:
- steps:
  - {work: 6s}
  expect: {outcome: unavailable, ended_at: 15.1s, backgrounded_at: null, started_at: null, first_turn_at: 0.1s, attempts: 0, within: 1s}
x-rig:
  said: ["Error: No such tool available: mcp__srv__job0. The MCP server 'srv' is still connecting."]
---
name: drawn-7-01
client:
  version: 2.1.332
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 48500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 17500}
servers:
  srv: {type: stdio, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 8s}
  task: {poll_interval: 5s}
  expect: {outcome: completed, ended_at: 10.1s, backgrounded_at: 0s, attempts: 1, as_task: true, within: 1s}
- steps:
  - {work: 10s, log: 17s}
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, started_at: 0s, attempts: 1, within: 1s}
---
name: drawn-7-02
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 25500}
servers:
  srv: {type: sse}
calls:
- steps:
  - {work: 25s, progress: 18s}
  expect: {outcome: cancelled, ended_at: 16.6s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
user:
- {at: 16.5s, do: esc}
x-rig:
  said: [The user doesn't want to proceed with this tool use.]
---
name: drawn-7-03
client:
  version: 2.1.240
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 20500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 36500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 17s}
  - elicit: {answer_after: 6s}
  expect: {outcome: completed, ended_at: 17s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: drawn-7-04
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 41500}
servers:
  srv: {type: stdio, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 13s}
  read_only: true
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 13s, backgrounded_at: null, released_at: 13s, attempts: 1, within: 1s}
- steps:
  - {work: 9s, keepalive: 4s}
  read_only: true
  caller: foreground_subagent
  task: {poll_interval: 6s}
  expect: {outcome: completed, ended_at: 9s, backgrounded_at: null, started_at: 0s, released_at: 13s, attempts: 1, as_task: false, within: 1s}
---
name: drawn-7-05
client:
  version: 2.1.303
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 35500}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 36s}
  - {work: 36s, keepalive: 9s}
  expect: {outcome: idle_timeout, ended_at: 60s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [MCP server "srv" tool "job0" sent no response or progress for 60s; aborting.]
---
name: drawn-7-06
client:
  version: 2.1.240
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: sse}
calls:
- steps:
  - {work: 26s, progress: 11s}
  - {work: 15s, keepalive: 10s}
  expect: {outcome: completed, ended_at: 41s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: drawn-7-07
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 46500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: ws}
calls:
- steps:
  - {work: 12s}
  read_only: true
  expect: {outcome: completed, ended_at: 12s, backgrounded_at: null, attempts: 1, within: 1s}
- steps:
  - {work: 45s}
  read_only: true
  expect: {outcome: completed, ended_at: 45s, backgrounded_at: null, started_at: 0s, attempts: 1, within: 1s}
---
name: drawn-7-08
client:
  version: 2.1.303
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 13500, MCP_TOOL_TIMEOUT: 21500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 35s}
  expect: {outcome: wall_timeout, ended_at: 21.5s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: [MCP server "srv" tool "job0" timed out after 21s]
---
name: drawn-7-09
client:
  version: 2.1.332
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 14500}
servers:
  srv: {type: ws}
calls:
- steps:
  - {work: 7s}
  - elicit: {answer_after: 19s}
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 26s, backgrounded_at: null, released_at: 0s, attempts: 1, within: 1s}
---
name: drawn-7-10
client:
  version: 2.1.332
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 44s, log: 15s}
  expect: {outcome: completed, ended_at: 44s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: drawn-7-11
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: stdio, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 7s}
  read_only: true
  task: {poll_interval: 2s}
  expect: {outcome: completed, ended_at: 7s, backgrounded_at: null, attempts: 1, as_task: false, within: 1s}
- steps:
  - {work: 14s}
  read_only: true
  task: {poll_interval: 5s}
  expect: {outcome: completed, ended_at: 14s, backgrounded_at: null, started_at: 0s, attempts: 1, as_task: false, within: 1s}
---
name: drawn-7-12
client:
  version: 2.1.332
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 25500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: sse, startup: 23s}
calls:
- steps:
  - {work: 20s, log: 8s}
  expect: {outcome: unavailable, ended_at: 17.2s, backgrounded_at: null, started_at: null, first_turn_at: 2s, attempts: 0, within: 1s}
x-rig:
  said: ["Error: No such tool available: mcp__srv__job0. The MCP server 'srv' is still connecting."]
---
name: drawn-7-13
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: json}
calls:
- steps:
  - {work: 45s}
  task: {poll_interval: 6s}
  expect: {outcome: completed, ended_at: 48s, backgrounded_at: 0s, attempts: 1, as_task: true, within: 1s}
- steps:
  - {work: 17s}
  expect: {outcome: completed, ended_at: 17s, backgrounded_at: null, started_at: 0s, attempts: 1, within: 1s}
- steps:
  - {work: 11s}
  task: {poll_interval: 5s}
  expect: {outcome: completed, ended_at: 32.1s, backgrounded_at: 17s, started_at: 17s, attempts: 1, as_task: true, within: 1s}
---
name: drawn-7-14
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 23500, MCP_TOOL_TIMEOUT: 52500}
servers:
  srv: {type: ws, startup: 17s}
calls:
- steps:
  - {work: 3s, keepalive: 16s}
  read_only: true
  expect: {outcome: completed, ended_at: 20.1s, backgrounded_at: null, started_at: 17s, first_turn_at: 2s, attempts: 1, within: 1s}
- steps:
  - {work: 35s, progress: 6s}
  read_only: true
  expect: {outcome: completed, ended_at: 55.1s, backgrounded_at: null, started_at: 20.1s, first_turn_at: 2s, attempts: 1, within: 1s}
- steps:
  - {work: 28s, progress: 13s}
  read_only: true
  expect: {outcome: completed, ended_at: 83.1s, backgrounded_at: null, started_at: 55.1s, first_turn_at: 2s, attempts: 1, within: 1s}
---
name: drawn-7-15
client:
  version: 2.1.332
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: sse, startup: 23s}
calls:
- steps:
  - {work: 8s, progress: 5s}
  read_only: true
  expect: {outcome: unavailable, ended_at: 15.3s, backgrounded_at: null, started_at: null, first_turn_at: 0.2s, attempts: 0, within: 1s}
- steps:
  - {work: 38s}
  read_only: true
  expect: {outcome: unavailable, ended_at: 15.3s, backgrounded_at: null, started_at: null, first_turn_at: 0.2s, attempts: 0, within: 1s}
- steps:
  - {work: 7s}
  read_only: true
  expect: {outcome: unavailable, ended_at: 15.3s, backgrounded_at: null, started_at: null, first_turn_at: 0.2s, attempts: 0, within: 1s}
x-rig:
  said: ["Error: No such tool available: mcp__srv__job0. The MCP server 'srv' is still connecting.", "Error: No such tool available: mcp__srv__job1. The MCP server 'srv' is still connecting.", "Error: No such tool available: mcp__srv__job2. The MCP server 'srv' is still connecting."]
---
name: drawn-7-16
client:
  version: 2.1.303
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 21500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 18500}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 42s, log: 8s}
  caller: subagent
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, released_at: 0s, attempts: 1, cancel_sent: false, within: 1s}
- steps:
  - {work: 16s, log: 19s}
  caller: subagent
  expect: {outcome: completed, ended_at: 46s, backgrounded_at: null, started_at: 30s, released_at: 0s, attempts: 1, within: 1s}
- steps:
  - {work: 38s}
  caller: subagent
  expect: {outcome: idle_timeout, ended_at: 76s, backgrounded_at: null, started_at: 46s, released_at: 0s, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [MCP server "srv" tool "job0" sent no response or progress for 30s; aborting., MCP server "srv" tool "job2" sent no response or progress for 30s; aborting.]
---
name: drawn-7-17
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 18500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 10500, MCP_TOOL_TIMEOUT: 41500}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 28s, keepalive: 8s}
  - {work: 23s, progress: 14s}
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [MCP server "srv" tool "job0" sent no response or progress for 30s; aborting.]
---
name: drawn-7-18
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 23500}
servers:
  srv: {type: sse}
calls:
- steps:
  - {work: 23s}
  - {work: 4s}
  expect: {outcome: cancelled, ended_at: 6.6s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
user:
- {at: 6.5s, do: esc}
x-rig:
  said: [The user doesn't want to proceed with this tool use.]
---
name: drawn-7-19
client:
  version: 2.1.303
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 31500}
servers:
  srv: {type: http, reply: lazy_stream}
calls:
- steps:
  - {work: 10s, progress: 9s}
  - {work: 38s}
  expect: {outcome: cancelled, ended_at: 9.6s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
user:
- {at: 9.5s, do: esc}
x-rig:
  said: [The user doesn't want to proceed with this tool use.]
---
name: drawn-7-20
client:
  version: 2.1.332
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 25500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: json}
calls:
- steps:
  - {work: 16s}
  - {work: 28s, log: 18s}
  expect: {outcome: cancelled, ended_at: 13.6s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
user:
- {at: 13.5s, do: esc}
x-rig:
  said: [The user doesn't want to proceed with this tool use.]
---
name: drawn-7-21
client:
  version: 2.1.240
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 7500, MCP_TOOL_TIMEOUT: 39500}
servers:
  srv: {type: http, reply: lazy_stream}
calls:
- steps:
  - {work: 5s, progress: 8s}
  - elicit: {answer_after: 16s}
  expect: {outcome: completed, ended_at: 21.1s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: drawn-7-22
client:
  version: 2.1.303
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 11500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio, startup: 22s}
calls:
- steps:
  - {work: 44s, keepalive: 5s}
  - {work: 44s, keepalive: 6s}
  expect: {outcome: unavailable, ended_at: 17.1s, backgrounded_at: null, started_at: null, first_turn_at: 2s, attempts: 0, within: 1s}
x-rig:
  said: ["Error: No such tool available: mcp__srv__job0. The MCP server 'srv' is still connecting."]
---
name: drawn-7-23
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 50500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 30500, MCP_TOOL_TIMEOUT: 59500}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 17s}
  expect: {outcome: completed, ended_at: 17s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: drawn-7-24
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 43500}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: json}
calls:
- steps:
  - {work: 9s, progress: 6s}
  - {work: 29s, progress: 10s}
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 38s, backgrounded_at: null, released_at: 0s, attempts: 1, within: 1s}
---
name: drawn-7-25
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 17500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 33500}
servers:
  srv: {type: http, reply: lazy_stream}
calls:
- steps:
  - {work: 24s, log: 5s}
  - {work: 20s}
  expect: {outcome: idle_timeout, ended_at: 29.9s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [MCP server "srv" tool "job0" sent no response or progress for 30s; aborting.]
---
name: drawn-7-26
client:
  version: 2.1.303
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 11500}
servers:
  srv: {type: http, reply: json}
calls:
- steps:
  - {work: 41s, progress: 20s}
  expect: {outcome: idle_timeout, ended_at: 29.9s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [MCP server "srv" tool "job0" sent no response or progress for 30s; aborting.]
---
name: drawn-7-27
client:
  version: 2.1.303
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 25500, MCP_TOOL_TIMEOUT: 12500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 39s, keepalive: 15s}
  - elicit: {answer_after: 11s}
  - {work: 15s, keepalive: 11s}
  expect: {outcome: wall_timeout, ended_at: 12.5s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: [MCP server "srv" tool "job0" timed out after 12s]
---
name: drawn-7-28
client:
  version: 2.1.332
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 37500}
servers:
  srv: {type: http, protocol: '2026-07-28', startup: 6s}
calls:
- steps:
  - {work: 7s}
  - elicit: {answer_after: 20s}
  - {work: 41s, keepalive: 4s}
  expect: {outcome: completed, ended_at: 79.2s, backgrounded_at: 48.5s, started_at: 11.1s, first_turn_at: 0.1s, attempts: 1, within: 1s}
---
name: drawn-7-29
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 14500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 21500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: lazy_stream}
calls:
- steps:
  - {work: 28s}
  - elicit: {answer_after: 15s}
  task: {poll_interval: 3s}
  expect: {outcome: completed, ended_at: 43.3s, backgrounded_at: 0s, attempts: 1, as_task: true, within: 1s}
---
name: drawn-7-30
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 26s, keepalive: 9s}
  expect: {outcome: completed, ended_at: 26s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: drawn-7-31
client:
  version: 2.1.240
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, MCP_TOOL_TIMEOUT: 18500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, startup: 5s}
calls:
- steps:
  - {work: 42s}
  - elicit: {answer_after: 14s}
  expect: {outcome: wall_timeout, ended_at: 23.6s, backgrounded_at: null, started_at: 5.2s, first_turn_at: 2.1s, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: [MCP server "srv" tool "job0" timed out after 18s]
---
name: drawn-7-32
client:
  version: 2.1.240
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 35500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 18500}
servers:
  srv: {type: ws}
calls:
- steps:
  - {work: 38s}
  expect: {outcome: cancelled, ended_at: 12.6s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
- steps:
  - {work: 45s}
  expect: {outcome: cancelled, ended_at: 12.6s, backgrounded_at: null, started_at: null, attempts: 0, within: 1s}
- steps:
  - {work: 32s}
  expect: {outcome: cancelled, ended_at: 12.6s, backgrounded_at: null, started_at: null, attempts: 0, within: 1s}
user:
- {at: 12.5s, do: esc}
x-rig:
  said: [The user doesn't want to proceed with this tool use.]
---
name: drawn-7-33
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 32500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 33500, MCP_TOOL_TIMEOUT: 50500}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: json}
calls:
- steps:
  - {work: 15s, progress: 19s}
  caller: subagent
  task: {poll_interval: 3s}
  expect: {outcome: completed, ended_at: 15s, backgrounded_at: null, released_at: 0s, attempts: 1, as_task: true, within: 1s}
- steps:
  - {work: 42s, keepalive: 9s}
  caller: subagent
  task: {poll_interval: 5s}
  expect: {outcome: completed, ended_at: 60.1s, backgrounded_at: null, started_at: 15s, released_at: 0s, attempts: 1, as_task: true, within: 1s}
- steps:
  - {work: 33s}
  caller: subagent
  task: {poll_interval: 4s}
  expect: {outcome: completed, ended_at: 96.1s, backgrounded_at: null, started_at: 60.1s, released_at: 0s, attempts: 1, as_task: true, within: 1s}
---
name: drawn-7-34
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 29500, MCP_TOOL_TIMEOUT: 58500}
servers:
  srv: {type: stdio, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 26s}
  task: {poll_interval: 4s}
  expect: {outcome: completed, ended_at: 28s, backgrounded_at: 0s, attempts: 1, as_task: true, within: 1s}
- steps:
  - {work: 31s}
  expect: {outcome: completed, ended_at: 31s, backgrounded_at: 29.5s, started_at: 0s, attempts: 1, within: 1s}
- steps:
  - {work: 22s}
  task: {poll_interval: 3s}
  expect: {outcome: completed, ended_at: 53.6s, backgrounded_at: 29.5s, started_at: 29.5s, attempts: 1, as_task: true, within: 1s}
---
name: drawn-7-35
client:
  version: 2.1.332
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 8500, MCP_TOOL_TIMEOUT: 10500, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 18s, log: 8s}
  expect: {outcome: wall_timeout, ended_at: 10.5s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: [MCP server "srv" tool "job0" timed out after 10s]
---
name: drawn-7-36
client:
  version: 2.1.240
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 38s, log: 10s}
  - elicit: {answer_after: 5s}
  expect: {outcome: completed, ended_at: 38s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: drawn-7-37
client:
  version: 2.1.332
  mode: stream-json
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 44500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 24500, MCP_TOOL_TIMEOUT: 48500}
servers:
  srv: {type: ws}
calls:
- steps:
  - {work: 10s}
  read_only: true
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, released_at: 19.1s, attempts: 1, within: 1s}
- steps:
  - {work: 19s, keepalive: 10s}
  read_only: true
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 19s, backgrounded_at: null, started_at: 0s, released_at: 19.1s, attempts: 1, within: 1s}
---
name: drawn-7-38
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 25500, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 29500}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 16s}
  expect: {outcome: completed, ended_at: 16s, backgrounded_at: null, attempts: 1, within: 1s}
- steps:
  - {work: 9s, log: 9s}
  expect: {outcome: completed, ended_at: 25s, backgrounded_at: null, started_at: 16s, attempts: 1, within: 1s}
- steps:
  - {work: 44s}
  expect: {outcome: idle_timeout, ended_at: 55s, backgrounded_at: 54.5s, started_at: 25s, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: ['Task failed: MCP server "srv" tool "job2" sent no response or progress for 30s; aborting.']
---
name: drawn-7-39
client:
  version: 2.1.240
  mode: print
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, reply: json}
calls:
- steps:
  - {work: 24s, keepalive: 12s}
  - elicit: {answer_after: 8s}
  - {work: 21s}
  expect: {outcome: first_byte_timeout, ended_at: 60s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [The operation timed out.]
