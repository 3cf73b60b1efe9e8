# Idle is checked only every 30 s
#
# With a window of 20 s, a silent call of 25 s survives, and a longer one dies
# at 30 s.
client:
  env: {CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: 20000}
calls:
  - {work: 25s, read_only: true, expect: {outcome: completed}}
  - {work: 45s, read_only: true, expect: {outcome: idle_timeout, ended_at: 30s}}
