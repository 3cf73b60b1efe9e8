# Approving blindly, against checking again, as answers get slower
#
# A recheck never ships a stale revision, but when pushes outpace answers it
# runs out of questions.
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - tool: deploy
    task: {}
    steps:
      - {approval: {answer_after: 30m}}
      - {effect: {}}
    expect: {as_task: true}
world:
  pushes: {every: {mean: 45m}}
runs: 500
sweep:
  calls.0.steps.0.approval.recheck: [false, true]
  calls.0.steps.0.approval.answer_after: [5m, 30m, 2h]
