# Played against the real client on 2027-01-02, one run each. `expect` is what happened.
# The question falls exactly on an idle check. The real check won; in simcall the question does.
name: random-38
client:
  version: 2.1.358
  mode: interactive
  env: {CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1, CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 700, CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: 1}
servers:
  srv: {type: http, reply: stream}
calls:
- steps:
  - {work: 30s}
  - elicit: {answer_after: 21s}
  - {work: 16s, log: 5s}
  - {work: 15s, progress: 7s}
  - elicit: {answer_after: 12s}
  - {work: 3s}
  - {fault: drop}
  expect: {outcome: idle_timeout, ended_at: 30s, backgrounded_at: null, cancel_sent: false, within: 1s}
x-recorder: {limit: 190s, said: MCP server "srv" tool "job" sent no response or progress for 30s; aborting.}
