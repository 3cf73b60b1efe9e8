# The TypeScript SDK resets on progress only if it asks for progress
#
# Without `onprogress` the client sends no token, so the server sends nothing.
client:
  profile: typescript-sdk
  options: {resetTimeoutOnProgress: true}
calls:
  - work: 3m
    progress: 10s
    expect: {outcome: wall_timeout, ended_at: 60s}
