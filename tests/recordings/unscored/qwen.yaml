# Played by tests/rig on 2027-01-02. `expect` is as the rig wrote it.
name: qwen-drop
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv: {type: http, timeout: 20000}
calls:
- steps:
  - {work: 4s}
  - {fault: drop}
  - {work: 4s}
  expect: {outcome: connection_lost, ended_at: 20s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: [MCP tool execution may have completed before the connection failed.]
x-unscored: Its words name the lost connection, but it waited for its own timer and then sent a cancel. simcall gives that time and that cancel, and calls it wall_timeout.
