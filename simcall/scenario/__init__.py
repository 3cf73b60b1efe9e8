"""What the user wrote: the model, its durations, and YAML with line numbers."""
