# A spread of durations against the default limits
#
# Half of the calls take under three minutes, and one in twenty over fifteen.
# Try `simcall fix` on it.
servers:
  db: {type: http}
calls:
  - tool: report
    work: {median: 3m, p95: 15m}
    expect: {outcome: completed, share: 60%}
runs: 2000
