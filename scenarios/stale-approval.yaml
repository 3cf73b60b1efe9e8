# An approval goes stale while it waits
#
# The yes comes after two hours, and somebody has pushed in between. Add
# `recheck: true` to the approval, and the server asks again instead.
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - tool: deploy
    task: {}
    steps:
      - {work: 10m}
      - {approval: {answer_after: 2h}}
      - {effect: {}}
      - {work: 10m}
    expect: {outcome: completed, effects: 1, stale_effects: 1}
world:
  pushes: [40m]
