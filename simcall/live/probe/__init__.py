"""The client of `simcall probe`."""
