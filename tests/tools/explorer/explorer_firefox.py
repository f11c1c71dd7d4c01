"""A headless Firefox, driven over WebDriver BiDi, since Playwright drives only its own build."""

import asyncio
import json
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import aiohttp


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def eventually(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, "Firefox did not get there"
        time.sleep(0.05)
    return found


class Firefox:
    def __init__(self, run, socket, downloads):
        self._run, self._socket, self._downloads = run, socket, downloads
        self.send("session.new", capabilities={})

    def send(self, method, **params):
        self._run(self._socket.send_json({"id": 0, "method": method, "params": params}))
        answer = self._run(self._socket.receive_json(timeout=60))
        assert answer["type"] == "success", answer
        return answer["result"]

    def until(self, tab, expression):
        def truthy():
            found = self.send(
                "script.evaluate", expression=expression, target={"context": tab}, awaitPromise=False
            )
            return found["result"] if found["result"].get("value") else None

        return eventually(truthy)

    def open(self, url):
        tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.navigate", context=tab, url=url, wait="complete")
        return tab

    def reload(self, tab):
        self.send("browsingContext.reload", context=tab, wait="complete")

    def click(self, tab, selector):
        self.send("browsingContext.activate", context=tab)
        element = f"document.querySelector({json.dumps(selector)})"
        node = self.until(tab, f"{element}?.scrollIntoView({{block: 'center'}}), {element}")
        origin = {"type": "element", "element": {"sharedId": node["sharedId"]}}
        steps = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self.send(
            "input.performActions", context=tab, actions=[{"type": "pointer", "id": "m", "actions": steps}]
        )

    def downloaded(self, name):
        file = self._downloads / name
        eventually(lambda: file.exists() and file.stat().st_size)
        return file


@contextmanager
def firefox(profile, *, downloads):
    profile.mkdir()
    prefs = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    prefs["browser.download.alwaysOpenPanel"] = False
    (profile / "user.js").write_text(
        "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in prefs.items())
    )
    command = [find_firefox(), "--headless", "--offline", "--profile", profile, "--remote-debugging-port=0"]

    async def connect(address):
        session = aiohttp.ClientSession()
        return session, await session.ws_connect(f"{address}/session")

    # The loop has a thread of its own, because Playwright may hold this one's.
    loop = asyncio.new_event_loop()
    with (
        ThreadPoolExecutor(1) as pool,
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process,
    ):

        def run(step):
            return pool.submit(loop.run_until_complete, step).result()

        try:
            address = next(line for line in process.stderr if "listening on ws://" in line).split()[-1]
            session, socket = run(connect(address))
            try:
                yield Firefox(run, socket, downloads)
            finally:
                run(session.close())
        finally:
            process.terminate()
            loop.close()
