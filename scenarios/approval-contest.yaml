# Four designs of an approval, compared
#
# Answers take half an hour, and somebody pushes every 45 minutes. Acting on
# the revision that was approved is always clean, and asks only once.
name: approve and go
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - task: {}
    steps: [{approval: {answer_after: {mean: 30m}}}, {effect: {}}]
    expect: {outcome: completed}
world: {pushes: {every: {mean: 45m}}}
runs: 1000
---
name: ask again
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - task: {}
    steps:
      - approval: {answer_after: {mean: 30m}, recheck: true}
      - effect: {}
world: {pushes: {every: {mean: 45m}}}
runs: 1000
---
name: ask again, or give up
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - task: {}
    steps:
      - approval: {answer_after: {mean: 30m}, recheck: true, give_up_after: 1h}
      - effect: {}
world: {pushes: {every: {mean: 45m}}}
runs: 1000
---
name: pin the revision
servers:
  deploy: {type: http, protocol: 2026-07-28}
calls:
  - task: {}
    steps:
      - approval: {answer_after: {mean: 30m}}
      - effect: {revision: approved}
world: {pushes: {every: {mean: 45m}}}
runs: 1000
