kind: sdk
name: fastmcp
title: FastMCP
version: 4.2.12
weight: 0.6
evidence: recorded
sources: [recordings of fastmcp 4.2.12 on uvicorn 0.58.0]
protocols:
  2025-11-25:
    keepalive: 15s
    get_stream: always
    blocked_headers: true
    blocked_results_wait: true  # assumed, from the SDK that it is built on
    blocked_progress: {first: 3}
  2026-07-28:
    reply: lazy_stream
    keepalive: 15s
    blocked_progress: {first: 2, every: 2}
json_outlives_request: true
off_the_loop: a plain def, or await anyio.to_thread.run_sync
