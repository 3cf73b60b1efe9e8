# A restart loses tasks that are kept in memory
servers:
  ci: {type: http, protocol: 2026-07-28}
calls:
  - tool: in-memory
    work: 20m
    task: {store: memory}
    expect: {outcome: outcome_unknown, ended_at: 13m}
  - tool: durable
    work: 20m
    task: {store: durable}
    expect: {outcome: completed, ended_at: 20m}
world:
  restarts: [8m]
