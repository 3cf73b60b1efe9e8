# One server, and users on many clients
#
# Both tools work on Claude Code, but not on the clients that give up after a
# minute. Try `simcall compare`, and then `simcall fix --clients common`.
servers:
  api: {type: http, sdk: python}
calls:
  - {tool: search, work: 40s, expect: {outcome: completed}}
  - {tool: report, work: 4m, expect: {outcome: completed}}
