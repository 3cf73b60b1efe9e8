# An approval gate in CI, where nobody can answer
name: under claude -p
client: {mode: print}
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - task: {}
    steps: [{work: 30s}, {approval: {answer_after: 5m}}, {effect: {}}]
    expect: {outcome: declined, as_task: false, effects: 0}
---
name: under the Agent SDK
client:
  mode: stream-json
  env: {CLAUDE_AUTO_BACKGROUND_TASKS: 1}
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - task: {}
    steps: [{work: 30s}, {approval: {answer_after: 5m}}, {effect: {}}]
    expect: {outcome: cancelled, as_task: true, effects: 0}
