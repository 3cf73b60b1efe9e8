kind: sdk
name: python-1
title: Python SDK 1
version: 1.30.0
successor: python-2
weight: 0.9
evidence: recorded
sources: [recordings of mcp 1.30.0 on uvicorn 0.58.0]
protocols:
  2025-11-25:
    keepalive: 15s
    get_stream: always
    blocked_headers: true
    blocked_results_wait: true
    blocked_progress: {first: 3}
sync_blocks: true
json_outlives_request: true
off_the_loop: an async def that awaits anyio.to_thread.run_sync
