"""Runs times cells, to rows: seeding, workers, statistics and replays."""
