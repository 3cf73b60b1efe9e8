"""Settings to limits, each with its origin. Pure functions and data."""
