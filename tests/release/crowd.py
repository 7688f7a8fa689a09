#!/usr/bin/env python3
"""What a kiosk costs with many players at once, each on a pseudo-terminal. Linux only.

Usage: tests/release/crowd.py RICOTTY [PLAYERS [SECONDS]]
The players share the four games evenly, press 5 random keys a second, and then all hang up.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from guest import Guest, listen

GAMES = 4
KEY_GAP = 0.2
# Enter starts again when a game is over.
KEYS = "hhlljk  z\r"


def figure(player: Guest, file: str, pattern: str) -> int:
    return int(re.findall(pattern, Path(f"/proc/{player.process.pid}/{file}").read_text())[0])


def cpu_seconds(players: list[Guest]) -> float:
    return sum(figure(player, "schedstat", r"\d+") for player in players) / 1e9


def measure(players: list[Guest], seconds: float) -> None:
    chance = random.Random(1)
    for player in players:
        player.received = player.frames = 0
    start, cpu = time.monotonic(), cpu_seconds(players)
    while time.monotonic() < start + seconds:
        for player in players:
            player.send(chance.choice(KEYS))
        listen(players, KEY_GAP)
    seconds = time.monotonic() - start
    cores = (cpu_seconds(players) - cpu) / seconds
    mib = sum(figure(player, "smaps_rollup", r"Pss: *(\d+)") for player in players) / 1024
    kb = sum(player.received for player in players) / 1000 / seconds
    print(f"{len(players)} players: {cores:.2f} cores, {mib:.0f} MiB (PSS), {kb:.0f} KB/s")
    for game in range(GAMES):
        rates = [player.frames / seconds for player in players[game::GAMES]]
        print(f"game {game + 1}: {min(rates):.0f} to {max(rates):.0f} frames a second")


def main(ricotty: str, count: str = "100", seconds: str = "30") -> None:
    with tempfile.TemporaryDirectory() as folder:
        players = [Guest(ricotty, Path(folder), f"p{i}") for i in range(int(count))]
        listen(players, 2)
        for index, player in enumerate(players):
            player.send("j" * (index % GAMES) + "\r\r")
        listen(players, 2)
        measure(players, float(seconds))
        for player in players:
            os.close(player.terminal)
        for player in players:
            player.process.wait()
        print("runs kept:", len(list(Path(folder).glob("players/*/last.replay"))), flush=True)
        subprocess.run([ricotty, "scores", "--data", folder, "--verify"], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
