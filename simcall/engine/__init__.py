"""SimPy processes that play one run. They know limits and switches, but no client by name."""
