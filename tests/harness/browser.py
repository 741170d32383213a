"""A headless Firefox that can reach only loopback. WebDriver BiDi drives it, so each thread can have a window."""

import base64
import itertools
import json
import subprocess
import threading
from concurrent.futures import Future
from contextlib import ExitStack, suppress

import pytest
import websocket

from tests.harness.apiserver import TETHER
from tests.harness.frameworks import ROOT
from tests.harness.loopback import HOST
from tests.harness.servers import serving
from tests.harness.waiting import eventually

INSTALLED = (ROOT / ".tools" / "browser").resolve()
PATIENCE = 240
PREFERENCES = {
    # No name is looked up, and nothing gets round the proxy.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 1,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    # Nor does Firefox try to call home.
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Many windows are drawn at once, with no GPU.
    "layout.frame_rate": 10,
    "ui.prefersReducedMotion": 1,
}
# Only the environment's own fonts, so that text is as wide on every machine.
FONTS = """<fontconfig><dir>{installed}/fonts</dir><cachedir>{folder}/fonts</cachedir>
<alias><family>system-ui</family><prefer><family>Ubuntu</family></prefer></alias>
<alias><family>sans-serif</family><prefer><family>Ubuntu</family></prefer></alias>
<alias><family>monospace</family><prefer><family>Source Code Pro</family></prefer></alias>
</fontconfig>"""


class BrowserError(Exception):
    pass


class Browser:
    def __init__(self, folder):
        program = INSTALLED / "bin" / "FirefoxApp" / "firefox"
        if not program.exists():
            pytest.skip("Firefox is not installed: run `make .tools/browser`")
        self._numbers, self._answers = itertools.count(), {}
        with ExitStack() as stack:
            # Whatever is not for loopback goes to this server, which has nothing and passes nothing on.
            (folder / "nothing").mkdir()
            self.dead_end = stack.enter_context(serving(folder / "nothing"))
            process = _start(program, folder, self.dead_end.server_port)
            stack.callback(process.communicate, b"\n")
            stack.callback(process.kill)
            port = eventually(lambda: _port(process, folder), PATIENCE, f"Firefox; see {folder}")
            address = f"ws://{HOST}:{port}/session"
            self._socket = websocket.create_connection(address, suppress_origin=True, http_no_proxy=[HOST])
            stack.callback(self._socket.shutdown)
            threading.Thread(target=self._listen, daemon=True).start()
            self.command("session.new", capabilities={})
            self.close = stack.pop_all().close

    def command(self, method, **parameters):
        number = next(self._numbers)
        awaited = self._answers[number] = Future()
        self._socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        answer = awaited.result(PATIENCE)
        if answer["type"] == "error":
            raise BrowserError(f"{method}: {answer['error']}: {answer['message']}")
        return answer["result"]

    def open(self, address):
        """Not in a tab, since a page that is hidden may rest."""
        window = Window(self, self.command("browsingContext.create", type="window")["context"])
        window.go(address)
        return window

    def _listen(self):
        """A slow window holds up no other. No events were asked for, so each message is an answer."""
        with suppress(OSError, websocket.WebSocketException):
            while message := self._socket.recv():
                answer = json.loads(message)
                self._answers.pop(answer["id"]).set_result(answer)


class Window:
    def __init__(self, browser, context):
        self.browser, self.context = browser, context

    def go(self, address):
        self.browser.command("browsingContext.navigate", context=self.context, url=address, wait="interactive")

    def call(self, function, *arguments):
        """Calls a function of JavaScript. Its arguments and its value are JSON."""
        script = f"(async () => JSON.stringify(await ({function})(...{json.dumps(arguments)}) ?? null))()"
        answer = self.browser.command(
            "script.evaluate", expression=script, target={"context": self.context}, awaitPromise=True
        )
        if answer["type"] == "exception":
            raise BrowserError(f"{answer['exceptionDetails']['text']} in {function}")
        return json.loads(answer["result"]["value"])

    def click(self, selector, text=""):
        """With the mouse. Returns whether such an element was there. One that is still moving is left alone."""
        middle = """async (selector, text) => {
            const found = [...document.querySelectorAll(selector)]
                .find(each => each.checkVisibility() && each.innerText.includes(text));
            if (!found) return null;
            const before = found.getBoundingClientRect();
            await new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)));
            const box = found.getBoundingClientRect();
            const at = {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)};
            const is_still = box.x === before.x && box.y === before.y;
            return is_still && found.contains(document.elementFromPoint(at.x, at.y)) && at;
        }"""
        if not (at := self.call(middle, selector, text)):
            return at is not None
        moves = [{"type": "pointerMove", **at}, *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))]
        mouse = {"type": "pointer", "id": "mouse", "actions": moves}
        self.browser.command("input.performActions", context=self.context, actions=[mouse])
        return True

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.browser.command("browsingContext.setViewport", context=self.context, viewport=size)

    def photograph(self, path, selector="html"):
        box = self.call("selector => document.querySelector(selector).getBoundingClientRect()", selector)
        clip = {"type": "box", **{name: box[name] for name in ("x", "y", "width", "height")}}
        picture = self.browser.command("browsingContext.captureScreenshot", context=self.context, clip=clip)
        path.write_bytes(base64.b64decode(picture["data"]))

    def close(self):
        self.browser.command("browsingContext.close", context=self.context)


def _start(program, folder, proxy_port):
    fonts = f"{INSTALLED}/,{folder}/fonts/,{folder}/fonts.conf"  # or the sandbox hides them from a web page
    preferences = {**PREFERENCES, "security.sandbox.content.read_path_whitelist": fonts}
    for scheme in ("http", "ssl"):
        preferences |= {f"network.proxy.{scheme}": HOST, f"network.proxy.{scheme}_port": proxy_port}
    profile = folder / "profile"
    profile.mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    (folder / "fonts.conf").write_text(FONTS.format(installed=INSTALLED, folder=folder))
    environment = {
        "HOME": folder,
        "LD_LIBRARY_PATH": INSTALLED / "lib",
        "FONTCONFIG_FILE": folder / "fonts.conf",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        "MOZ_CRASHREPORTER_DISABLE": "1",
        "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",  # or it ignores services.settings.server
        "TZ": "UTC",
    }
    arguments = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with (folder / "firefox.log").open("ab") as log:
        command = ["/bin/sh", "-c", TETHER, "sh", program, *arguments]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log, env=environment, cwd=folder)


def _port(process, folder):
    assert process.poll() is None, (folder / "firefox.log").read_text()
    with suppress(FileNotFoundError, json.JSONDecodeError):
        return json.loads((folder / "profile" / "WebDriverBiDiServer.json").read_text())["ws_port"]
