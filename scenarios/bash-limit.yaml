# Bash: the 30-minute limit counts from the move, and only without a terminal
name: under the Agent SDK
client: {mode: stream-json}
calls:
  - bash: {command: make release}
    work: 1h
    expect: {outcome: background_limit, backgrounded_at: 2m, ended_at: 32m}
---
name: interactive, moved early with Ctrl+B
calls:
  - bash: {command: make release}
    work: 1h
    expect: {outcome: completed, backgrounded_at: 30s}
user:
  - {at: 30s, do: ctrl_b}
