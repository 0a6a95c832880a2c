"""Opens the game, or runs its tests, on a machine that has nothing but Python. See `run.py --help`."""

# Kept to what even Python 2 can parse, so that an old Python gets the message and not a syntax error.
import platform
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "gobang-qt needs Python 3.11 or newer, and this is Python "
        + platform.python_version()
        + ". Install a newer one (https://www.python.org/downloads/) and run this with it."
    )

from launcher.commands import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
