# Start and poll, where no limit can be raised
#
# The gateway cuts every request at 30 s. So the tool returns a job id at once,
# and the model calls a status tool that waits up to 25 s. Each of those calls
# costs a turn of the model. Without `poll`, `simcall fix` finds this design.
servers:
  api: {type: http, sdk: python, via: [aws-http-api]}
calls:
  - tool: export
    work: 4m
    poll: {wait: 25s}
    expect: {outcome: completed, ended_at: 4m, polls: 10}
