kind: client
name: qwen-code
title: Qwen Code
version: 0.24.4
built_on: typescript-sdk
signs: '\bqwen[ -]code'
announces: qwen-cli-mcp-client.*
evidence: recorded
sources: [recordings of 0.24.4, '@qwen-code/qwen-code 0.24.4, and its docs/configuration/settings.md']
config:
  file: .qwen/settings.json
  files:
    - /etc/qwen-code/settings.json
    - /Library/Application Support/QwenCode/settings.json
    - .qwen/settings.json
    - ~/.qwen/settings.json
    - /etc/qwen-code/system-defaults.json
  names: [qwen-extension.json]
  format: jsonc
  servers: mcpServers
  transports: {httpUrl: http, url: sse}
  for_all_servers:
    $QWEN_CODE_MCP_TOOL_IDLE_TIMEOUT_MS: mcp.toolIdleTimeoutMs
    mcp.toolIdleTimeoutMs: mcp.toolIdleTimeoutMs
  unverified: comments, and the keys url and httpUrl
limits:
  call: {default: 10m, settings: timeout, unit: ms}
  idle: {default: 5m, settings: mcp.toolIdleTimeoutMs, unit: ms, least: 10s, most: 1h}
asks: never
notices_a_cut: false
errors:
  - {pattern: 'did not respond within {length} idle timeout', outcomes: idle_timeout}
  - {pattern: may have completed before the connection failed, outcomes: [proxy_timeout, connection_lost, wall_timeout]}
