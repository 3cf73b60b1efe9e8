"""A real client that measures a server, and a real server that plays a scenario."""
