# Played against the real client on 2027-01-02, one run each. `expect` is what happened.
name: dialog-stream-socket
client: {version: 2.1.358, mode: stream-json}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: never}
  - {work: 2s}
  expect: {outcome: socket_timeout, ended_at: 420s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 8m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
---
name: subagent-task-forgotten
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 21s
  caller: subagent
  task: {forget_after: 5s}
  expect: {outcome: outcome_unknown, ended_at: 306.1s, backgrounded_at: null, released_at: 0s, as_task: true, cancel_sent: false, within: 1s}
x-recorder: {limit: 6m, said: 'MCP server "srv" task for tool "job" failed: tasks/get failed for task t0: Unknown task'}
---
name: dialog-nginx-new
client: {version: 2.1.358, mode: interactive}
servers:
  srv:
    type: http
    protocol: '2026-07-28'
    via: [nginx]
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 80s}
  - {work: 2s}
  expect: {outcome: completed, ended_at: 84.1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 2m}
---
name: drop-sse-held
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: sse, reply: json}
calls:
- steps:
  - {work: 4s}
  - {fault: drop}
  expect: {outcome: connection_lost, ended_at: 120s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 3m, said: MCP server "srv" transport dropped mid-call; response for tool "job" was lost}
---
name: drop-lazy-before-headers
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: http, reply: lazy_stream}
calls:
- steps:
  - {work: 4s}
  - {fault: drop}
  expect: {outcome: connection_lost, ended_at: 4s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s, said: 'ECONNRESET: The socket connection was closed unexpectedly.'}
---
name: drop-sse-idle
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 40000}
servers:
  srv: {type: sse}
calls:
- steps:
  - {work: 4s}
  - {fault: drop}
  expect: {outcome: idle_timeout, ended_at: 60s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 3m, said: MCP server "srv" tool "job" sent no response or progress for 60s; aborting.}
---
name: sse-held-progress
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10000}
servers:
  srv: {type: sse, reply: json}
calls:
- work: 50s
  progress: 4s
  expect: {outcome: completed, ended_at: 50s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 60s}
---
name: sse-held-progress-90s
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: sse, reply: json}
calls:
- work: 90s
  progress: 4s
  expect: {outcome: first_byte_timeout, ended_at: 60s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 2m, said: The operation timed out.}
---
name: dialog-json-legacy
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, reply: json}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 5s}
  - {work: 2s}
  expect: {outcome: first_byte_timeout, ended_at: 60s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 2m, said: The operation timed out.}
---
name: dialog-stream-idle
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10000, MCP_TOOL_TIMEOUT: 70000, CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 10000}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: never}
  expect: {outcome: wall_timeout, ended_at: 70s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 2m, said: MCP server "srv" tool "job" timed out after 70s.}
---
name: dialog-after-abort
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10000}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 35s}
  - elicit: {answer_after: 5s}
  - {work: 2s}
  expect: {outcome: idle_timeout, ended_at: 30.1s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s, linger: 20s, said: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.}
---
name: dialog-other-call
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 10000}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 11s}
  - {work: 20s}
  read_only: true
  expect: {outcome: completed, ended_at: 33s, backgrounded_at: 20s, within: 1s}
- work: 35s
  read_only: true
  expect: {outcome: completed, ended_at: 35s, backgrounded_at: 20s, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 15s}
---
name: dialog-other-call-idle
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10000}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 40s}
  - {work: 2s}
  read_only: true
  expect: {outcome: completed, ended_at: 44s, backgrounded_at: null, within: 1s}
- work: 50s
  read_only: true
  expect: {outcome: completed, ended_at: 50s, backgrounded_at: null, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 15s}
---
name: dialog-esc
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 40s}
  - {work: 6s}
  expect: {outcome: completed, ended_at: 11s, backgrounded_at: null, within: 1s}
user:
- {at: 5s, do: esc}
x-recorder: {limit: 20s}
---
name: wall-new-http
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: http, protocol: '2026-07-28', timeout: 4000}
calls:
- work: 10s
  expect: {outcome: wall_timeout, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 60s, said: MCP server "srv" tool "job" timed out after 4s}
---
name: wall-new-stdio
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: stdio, protocol: '2026-07-28', timeout: 4000}
calls:
- work: 10s
  expect: {outcome: wall_timeout, ended_at: 4s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 60s, said: MCP server "srv" tool "job" timed out after 4s}
---
name: print-exit-after-idle
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10000}
servers:
  srv: {type: stdio}
