# A shared server collapses below its capacity
#
# Four workers could serve a 30 s call every 7.5 s, and one comes only every
# 10 s. But after a burst, calls time out in the queue. A plain function cannot
# be cancelled, so it still takes its turn, and each retry adds one more.
# Draw it with --chart, and try `simcall fix`.
client: {profile: typescript-sdk}
servers:
  api: {type: http, sdk: python, workers: 4}
calls:
  - tool: render
    handler: sync
    work: {median: 28s, p95: 50s}
    retry: {after: wall_timeout, times: 2}
    expect: {outcome: wall_timeout, share: 20%}
arrivals: {count: 300, every: {mean: 10s}}
runs: 10
