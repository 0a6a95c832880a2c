"""What `tools/run.py` does. It runs before anything is installed, so it uses the standard library only."""

import sys


class LaunchError(Exception):
    """The command cannot go on. The message says why, and what to do about it."""


def say(message: str) -> None:
    """Standard output belongs to the command that is about to run."""
    print(message, file=sys.stderr, flush=True)
