# Played against the real client on 2027-01-02, one run each. `expect` is what happened.
name: twelve-read-only
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 10s}
---
name: read-only-25-interactive
client: {version: 2.1.358, mode: interactive}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 12s}
---
name: read-only-12-v186
client: {version: 2.1.186, mode: print}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 10s}
---
name: read-only-12-v240
client: {version: 2.1.240, mode: print}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 10s}
---
name: read-only-12-v303
client: {version: 2.1.303, mode: print}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
- work: 4s
  read_only: true
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 10s}
---
name: read-only-12-subagent
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: stdio}
calls:
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
- work: 4s
  read_only: true
  caller: subagent
  expect: {outcome: completed, ended_at: 4s, backgrounded_at: null, started_at: 0s, released_at: 0s, within: 1s}
x-recorder: {limit: 60s, linger: 10s}