calls:
- work: 70s
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s, said: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.}
---
name: print-grace-restarts
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 3000, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio}
calls:
- work: 7s
  read_only: true
  expect: {outcome: completed, ended_at: 7s, backgrounded_at: 3s, within: 1s}
- work: 10s
  read_only: true
  expect: {outcome: abandoned, ended_at: 8.2s, backgrounded_at: 3s, started_at: 0s, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s, linger: 15s}
---
name: print-serial-moves
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 3000, CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio}
calls:
- work: 30s
  expect: {outcome: abandoned, ended_at: 11.1s, backgrounded_at: 3s, cancel_sent: false, within: 1s}
- work: 30s
  expect: {outcome: abandoned, ended_at: 11.1s, backgrounded_at: 6s, started_at: 3s, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s, linger: 15s}
---
name: drop-stdio-two-calls
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 4s}
  - {fault: drop}
  read_only: true
  expect: {outcome: connection_lost, ended_at: 4s, backgrounded_at: null, cancel_sent: false, within: 1s}
- work: 10s
  read_only: true
  expect: {outcome: connection_lost, ended_at: 4s, backgrounded_at: null, started_at: 0s, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s, linger: 12s, said: Connection closed}
---
name: subagent-two-calls
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: stdio}
calls:
- work: 5s
  caller: subagent
  expect: {outcome: completed, ended_at: 5s, backgrounded_at: null, released_at: 0s, within: 1s}
- work: 5s
  caller: subagent
  expect: {outcome: completed, ended_at: 10s, backgrounded_at: null, started_at: 5s, released_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 12s}
---
name: subagent-fork
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: stdio}
calls:
- work: 8s
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 8s, backgrounded_at: null, released_at: 0s, within: 1s}
x-recorder: {limit: 60s}
---
name: subagent-fork-off
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_FORK_SUBAGENT: 0}
servers:
  srv: {type: stdio}
calls:
- work: 8s
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 8s, backgrounded_at: null, released_at: 8.1s, within: 1s}
x-recorder: {limit: 60s}
---
name: subagent-ctrl-b
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_FORK_SUBAGENT: 0}
servers:
  srv: {type: stdio}
calls:
- work: 12s
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 12s, backgrounded_at: null, released_at: 4.9s, within: 1s}
user:
- {at: 5s, do: ctrl_b}
x-recorder: {limit: 60s}
---
name: subagent-esc-background
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: stdio}
calls:
- work: 12s
  caller: subagent
  expect: {outcome: completed, ended_at: 12s, backgrounded_at: null, released_at: 0s, within: 1s}
user:
- {at: 5s, do: esc}
x-recorder: {limit: 10s}
---
name: subagent-task-waiting
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: http, protocol: '2026-07-28', timeout: 10000}
calls:
- work: 21s
  caller: subagent
  task: {}
  expect: {outcome: wall_timeout, ended_at: 10s, backgrounded_at: null, released_at: 0s, as_task: false, within: 1s}
x-recorder: {limit: 60s, linger: 25s, said: MCP server "srv" tool "job" timed out after 10s}
---
name: subagent-bash
client:
  version: 2.1.358
  mode: interactive
  env: {BASH_DEFAULT_TIMEOUT_MS: 4000}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 12 tail -f /dev/null; true}
  work: 12s
  caller: subagent
  expect: {outcome: completed, ended_at: 12.2s, backgrounded_at: 4.2s, released_at: 0.1s, within: 1s}
