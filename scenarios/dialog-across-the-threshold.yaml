# A dialog puts the move off by a whole threshold
#
# The dialog is open at 2m and closes at 2m30s. The call moves at 4m, the next
# multiple of the threshold, and not when the dialog closes.
calls:
  - tool: migrate
    steps:
      - {work: 90s, progress: 15s}
      - {elicit: {answer_after: 1m}}
      - {work: 3m, progress: 15s}
    expect: {outcome: completed, backgrounded_at: 4m, ended_at: 5m30s}
