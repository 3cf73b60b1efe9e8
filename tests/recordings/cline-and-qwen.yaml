# Played by tests/rig on 2027-01-02, one run each. `expect` is what happened.
name: qwen-cap
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv: {type: http}
calls:
- work: 11m
  progress: 20s
  expect: {outcome: wall_timeout, ended_at: 600s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: [Request timed out]
---
name: qwen-idle-default
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv: {type: stdio}
calls:
- work: 6m
  expect: {outcome: idle_timeout, ended_at: 300s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: ["AbortError: MCP tool 'job0' on server 'srv' did not respond within 300000ms idle timeout"]
---
name: qwen-json-long
client:
  profile: qwen-code
  version: 0.24.4
  mode: print
  options: {mcp.toolIdleTimeoutMs: 900000}
servers:
  srv: {type: http, reply: json}
calls:
- work: 6m
  expect: {outcome: completed, ended_at: 360s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: qwen-silent-long
client:
  profile: qwen-code
  version: 0.24.4
  mode: print
  options: {mcp.toolIdleTimeoutMs: 900000}
servers:
  srv: {type: http}
calls:
- work: 6m
  expect: {outcome: completed, ended_at: 360s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: cline-silent-long
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv: {type: http, timeout: 400}
calls:
- work: 6m
  expect: {outcome: completed, ended_at: 360s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: cline-json-long
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv: {type: http, reply: json, timeout: 400}
calls:
- work: 6m
  expect: {outcome: completed, ended_at: 360s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: qwen-90s-stdio
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv: {type: stdio}
calls:
- work: 90s
  expect: {outcome: completed, ended_at: 90s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: qwen-90s-progress
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv: {type: http}
calls:
- work: 90s
  progress: 5s
  expect: {outcome: completed, ended_at: 90s, backgrounded_at: null, attempts: 1, within: 1s}
---
name: qwen-timeout-progress
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv: {type: http, timeout: 20000}
calls:
- work: 40s
  progress: 5s
  expect: {outcome: wall_timeout, ended_at: 20s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: [Request timed out]
---
name: qwen-timeout-stdio
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv: {type: stdio, timeout: 20000}
calls:
- work: 40s
  expect: {outcome: wall_timeout, ended_at: 20s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: [Request timed out]
---
name: qwen-timeout-sse
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv: {type: sse, timeout: 20000}
calls:
- work: 40s
  expect: {outcome: wall_timeout, ended_at: 20s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: [Request timed out]
---
name: qwen-nginx-json
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv:
    type: http
    reply: json
    timeout: 20000
    via:
    - {hop: nginx, timeout: 8s}
calls:
- work: 15s
  expect: {outcome: proxy_timeout, ended_at: 8s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [MCP tool execution may have completed before the connection failed.]
---
name: qwen-approval
client: {profile: qwen-code, version: 0.24.4, mode: print}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 2s}
  - approval: {answer_after: 3s}
  - {work: 2s}
  expect: {outcome: declined, ended_at: 2s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [Not approved.]
---
name: cline-90s-stdio
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv: {type: stdio}
calls:
- work: 90s
  expect: {outcome: wall_timeout, ended_at: 60s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [MCP request to "srv" (tools/call) timed out after 60s.]
---
name: cline-90s-progress
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv: {type: http}
calls:
- work: 90s
  progress: 5s
  expect: {outcome: wall_timeout, ended_at: 60s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: ['MCP error -32001: MCP request to "srv" timed out after 60s.']
---
name: cline-timeout-progress
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv: {type: http, timeout: 20}
calls:
- work: 40s
  progress: 5s
  expect: {outcome: wall_timeout, ended_at: 20s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: ['MCP error -32001: MCP request to "srv" timed out after 20s.']
---
name: cline-timeout-stdio
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv: {type: stdio, timeout: 20}
calls:
- work: 40s
  expect: {outcome: wall_timeout, ended_at: 20s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: [MCP request to "srv" (tools/call) timed out after 20s.]
---
name: cline-timeout-sse
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv: {type: sse, timeout: 20}
calls:
- work: 40s
  expect: {outcome: wall_timeout, ended_at: 20s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: ['MCP error -32001: MCP request to "srv" timed out after 20s.']
---
name: cline-drop
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv: {type: http, timeout: 20}
calls:
- steps:
  - {work: 4s}
  - {fault: drop}
  - {work: 4s}
  expect: {outcome: wall_timeout, ended_at: 20s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: ['MCP error -32001: MCP request to "srv" timed out after 20s.']
---
name: cline-nginx-json
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv:
    type: http
    reply: json
    timeout: 20
    via:
    - {hop: nginx, timeout: 8s}
calls:
- work: 15s
  expect: {outcome: proxy_timeout, ended_at: 8s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: ['Streamable HTTP error: Error POSTing to endpoint:']
---
name: cline-approval
client: {profile: cline, version: 3.0.76, mode: print}
servers:
  srv: {type: http}
calls:
- steps:
  - {work: 2s}
  - approval: {answer_after: 3s}
  - {work: 2s}
  expect: {outcome: declined, ended_at: 2s, backgrounded_at: null, attempts: 1, cancel_sent: false, within: 1s}
x-rig:
  said: ['{"content":[{"type":"text","text":"Not approved."}],"isError":false}']
---
name: qwen-idle
client:
  profile: qwen-code
  version: 0.24.4
  mode: print
  options: {mcp.toolIdleTimeoutMs: 12000}
servers:
  srv: {type: http}
calls:
- work: 40s
  keepalive: 3s
  expect: {outcome: idle_timeout, ended_at: 12s, backgrounded_at: null, attempts: 1, cancel_sent: true, within: 1s}
x-rig:
  said: ["AbortError: MCP tool 'job0' on server 'srv' did not respond within 12000ms idle timeout"]
---
name: qwen-idle-progress
client:
  profile: qwen-code
  version: 0.24.4
  mode: print
  options: {mcp.toolIdleTimeoutMs: 12000}
servers:
  srv: {type: http}
calls:
- work: 40s
  progress: 5s
  expect: {outcome: completed, ended_at: 40s, backgrounded_at: null, attempts: 1, within: 1s}
