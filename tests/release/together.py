#!/usr/bin/env python3
"""A match between two pseudo-terminals: how soon one player's key shows on the other's screen,
and whether the two stay in step for a long game. Linux only.

Usage: tests/release/together.py RICOTTY [MINUTES [GAME]]
"""

import random
import select
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from guest import Guest, listen

GAMES = ["bricks", "bee", "merge", "brawl"]
TRIALS = 30
# Enter is for the cards between levels.
KEYS = "hhlljk  zx\r"


def meet(ricotty: str, folder: Path, game: str) -> tuple[Guest, Guest]:
    host, guest = Guest(ricotty, folder, "ann"), Guest(ricotty, folder, "bob")
    host.send_and_await("", "Two players")
    host.send_and_await("j" * 6 + "\r", "Start")
    host.send_and_await("hhj" + "l" * GAMES.index(game) + "\r", "Waiting")
    guest.send_and_await("", "Join")
    guest.send("j" * 4 + "\r")
    listen([host, guest], 0.5)
    host.send("\r")
    guest.send("\r")
    listen([host, guest], 2.5)
    return host, guest


def time_key(presser: Guest, seer: Guest, key: str) -> float | None:
    """Milliseconds until the still screen of the one who sees changes; None if it was not still."""
    listen([presser, seer], 0.5 + random.random() / 60)
    before = seer.received
    listen([presser, seer], 0.1)
    if seer.received > before + len("\x1b[5n"):
        return None
    seer.seen = b""
    start = time.monotonic()
    presser.send(key)
    while len(seer.seen) <= len("\x1b[5n") and time.monotonic() < start + 0.5:
        if select.select([seer.terminal], [], [], 0.5)[0]:
            seer.read()
    return (time.monotonic() - start) * 1000


def measure_latency(ricotty: str) -> None:
    """At the start of brawl's first street, nothing moves until a hero does."""
    with tempfile.TemporaryDirectory() as folder:
        players = meet(ricotty, Path(folder), "brawl")
        times: list[list[float]] = [[], []]
        while min(map(len, times)) < TRIALS:
            for seat, presser in enumerate(players):
                taken = time_key(presser, players[1 - seat], "jk"[len(times[seat]) % 2])
                if taken is not None:
                    times[seat].append(taken)
        for name, taken_all in zip(["host to guest", "guest to host"], times):
            print(f"{name}: median {statistics.median(taken_all):.1f} ms,", end=" ")
            print(f"worst {max(taken_all):.1f} ms, of {len(taken_all)} keys", flush=True)
        for player in players:
            player.hang_up()


def last_state(ricotty: str, folder: Path, name: str) -> str:
    replay = folder / "players" / name / "last.replay"
    return subprocess.check_output([ricotty, "replay", "--verify", replay], text=True)


def play_long(ricotty: str, minutes: float, game: str) -> None:
    """The guest compares hashes every two seconds, and would end the match at a difference."""
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        players = meet(ricotty, Path(folder), game)
        end = time.monotonic() + 60 * minutes
        while time.monotonic() < end:
            for player in players:
                if b"seat is empty" in player.seen:
                    sys.exit(f"{player.name} was left alone")
                player.send(chance.choice(KEYS))
            listen(list(players), 0.15)
        players[0].send("p")
        listen(list(players), 0.5)
        for player in players:
            player.hang_up()
        states = [last_state(ricotty, Path(folder), player.name) for player in players]
        if states[0] != states[1] or f'"game":"{game}"' not in states[0]:
            sys.exit(f"they ended differently:\n{states[0]}{states[1]}")
        print(f"{game}: in step for {minutes:g} minutes; both replays verify, and end alike")


def main(ricotty: str, minutes: str = "10", game: str = "brawl") -> None:
    measure_latency(ricotty)
    play_long(ricotty, float(minutes), game)


if __name__ == "__main__":
    main(*sys.argv[1:])
