# A retry after "outcome unknown" deploys twice
#
# The server forgets the task while the job runs on. The second call is a new
# task with a new id, so a key made from the id does not stop it. With
# `idempotency_key: request`, it deploys once.
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - tool: deploy
    task: {forget_after: 5m}
    steps:
      - {work: 12m}
      - {effect: {idempotency_key: task}}
    retry: {after: [outcome_unknown], times: 1}
    expect: {attempts: 2, effects: 2}
