# Bash: at its timeout, sleep is killed by older clients and moved by newer
name: before 2.1.349
client: {version: 2.1.348}
calls:
  - bash: {command: sleep 300}
    work: 5m
    expect: {outcome: wall_timeout, ended_at: 2m}
---
name: from 2.1.349
calls:
  - bash: {command: sleep 300}
    work: 5m
    expect: {outcome: completed, backgrounded_at: 2m}
