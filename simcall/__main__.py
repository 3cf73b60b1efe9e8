"""The process of the `simcall` command."""

import gc

from simcall.cli import app

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    # Most commands end before a search for cycles could pay, and so does the one at exit.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        app.main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
