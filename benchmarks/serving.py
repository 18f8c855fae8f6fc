"""How long the real server takes to answer an action, early and late in a long fight.

Twenty players watch, the game master's page listens, and the odds from here are worked out after
every change. After each timed action the card, the hints and the map are fetched, as the page
does, and then comes a pause. The time is from sending a request to having its whole answer, with
the entry on disk.
"""

import argparse
import http.client
import json
import platform
import selectors
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from itertools import cycle
from pathlib import Path
from urllib.parse import urlsplit

from holmgang.cli.output import build

TARGET_MS = 50
LAP = 200
CLASSES = "fighter cleric rogue wizard barbarian paladin ranger bard"


def encounter():
    """Forty fighters, too hardy for the fight to end."""
    party = [{"class": name, "level": 5, "hp": 9000} for name in CLASSES.split()]
    foes = [
        {"use": name, "count": count, "hp": 9000}
        for name, count in (("orc", 14), ("goblin", 10), ("wolf", 5), ("veteran", 3))
    ]
    sides = [
        {"name": "Party", "players": True, "fighters": party},
        {"name": "Horde", "fighters": foes},
    ]
    return {"system": "dnd5e", "distance": 30, "round_limit": 200, "sides": sides}


class Listeners(threading.Thread):
    """Pages that are open. It counts the views that they are sent."""

    def __init__(self, port, paths):
        super().__init__(daemon=True)
        self.views = 0
        self.selector = selectors.DefaultSelector()
        for path in paths:
            line = socket.create_connection(("127.0.0.1", port))
            line.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            self.selector.register(line, selectors.EVENT_READ)

    def run(self):
        while True:
            for key, _ in self.selector.select():
                if not (data := key.fileobj.recv(1 << 20)):
                    return
                self.views += data.count(b"event: view")


def action(kind, state):
    if kind == "undo":
        return "undo", {}
    mine = next(f for f in state["fighters"] if f["id"] == state["turn"])
    foe = next(f["id"] for f in state["fighters"] if f["side"] != mine["side"])
    attacks = any(option["verb"] == "attack" for option in state["question"]["options"])
    if kind == "attack" and attacks:
        command = {"do": "attack", "target": foe, "whole": True}
    elif kind == "damage":
        command = {"do": "damage", "fighters": [foe], "amount": 7}
    else:
        command = {"do": "next_turn"}
    return "do", {"commands": [command]}


def measure(link, entries, viewers, pause):
    address = urlsplit(link)
    server = http.client.HTTPConnection("127.0.0.1", address.port)

    def ask(path, body=None):
        headers = {"content-type": "application/json"}
        server.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        answer = server.getresponse()
        data = answer.read()
        assert answer.status == 200, data
        return data

    fight = address.path.replace("/fight/", "/api/fights/")
    watch = urlsplit(json.loads(ask("/api/share"))["links"][0]).path
    languages = cycle(["en", "sv", "nb"])
    paths = [f"{watch}/events?lang={next(languages)}" for _ in range(viewers)]
    listeners = Listeners(address.port, [*paths, f"{fight}/events"])
    listeners.start()
    state = json.loads(ask(f"{fight}/do", {"version": 1, "commands": [{"do": "next_turn"}]}))
    times = []
    for kind in cycle(["attack", "next", "attack", "damage", "undo", "next"]):
        if state["version"] >= entries + LAP:
            return times, listeners.views
        route, body = action(kind, state)
        started = time.perf_counter()
        answer = ask(f"{fight}/{route}", {"version": state["version"], **body})
        times.append(1000 * (time.perf_counter() - started))
        state = json.loads(answer)
        if len(times) <= LAP or state["version"] >= entries - 1:
            for more in (f"cards/{state['turn']}", "hints", "ground"):
                ask(f"{fight}/{more}")
            time.sleep(pause)


def row(name, times):
    high = statistics.quantiles(times, n=20)[-1]
    print(f"{name:<28} {statistics.median(times):6.1f} {high:6.1f} {max(times):6.1f}")
    return high


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=2000)
    parser.add_argument("--viewers", type=int, default=20)
    parser.add_argument("--pause", type=float, default=0.1, help="seconds between timed actions")
    arguments = parser.parse_args()
    print(f"holmgang ({build()}), Python {platform.python_version()} on {platform.machine()}")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "horde.json")
        file.write_text(json.dumps(encounter()))
        command = [sys.executable, "-m", "holmgang", "serve", file, "--data", folder]
        command += ["--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                link = server.stdout.readline().split()[-1]
                times, views = measure(link, arguments.entries, arguments.viewers, arguments.pause)
            finally:
                server.terminate()
    print(f"40 fighters, {arguments.viewers} viewers, who were sent {views:,} views")
    print(f"\n{'milliseconds':<28} median    95%   most")
    early = row(f"the first {LAP} actions", times[:LAP])
    late = row(f"{LAP} after entry {arguments.entries:,}", times[-LAP:])
    row("between those, with no pause", times[LAP:-LAP] or times)
    print(f"\ntarget {TARGET_MS} ms: {'met' if max(early, late) < TARGET_MS else 'MISSED'}")


if __name__ == "__main__":
    main()
