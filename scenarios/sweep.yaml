# Which durations survive which timeout
servers:
  db: {type: http}
calls:
  - expect: {attempts: 1}
sweep:
  servers.db.timeout: [null, 90000, 600000]   # null leaves it unset
  calls.0.work: {from: 30s, to: 12m, step: 30s}