x-recorder: {limit: 60s, linger: 15s}
---
name: task-stdio
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: stdio, protocol: '2026-07-28'}
calls:
- work: 7s
  task: {}
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: 0s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: task-hook
client: {version: 2.1.358, mode: interactive, elicitation_hook: accept}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 3s}
  - elicit: {answer_after: 20s}
  - {work: 3s}
  task: {}
  expect: {outcome: completed, ended_at: 8.4s, backgrounded_at: 0.1s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: task-stream-wait
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  task: {}
  expect: {outcome: completed, ended_at: 7s, backgrounded_at: null, as_task: false, within: 1s}
x-recorder: {limit: 60s}
---
name: task-stream-bg-disabled
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  task: {}
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: 0s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: task-bg-negative
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: -1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  task: {}
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: 0s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: task-wait-bg-disabled
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 3000, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1, CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 9s
  task: {}
  expect: {outcome: completed, ended_at: 10.1s, backgrounded_at: null, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: task-moved-then-wall
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 3000}
servers:
  srv: {type: http, protocol: '2026-07-28', timeout: 10000}
calls:
- work: 13s
  task: {accept_after: 5s}
  expect: {outcome: completed, ended_at: 19.1s, backgrounded_at: 3s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: task-esc
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 11s
  task: {}
  expect: {outcome: completed, ended_at: 12.1s, backgrounded_at: 0s, as_task: true, within: 1s}
user:
- {at: 5s, do: esc}
x-recorder: {limit: 60s}
---
name: bash-print-ceiling
client:
  version: 2.1.358
  mode: print
  env: {BASH_DEFAULT_TIMEOUT_MS: 4000, CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: 10000}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 30 tail -f /dev/null; true}
  work: 30s
  expect: {outcome: completed, ended_at: 30.1s, backgrounded_at: 4.1s, within: 1s}
x-recorder: {limit: 60s}
---
name: bash-max
client:
  version: 2.1.358
  mode: interactive
  env: {BASH_DEFAULT_TIMEOUT_MS: 3000, BASH_MAX_TIMEOUT_MS: 6000}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 15 tail -f /dev/null; true, timeout: 12000}
  work: 15s
  expect: {outcome: completed, ended_at: 15.1s, backgrounded_at: 6.1s, within: 1s}
x-recorder: {limit: 60s}
---
name: bash-run-bg-timeout-print
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 20 tail -f /dev/null; true, run_in_background: true, timeout: 6000}
  work: 20s
  expect: {outcome: background_limit, ended_at: 6.1s, backgrounded_at: 0s, within: 1s}
x-recorder: {limit: 60s, said: Background command "timeout 20 tail -f /dev/null; true" was stopped after reaching its background time limit}
---
name: dialog-nginx-80s
client: {version: 2.1.358, mode: interactive}
servers:
  srv:
    type: http
    via: [nginx]
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 80s}
  - {work: 2s}
  expect: {outcome: proxy_timeout, ended_at: 180.1s, backgrounded_at: 120s, cancel_sent: false, within: 1s}
x-recorder: {limit: 7m, said: 'Task failed: MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running,
    or may never have started.'}
---
name: dialog-nginx-130s
client: {version: 2.1.358, mode: interactive}
servers:
  srv:
    type: http
    via: [nginx]
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 130s}
  - {work: 2s}
  expect: {outcome: proxy_timeout, ended_at: 180s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 8m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
---
name: dialog-nginx-250s
client: {version: 2.1.358, mode: interactive}
servers:
  srv:
    type: http
    via: [nginx]
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 250s}
  - {work: 2s}
  expect: {outcome: proxy_timeout, ended_at: 180s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 8m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
---
name: dialog-nginx-stream
client: {version: 2.1.358, mode: stream-json}
servers:
  srv:
    type: http
    via: [nginx]
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: never}
  - {work: 2s}
  expect: {outcome: proxy_timeout, ended_at: 180s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 5m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
---
name: drop-http-after-dialog
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 3s}
  - {work: 2s}
  - {fault: drop}
  expect: {outcome: connection_lost, ended_at: 8.1s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 3m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
---
name: drop-http-after-question-print
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 3s}
  - {work: 2s}
  - {fault: drop}
  expect: {outcome: connection_lost, ended_at: 5s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 3m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
---
name: drop-http-after-progress
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 5s, progress: 2s}
  - {fault: drop}
  expect: {outcome: connection_lost, ended_at: 6s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 3m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
---
name: drop-http-interactive
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 5s}
  - {fault: drop}
  expect: {outcome: connection_lost, ended_at: 6s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 3m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
---
name: nginx-interactive
client: {version: 2.1.358, mode: interactive}
servers:
  srv:
    type: http
    via: [nginx]
calls:
- work: 90s
  expect: {outcome: proxy_timeout, ended_at: 61.1s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 4m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
---
name: dialog-other-call-new
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 10000}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 11s}
  - {work: 20s}
  read_only: true
  expect: {outcome: completed, ended_at: 33.1s, backgrounded_at: 20s, within: 1s}
- work: 35s
  read_only: true
  expect: {outcome: completed, ended_at: 35s, backgrounded_at: 20s, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 15s}
---
name: dialog-other-call-http
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 10000}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 11s}
  - {work: 20s}
  read_only: true
  expect: {outcome: completed, ended_at: 33s, backgrounded_at: 20s, within: 1s}
- work: 35s
  read_only: true
  expect: {outcome: completed, ended_at: 35s, backgrounded_at: 20s, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 15s}
---
name: dialog-other-call-resets-idle
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10000}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 24s}
  - {work: 2s}
  read_only: true
  expect: {outcome: completed, ended_at: 28s, backgrounded_at: null, within: 1s}
