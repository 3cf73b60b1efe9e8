# The background threshold trades time held against moves
#
# A low threshold frees the conversation sooner, but more results then come
# as notifications. Zero turns the move off. Draw it with --chart.
calls:
  - {tool: search, work: {median: 20s, p95: 2m}, expect: {outcome: completed}}
  - {tool: index, work: {median: 90s, p95: 6m}}
  - {tool: report, work: {median: 2m, p95: 8m}, progress: 30s}
runs: 300
sweep:
  client.env.CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: [15000, 30000, 60000, 120000, 300000, 0]
