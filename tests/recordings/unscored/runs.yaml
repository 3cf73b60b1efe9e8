# Played against the real client on 2027-01-02, but the recording rig could not score them.
# Any `expect` is as its log reader wrote it; `x-unscored` says what the event log shows.
name: dialog-nginx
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
  expect: {outcome: still_running, ended_at: null, backgrounded_at: 120s, cancel_sent: false, within: 1s}
x-recorder: {limit: 2m}
x-unscored: The watch ended at 139 s, before the client gave up. dialog-nginx-80s is the same case, watched for longer.
---
name: esc-queued
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: stdio}
calls:
- work: 20s
  expect: {outcome: cancelled, ended_at: 5s, backgrounded_at: null, cancel_sent: true, within: 1s}
- work: 3s
  expect: {outcome: cancelled, ended_at: 5s, backgrounded_at: null, cancel_sent: true, within: 1s}
user:
- {at: 5s, do: esc}
x-recorder: {limit: 10s}
x-unscored: One cancel was sent, for the first call, and the second call was never sent. The log reader credits the cancel to both.
---
name: drop-stdio-next-call
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: stdio}
calls:
- steps:
  - {work: 4s}
  - {fault: drop}
  expect: {outcome: connection_lost, ended_at: 7.1s, backgrounded_at: null, cancel_sent: false, within: 1s}
- work: 3s
  expect: {outcome: completed, ended_at: 7s, backgrounded_at: null, started_at: 4s, within: 1s}
x-recorder: {limit: 60s, linger: 12s, said: Connection closed}
x-unscored: The first call failed at 4 s, but the model was told only with the second result, at 7.1 s.
---
name: task-stdio-resume
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: stdio, protocol: '2026-07-28'}
calls:
- work: 15s
  task: {}
  expect: {outcome: completed, ended_at: 26s, backgrounded_at: 0s, as_task: true, within: 1s}
user:
- {at: 5s, do: exit}
- {at: 25s, do: resume}
x-recorder: {limit: 60s}
x-unscored: The scripted server lives outside the stdio process, so its task survived an exit that would kill a real one.
---
name: bash-esc
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 20 tail -f /dev/null; true}
  work: 20s
  expect: {outcome: still_running, ended_at: null, backgrounded_at: null, within: 1s}
user:
- {at: 5s, do: esc}
x-recorder: {limit: 10s}
x-unscored: Esc ended the command, and the model is not told of that, so the log shows no end.
---
name: drop-http-new-after-dialog
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 3s}
  - {work: 2s}
  - {fault: drop}
  expect: {outcome: connection_lost, ended_at: 8.1s, backgrounded_at: null, attempts: 2, within: 1s}
x-recorder: {limit: 3m, said: 'MCP server "srv" never answered tool "job". The outcome is unknown: the call may have finished, may still be running, or may never
    have started.'}
x-unscored: The log reader counts the request that carries the answer as a second attempt.
---
name: subagent-task-esc
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_FORK_SUBAGENT: 0}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 15s
  caller: foreground_subagent
  task: {}
  expect: {outcome: still_running, ended_at: null, backgrounded_at: null, released_at: 16.1s, as_task: true, cancel_sent: false, within: 1s}
user:
- {at: 5s, do: esc}
x-recorder: {limit: 10s}
x-unscored: Esc stopped the subagent at 5 s and sent no cancel. The main conversation got the result at 16.2 s.
---
name: task-dialog-esc
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 3s}
  - elicit: {answer_after: 40s}
  - {work: 3s}
  task: {}
  expect: {outcome: still_running, ended_at: null, backgrounded_at: 0.1s, as_task: true, cancel_sent: false, within: 1s}
user:
- {at: 7s, do: esc}
x-recorder: {limit: 20s}
x-unscored: Esc hid the question without answering it, and the scripted person cannot open it again.
---
name: task-dialog-esc-answered
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- steps:
  - {work: 3s}
  - elicit: {answer_after: 15s}
  - {work: 3s}
  task: {}
  expect: {outcome: still_running, ended_at: null, backgrounded_at: 0s, as_task: true, cancel_sent: false, within: 1s}
