"""Keeps every test away from the user's own screen, settings and speakers."""

import os
import signal
import sys

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["PULSE_SERVER"] = "unix:/nonexistent"
os.environ["PIPEWIRE_REMOTE"] = "nonexistent"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its threads spin for each other on a busy computer
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # where offscreen Qt has no font, and warns of it
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%SystemRoot%\Fonts")
# A background job ignores Ctrl+C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GOBANG_HOME", str(folder))
    return folder
