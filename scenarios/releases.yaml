# What each release did to one silent call
servers:
  db: {type: http, timeout: 600000}
calls:
  - work: 8m
    expect: {cancel_sent: false}
sweep:
  client.version: {from: 2.1.162, to: 2.1.358, step: 1}
