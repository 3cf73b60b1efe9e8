# Played against the real client on 2027-01-02, one run each. `expect` is what happened.
name: startup-timeout-zero
client:
  version: 2.1.358
  mode: print
  env: {MCP_TIMEOUT: 0}
servers:
  srv: {type: stdio, startup: 4s}
calls:
- work: 1s
  expect: {outcome: completed, ended_at: 5.1s, backgrounded_at: null, started_at: 4.1s, first_turn_at: 2s, within: 1s}
x-recorder: {limit: 60s}
---
name: startup-timeout-small
client:
  version: 2.1.358
  mode: print
  env: {MCP_TIMEOUT: 300}
servers:
  srv: {type: http, startup: 1s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 0.5s, backgrounded_at: null, first_turn_at: 0.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-wait-negative
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: -1}
servers:
  srv: {type: stdio, startup: 4s}
calls:
- work: 1s
  expect: {outcome: completed, ended_at: 5.1s, backgrounded_at: null, started_at: 4s, first_turn_at: 2s, within: 1s}
x-recorder: {limit: 60s}
---
name: startup-stream
client: {version: 2.1.358, mode: stream-json}
servers:
  srv: {type: stdio, startup: 12s}
calls:
- work: 1s
  expect: {outcome: completed, ended_at: 13s, backgrounded_at: null, started_at: 12s, first_turn_at: 2s, within: 1s}
x-recorder: {limit: 60s, prompt_after: 0s}
---
name: startup-two-calls
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: stdio, startup: 25s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 17.1s, backgrounded_at: null, first_turn_at: 2.1s, within: 1s}
- work: 1s
  expect: {outcome: unavailable, ended_at: 17.1s, backgrounded_at: null, first_turn_at: 2.1s, within: 1s}
x-recorder: {limit: 60s, linger: 20s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-subagent
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: stdio, startup: 10s}
calls:
- work: 1s
  caller: subagent
  expect: {outcome: completed, ended_at: 11.1s, backgrounded_at: null, started_at: 10.1s, first_turn_at: 2.1s, released_at: 7.1s, within: 1s}
x-recorder: {limit: 60s}
---
name: startup-http-past-mt
client:
  version: 2.1.358
  mode: print
  env: {MCP_TIMEOUT: 9000}
servers:
  srv: {type: http, startup: 20s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 8.6s, backgrounded_at: null, first_turn_at: 2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-24s
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000}
servers:
  srv: {type: http, startup: 24s}
calls:
- work: 1s
  expect: {outcome: completed, ended_at: 25.1s, backgrounded_at: null, started_at: 24.1s, first_turn_at: 24.1s, within: 1s}
x-recorder: {limit: 100s}
---
name: startup-http-27s
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000}
servers:
  srv: {type: http, startup: 27s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 35.1s, backgrounded_at: null, first_turn_at: 25.1s, within: 1s}
x-recorder: {limit: 100s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-sse-27s
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000}
servers:
  srv: {type: sse, startup: 27s}
calls:
- work: 1s
  expect: {outcome: completed, ended_at: 28.1s, backgrounded_at: null, started_at: 27.1s, first_turn_at: 27.1s, within: 1s}
x-recorder: {limit: 100s}
---
name: startup-ws-28s
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000}
servers:
  srv: {type: ws, startup: 28s}
calls:
- work: 1s
  expect: {outcome: completed, ended_at: 29.1s, backgrounded_at: null, started_at: 28.1s, first_turn_at: 28.1s, within: 1s}
x-recorder: {limit: 100s}
---
name: startup-http-legacy-27s
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_PROTOCOL_NEGOTIATION: legacy}
servers:
  srv: {type: http, startup: 27s}
calls:
- work: 1s
  expect: {outcome: completed, ended_at: 28.1s, backgrounded_at: null, started_at: 27.1s, first_turn_at: 27.1s, within: 1s}
x-recorder: {limit: 100s}
---
name: startup-http-mt-3000
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 3000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 2.6s, backgrounded_at: null, first_turn_at: 1.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-mt-6000
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 6000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 4.6s, backgrounded_at: null, first_turn_at: 2.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-mt-15000
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 20.1s, backgrounded_at: null, first_turn_at: 10.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-http-v274
client:
  version: 2.1.274
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.3s, backgrounded_at: null, first_turn_at: 10.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v286
client:
  version: 2.1.286
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.2s, backgrounded_at: null, first_turn_at: 10.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v292
client:
  version: 2.1.292
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.2s, backgrounded_at: null, first_turn_at: 10.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v303
client:
  version: 2.1.303
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.4s, backgrounded_at: null, first_turn_at: 10.3s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v332
client:
  version: 2.1.332
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 20.3s, backgrounded_at: null, first_turn_at: 10.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-http-legacy-past-mt
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000, MCP_PROTOCOL_NEGOTIATION: legacy}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 25.1s, backgrounded_at: null, first_turn_at: 15.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-sse-past-mt
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: sse, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 25.1s, backgrounded_at: null, first_turn_at: 15.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-ws-past-mt
client:
  version: 2.1.358
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: ws, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 25.1s, backgrounded_at: null, first_turn_at: 15.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-http-40s
client: {version: 2.1.358, mode: print}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 17.2s, backgrounded_at: null, first_turn_at: 2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-http-v304
client:
  version: 2.1.304
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.2s, backgrounded_at: null, first_turn_at: 10.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v310
client:
  version: 2.1.310
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.2s, backgrounded_at: null, first_turn_at: 10.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v317
client:
  version: 2.1.317
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.2s, backgrounded_at: null, first_turn_at: 10.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v322
client:
  version: 2.1.322
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.2s, backgrounded_at: null, first_turn_at: 10.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v327
client:
  version: 2.1.327
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 20.2s, backgrounded_at: null, first_turn_at: 10.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job.'}
---
name: startup-http-v323
client:
  version: 2.1.323
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.2s, backgrounded_at: null, first_turn_at: 10.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v324
client:
  version: 2.1.324
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.2s, backgrounded_at: null, first_turn_at: 10.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v325
client:
  version: 2.1.325
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 10.2s, backgrounded_at: null, first_turn_at: 10.1s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job'}
---
name: startup-http-v326
client:
  version: 2.1.326
  mode: print
  env: {CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 50000, MCP_TIMEOUT: 15000}
servers:
  srv: {type: http, startup: 40s}
calls:
- work: 1s
  expect: {outcome: unavailable, ended_at: 20.2s, backgrounded_at: null, first_turn_at: 10.2s, within: 1s}
x-recorder: {limit: 60s, said: 'Error: No such tool available: mcp__srv__job.'}
