"""The Python API. Heavy libraries are imported only by the functions that need them."""