- work: 40s
  read_only: true
  expect: {outcome: completed, ended_at: 40s, backgrounded_at: null, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 15s}
---
name: dialog-after-abort-http
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10000}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 35s}
  - elicit: {answer_after: 5s}
  - {work: 2s}
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s, linger: 20s, said: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.}
---
name: subagent-task-bg-zero
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 0}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  caller: subagent
  task: {}
  expect: {outcome: completed, ended_at: 7s, backgrounded_at: null, released_at: 0s, as_task: false, within: 1s}
x-recorder: {limit: 60s}
---
name: subagent-task-stream
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  caller: subagent
  task: {}
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: null, released_at: 0s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: task-stream-bg-negative
client:
  version: 2.1.358
  mode: stream-json
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: -1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  task: {}
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: 0s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: subagent-bash-print
client:
  version: 2.1.358
  mode: print
  env: {BASH_DEFAULT_TIMEOUT_MS: 4000}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 20 tail -f /dev/null; true}
  work: 20s
  caller: foreground_subagent
  expect: {outcome: abandoned, ended_at: 4.3s, backgrounded_at: 4.1s, released_at: 4.2s, within: 1s}
x-recorder: {limit: 60s, linger: 25s}
---
name: subagent-auto-bg-disabled
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio}
calls:
- work: 130s
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 130.1s, backgrounded_at: null, released_at: 130.2s, within: 1s}
x-recorder: {limit: 3m}
---
name: v347-subagent-task-stream
client:
  version: 2.1.347
  mode: stream-json
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  caller: subagent
  task: {}
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: null, released_at: 0s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: subagent-task-stream-plain
client: {version: 2.1.358, mode: stream-json}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  caller: subagent
  task: {}
  expect: {outcome: completed, ended_at: 7s, backgrounded_at: null, released_at: 0s, as_task: false, within: 1s}
x-recorder: {limit: 60s}
---
name: subagent-task-bg-disabled
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  caller: subagent
  task: {}
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: null, released_at: 8.1s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: subagent-task-question
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 3s}
  - elicit: {answer_after: 6s}
  - {work: 3s}
  caller: subagent
  task: {}
  expect: {outcome: completed, ended_at: 13.3s, backgrounded_at: null, released_at: 0s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: dialog-esc-moved
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 2000}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 4s}
  - elicit: {answer_after: 40s}
  - {work: 6s}
  expect: {outcome: completed, ended_at: 13.1s, backgrounded_at: 2s, within: 1s}
user:
- {at: 7s, do: esc}
x-recorder: {limit: 20s}
---
name: dialog-esc-new
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 40s}
  - {work: 6s}
  expect: {outcome: completed, ended_at: 11.1s, backgrounded_at: null, within: 1s}
user:
- {at: 5s, do: esc}
x-recorder: {limit: 20s}
---
name: task-wait-dialog-esc
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 0}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 3s}
  - elicit: {answer_after: 40s}
  - {work: 3s}
  task: {}
  expect: {outcome: completed, ended_at: 11.3s, backgrounded_at: null, as_task: true, within: 1s}
user:
- {at: 7s, do: esc}
x-recorder: {limit: 20s}
---
name: dialog-sse-new
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: sse, protocol: '2026-07-28'}
calls:
- work: 7s
  task: {}
  expect: {outcome: completed, ended_at: 7s, backgrounded_at: null, as_task: false, within: 1s}
x-recorder: {limit: 60s}
---
name: bash-sleep-ctrl-b-v332
client:
  version: 2.1.332
  mode: interactive
  env: {BASH_DEFAULT_TIMEOUT_MS: 8000}
servers:
  srv: {type: stdio}
calls:
- bash: {command: sleep 12}
  work: 12s
  expect: {outcome: completed, ended_at: 12.3s, backgrounded_at: 4.2s, within: 1s}
user:
- {at: 4s, do: ctrl_b}
x-recorder: {limit: 60s}
---
name: print-ceiling-zero
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: 0}
servers:
  srv: {type: stdio}
calls:
- work: 12s
  caller: subagent
  expect: {outcome: completed, ended_at: 12s, backgrounded_at: null, released_at: 0s, within: 1s}
x-recorder: {limit: 60s}
---
name: print-ceiling-short
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: 2000}
servers:
  srv: {type: stdio}
calls:
- work: 12s
  caller: subagent
  expect: {outcome: abandoned, ended_at: 2.2s, backgrounded_at: null, released_at: 0s, cancel_sent: false, within: 1s}
