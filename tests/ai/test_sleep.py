"""A computer that sleeps stops the program and its AI alike, while some systems' clocks run on."""

import subprocess
import sys

import pytest

from driver import install

SLEEPER = """
import os, queue, subprocess
from gobang_qt.ai.discovery import find_ai
from gobang_qt.ai.events import Chosen, Failed, Reported
from gobang_qt.ai.worker import Patience, Worker
from gobang_qt.api import GomokuPosition

events = queue.SimpleQueue()
worker = Worker(find_ai("sleepy"), events.put, Patience(answer=2))
worker.think(1, GomokuPosition(), seconds=0.01)
while not isinstance(event := events.get(), Chosen | Failed):
    if isinstance(event, Reported) and event.line.depth:
        both = f"{os.getpid()} {event.line.depth}"
        subprocess.run(f"kill -STOP {both}; sleep 2.3; kill -CONT {both}", shell=True)
        open(os.environ["GOBANG_HOME"] + "/awake", "w").close()
print(type(event).__name__)
worker.close()
"""
CHOOSE = """
search.report(Line(moves=[], depth=os.getpid()))
while not (HOME / 'awake').exists():
    time.sleep(0.05)
search.report(Line(moves=[]))
time.sleep(0.1)
return 'h8'
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGSTOP")
def test_an_ai_that_slept_is_not_taken_for_hung(home):
    install(home, "sleepy", CHOOSE)
    assert subprocess.check_output([sys.executable, "-c", SLEEPER], text=True, timeout=60) == "Chosen\n"
