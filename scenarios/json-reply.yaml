# A JSON reply dies at 60 s
#
# A server that answers with plain JSON sends no headers until it is done, and
# its progress never arrives.
servers:
  api: {type: http, reply: json}
calls:
  - tool: export
    work: 90s
    progress: 5s
    expect: {outcome: first_byte_timeout, ended_at: 60s, cancel_sent: false}
