"""Users' files, read into scenarios: scenario files, real configs and client logs."""
