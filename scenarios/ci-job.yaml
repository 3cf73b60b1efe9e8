# A CI job: most calls complete, but many runs are not clean
#
# The job has five calls, and is killed after 25 minutes. One failed call
# spoils a whole run. Try `simcall fix --per run --target 90%` on it.
client: {mode: print}
servers:
  ci: {type: http, sdk: python}
calls:
  - {tool: checkout, work: {median: 20s, p95: 1m}}
  - {tool: build, work: {median: 2m, p95: 6m}}
  - {tool: test, work: {median: 3m, p95: 12m}, expect: {outcome: completed, share: 60%}}
  - {tool: package, work: {median: 4m, p95: 15m}, progress: 30s}
  - {tool: upload, work: {median: 30s, p95: 2m}}
deadline: 25m
runs: 1000
