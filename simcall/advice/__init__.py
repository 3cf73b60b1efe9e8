"""Answers in words. Every limit and verdict in them comes from running the engine."""