x-recorder: {limit: 60s}
---
name: exit-foreground
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http}
calls:
- work: 20s
  expect: {outcome: abandoned, ended_at: 5.3s, backgrounded_at: null, cancel_sent: false, within: 1s}
user:
- {at: 5s, do: exit}
x-recorder: {limit: 60s}
---
name: subagent-task-stream-v332
client:
  version: 2.1.332
  mode: stream-json
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  caller: subagent
  task: {}
  expect: {outcome: completed, ended_at: 7s, backgrounded_at: null, released_at: 0s, as_task: false, within: 1s}
x-recorder: {limit: 60s}
---
name: subagent-task-stream-v347
client:
  version: 2.1.347
  mode: stream-json
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  caller: subagent
  task: {}
  expect: {outcome: completed, ended_at: 8.1s, backgrounded_at: null, released_at: 0s, as_task: true, within: 1s}
x-recorder: {limit: 60s}
---
name: socket-question-resets
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 0}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 100s}
  - elicit: {answer_after: 1s}
  - {work: 280s}
  expect: {outcome: completed, ended_at: 380.2s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 8m}
---
name: nginx-log-only
client: {version: 2.1.358, mode: print}
servers:
  srv:
    type: http
    via: [nginx]
calls:
- work: 90s
  log: 25s
  expect: {outcome: completed, ended_at: 90s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 2m}
---
name: nginx-lazy
client: {version: 2.1.358, mode: print}
servers:
  srv:
    type: http
    via: [nginx]
    reply: lazy_stream
    timeout: 600000
calls:
- work: 90s
  expect: {outcome: proxy_timeout, ended_at: 60.1s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 2m, said: 'Error POSTing to endpoint:'}
---
name: nginx-task
client: {version: 2.1.358, mode: interactive}
servers:
  srv:
    type: http
    protocol: '2026-07-28'
    via: [nginx]
calls:
- work: 71s
  task: {}
  expect: {outcome: completed, ended_at: 72.3s, backgrounded_at: 0.1s, as_task: true, within: 1s}
x-recorder: {limit: 2m}
---
name: subagent-auto-bg-interactive
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_FORK_SUBAGENT: 0}
servers:
  srv: {type: stdio}
calls:
- work: 130s
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 130s, backgrounded_at: null, released_at: 120s, within: 1s}
x-recorder: {limit: 3m}
---
name: subagent-stream
client: {version: 2.1.358, mode: stream-json}
servers:
  srv: {type: stdio}
calls:
- work: 8s
  caller: foreground_subagent
  expect: {outcome: completed, ended_at: 8s, backgrounded_at: null, released_at: 8.1s, within: 1s}
x-recorder: {limit: 60s}
---
name: subagent-v197
client: {version: 2.1.197, mode: print}
servers:
  srv: {type: stdio}
calls:
- work: 8s
  caller: subagent
  expect: {outcome: completed, ended_at: 8s, backgrounded_at: null, released_at: 8.1s, within: 1s}
x-recorder: {limit: 60s}
---
name: bash-run-bg-timeout-v287
client: {version: 2.1.287, mode: interactive}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 20 tail -f /dev/null; true, run_in_background: true, timeout: 6000}
  work: 20s
  expect: {outcome: background_limit, ended_at: 6.2s, backgrounded_at: 0.3s, within: 1s}
x-recorder: {limit: 60s, said: Background command "timeout 20 tail -f /dev/null; true" was stopped after reaching its background time limit}
---
name: hook-decline-idle
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 10000}
  elicitation_hook: decline
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 25s}
  - elicit: {answer_after: 20s}
  - {work: 20s}
  expect: {outcome: completed, ended_at: 45.1s, backgrounded_at: null, within: 1s}
x-recorder: {limit: 60s}
---
name: v202-idle-capped
client:
  version: 2.1.202
  mode: print
  env: {MCP_TOOL_TIMEOUT: 45000}
servers:
  srv: {type: http}
calls:
- work: 100s
  expect: {outcome: wall_timeout, ended_at: 45s, backgrounded_at: null, cancel_sent: true, within: 1s}
x-recorder: {limit: 60s, said: MCP server "srv" tool "job" timed out after 45s}
---
name: resume-early
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 40s
  task: {poll_interval: 7s}
  expect: {outcome: completed, ended_at: 43.9s, backgrounded_at: 0s, as_task: true, within: 1s}
user:
- {at: 5s, do: exit}
- {at: 15s, do: resume}
x-recorder: {limit: 60s}