user:
- {at: 7s, do: esc}
x-recorder: {limit: 30s}
x-unscored: As task-dialog-esc. The status line kept saying that the task needs input.
---
name: startup-new-stdio
client:
  version: 2.1.358
  mode: print
  env: {MCP_TIMEOUT: 9000}
servers:
  srv: {type: stdio, startup: 8s, protocol: '2026-07-28'}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 9s, backgrounded_at: null, first_turn_at: 2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
x-unscored: The scripted server delays the probe and then the handshake, so it takes its start-up time twice.
---
name: v332-subagent-task-stream
client:
  version: 2.1.332
  mode: stream-json
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  srv: {type: http, protocol: '2026-07-28'}
calls:
- work: 7s
  caller: subagent
  task: {}
  expect: {outcome: completed, ended_at: 7s, backgrounded_at: null, released_at: 0s, as_task: false, within: 1s}
x-recorder: {limit: 60s}
x-unscored: Feature flags were off, which this scenario does not say. subagent-task-stream-v332 does.
---
name: dialog-json-new-v240
client: {version: 2.1.240, mode: print}
servers:
  srv: {type: http, protocol: '2026-07-28', reply: json}
calls:
- steps:
  - {work: 2s}
  - elicit: {answer_after: 5s}
  - {work: 2s}
x-recorder: {limit: 2m}
x-unscored: This release opens with the old handshake, and takes the question for an empty result.
---
name: subagent-esc-foreground
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_FORK_SUBAGENT: 0}
servers:
  srv: {type: stdio}
calls:
- {work: 20s, caller: foreground_subagent}
user:
- {at: 5s, do: esc}
x-recorder: {limit: 10s}
x-unscored: Esc at 5 s sent a cancel at 5.1 s.
---
name: subagent-task-wall
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: http, protocol: '2026-07-28', timeout: 10000}
calls:
- work: 21s
  caller: subagent
  task: {}
x-recorder: {limit: 60s, linger: 25s}
x-unscored: The subagent stopped waiting at 9.2 s. The main conversation got the result at 22.3 s.
---
name: subagent-task-wall-40s
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_FORK_SUBAGENT: 0}
servers:
  srv: {type: http, protocol: '2026-07-28', timeout: 40000}
calls:
- work: 45s
  caller: foreground_subagent
  task: {}
x-recorder: {limit: 60s, linger: 25s}
x-unscored: The subagent stopped waiting at 39.1 s. The main conversation got the result at 46.2 s.
---
name: bash-run-bg-disabled
client:
  version: 2.1.358
  mode: print
  env: {BASH_DEFAULT_TIMEOUT_MS: 4000, CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: 1}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 15 tail -f /dev/null; true, run_in_background: true}
  work: 15s
x-recorder: {limit: 60s}
x-unscored: The client refused the run_in_background parameter, so the command never ran.
---
name: bash-auto-bg
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 3000}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 20 tail -f /dev/null; true}
  work: 20s
x-recorder: {limit: 60s}
x-unscored: The command completed in the foreground at 20.1 s.
---
name: bash-default-with-unit
client:
  version: 2.1.358
  mode: print
  env: {BASH_DEFAULT_TIMEOUT_MS: 3s}
servers:
  srv: {type: stdio}
calls:
- bash: {command: timeout 6 tail -f /dev/null; true}
  work: 6s
x-recorder: {limit: 60s}
x-unscored: The command completed in the foreground at 6.1 s.
---
name: print-bash-and-moved-call
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1, CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: 3000}
servers:
  srv: {type: stdio}
calls:
- {work: 22s}
- bash: {command: timeout 16 tail -f /dev/null; true, run_in_background: true}
  work: 16s
x-recorder: {limit: 60s, linger: 25s}
x-unscored: The call moved at 3.1 s, the command ended at 19.1 s, the call completed at 22 s, and then the client exited.
