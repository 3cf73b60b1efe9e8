# Several calls in one turn, and Esc
#
# Read-only calls run side by side. Each other call starts when those before it
# have ended or moved. Esc cancels only what is still in the foreground.
calls:
  - {tool: search, read_only: true, work: 40s, expect: {started_at: 0s}}
  - {tool: index, read_only: true, work: 5m, expect: {outcome: completed, backgrounded_at: 2m}}
  - {tool: write, work: 3m, expect: {outcome: cancelled, started_at: 2m}}
user:
  - {at: 3m, do: esc}
