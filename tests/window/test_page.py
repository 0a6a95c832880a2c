"""The guest's page in a real browser, at the size of a phone."""

import itertools
import json
import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from gobang_qt.play.terms import Player
from window.friends import invite

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")

_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--no-proxy-server --disable-component-update --disable-sync --remote-debugging-port=0"
)


class Phone:
    def __init__(self, connection):
        self._connection, self._numbers, self.events = connection, itertools.count(), []
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        self.call(
            "Emulation.setDeviceMetricsOverride", width=375, height=667, deviceScaleFactor=2, mobile=True
        )
        for domain in ("Runtime", "Network"):
            self.call(f"{domain}.enable")

    def call(self, method, **params):
        number, session = next(self._numbers), getattr(self, "_session", None)
        message = {"id": number, "method": method, "params": params} | (
            {"sessionId": session} if session else {}
        )
        self._connection.send(json.dumps(message))
        while (reply := json.loads(self._connection.recv(90))).get("id") != number:
            self.events.append(reply)
        return reply["result"]

    def open(self, link, language):
        self.call("Emulation.setUserAgentOverride", userAgent="Phone", acceptLanguage=language)
        self.call("Page.navigate", url=link)

    def value(self, expression):
        return self.call("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    @property
    def text(self):
        return self.value("document.body?.innerText") or ""

    def _tap(self, expression):
        x, y = self.value(expression)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def tap(self, x, y):
        self._tap(f"(p => [p.x, p.y])(new DOMPoint({x}, {y}).matrixTransform(board.getScreenCTM()))")

    def press(self, label):
        button = f"[...document.querySelectorAll('button')].find(b => b.textContent == {label!r})"
        self._tap(f"(r => [r.x + 9, r.y + 9])({button}.getBoundingClientRect())")


@pytest.fixture
def phone(tmp_path):
    flags = [
        *_FLAGS.split(),
        f"--user-data-dir={tmp_path}",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    with ExitStack() as closers:
        process = closers.enter_context(
            subprocess.Popen(["chromium", *flags], stderr=subprocess.PIPE, text=True)
        )
        closers.callback(process.terminate)
        address = next(line.split()[-1] for line in process.stderr if "DevTools listening" in line)
        process.stderr.close()
        yield Phone(closers.enter_context(connect(address, proxy=None, max_size=None, open_timeout=90)))


def test_both_games_are_played_by_thumb_and_watched(launch, phone):
    host = launch(players=(Player("<img src=x>"), Player()))
    link, watch = invite(host)
    phone.open(link.rstrip("/"), "en-GB")
    host.wait(lambda: "Waiting for <img src=x>" in phone.text)
    host.click("h8")
    host.wait(lambda: "Your move" in phone.text)
    phone.tap(8.3, 5.8)
    assert (phone.value("document.querySelectorAll('[data-point]').length"), host.moves) == (2, ["h8"])
    phone.press("Confirm")
    host.wait_for_moves(2)
    host.close()
    host = launch()
    host.commands.undo.trigger()
    host.wait(lambda: "asks to take a move back" in phone.text)
    phone.press("Decline")
    host.wait(lambda: "No, thank you" in host.message)
    assert host.moves == ["h8", "i9"]
    assert (
        phone.value("[document.body.scrollWidth <= innerWidth, document.body.scrollHeight <= innerHeight]")
        == [True] * 2
    )
    phone.open(watch, "en")
    host.wait(lambda: "Last move: I9" in phone.text and "Resign" not in phone.text)

    host.models.boards.switch("xiangqi")
    phone.open(link := invite(host)[0], "zh-CN")
    host.wait(lambda: "等待" in phone.text)
    host.click("h2 e2")
    host.wait(lambda: "炮二平五" in phone.text)
    for point in ((1, 9), (2, 7), (2, 7)):  # Black is at the bottom
        phone.tap(*point)
    host.wait(lambda: host.moves == ["h2e2", "h9g7"])
    phone.open(link, "zh-HK")
    host.wait(lambda: all(each in phone.text for each in ("馬８進７", "傌", "認輸")))
    phone.press("認輸")
    phone.press("認輸")
    host.wait(lambda: host.state.outcome and "獲勝" in phone.text)
    assert [event for event in phone.events if event["method"] == "Runtime.exceptionThrown"] == []
    urls = {
        event["params"]["request"]["url"]
        for event in phone.events
        if event["method"] == "Network.requestWillBeSent"
    }
    assert urls
    assert all(url.startswith(("http://127.0.0.1:", "data:")) for url in urls)
