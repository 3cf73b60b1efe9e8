# A key from the request loses the deploy of a new revision
#
# The first attempt deploys revision 0, but a restart loses its result. By the
# retry, revision 1 is pushed and approved, and the key takes it for a repeat.
# With `idempotency_key: revision`, each revision ships once.
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - tool: deploy
    task: {store: memory}
    steps:
      - {approval: {answer_after: 1m}}
      - {effect: {idempotency_key: request}}
      - {work: 4m30s}
    retry: {after: outcome_unknown}
    expect: {outcome: completed, attempts: 2, effects: 1, lost_effects: 1}
world:
  restarts: [3m]
  pushes: [7m]
