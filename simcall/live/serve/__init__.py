"""The server of `simcall serve`."""
