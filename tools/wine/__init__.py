"""The code behind `run.py wine`: Windows Python, the tests and the installer, on Linux."""


class WineError(Exception):
    """The step cannot go on. The message says why."""
