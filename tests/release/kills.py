#!/usr/bin/env python3
"""Kills kiosk players while they save runs and enter scores, and sees that nothing is lost.

Usage: tests/release/kills.py RICOTTY [KILLS [PLAYERS]]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from guest import PATIENCE, Guest

# Won a moment after the first key.
SPRINT = "game\tbee\ntitle\tSprint\n*\tG\n"
# Drawn in one style, so no escape splits it.
WIN_CARD = b"you win"


@dataclass
class Death:
    name: str
    had_finished: bool = False
    was_in_mid_write: bool = False


def own_files(folder: Path, guest: Guest) -> list[str]:
    """Its drafts, and the scores that it has not yet moved into the table."""
    found = [str(path) for path in folder.glob(f"**/*.{guest.process.pid}~")]
    return found + [str(path) for path in pending_rows(folder, guest.name)]


def pending_rows(folder: Path, name: str) -> list[Path]:
    rows = []
    for path in folder.glob("pending/*.tsv"):
        try:
            rows += [path] if f"\t{name}\t" in path.read_text() else []
        except FileNotFoundError:
            pass
    return rows


def await_file(path: Path) -> None:
    deadline = time.monotonic() + PATIENCE
    while not path.exists():
        if time.monotonic() > deadline:
            raise TimeoutError(path)
        time.sleep(0.0002)


def kill_while_scoring(folder: Path, guest: Guest, chance: random.Random) -> Death:
    guest.choose("Play bee")
    guest.send_and_await("k", "Sprint")
    guest.send_and_await("\r", "Time")
    guest.send("l")
    await_file(folder / "players" / guest.name / "progress.tsv")  # the score comes next
    time.sleep(chance.expovariate(1 / 0.006))
    guest.kill()
    return Death(
        guest.name,
        WIN_CARD in guest.seen or bool(pending_rows(folder, guest.name)),
        bool(own_files(folder, guest)),
    )


def kill_while_saving(folder: Path, guest: Guest, chance: random.Random) -> Death:
    guest.choose("Play bricks")
    guest.send_and_await("\r", "serve")
    guest.send(" l")
    time.sleep(0.05)
    guest.send("p" * 1000)  # each pause saves
    await_file(folder / "players" / guest.name / "saved/bricks-arcade.replay")
    time.sleep(chance.expovariate(1 / 0.005))
    guest.kill()
    return Death(guest.name, was_in_mid_write=bool(own_files(folder, guest)))


def play_and_die(ricotty: str, folder: Path, index: int) -> Death:
    scene = kill_while_saving if index % 3 == 0 else kill_while_scoring
    death = scene(folder, Guest(ricotty, folder, f"p{index}"), random.Random(index))
    back = Guest(ricotty, folder, death.name)
    back.send_and_await("", "Play bee")
    back.hang_up()
    return death


def main(ricotty: str, kills: str = "300", players: str = "8") -> None:
    ricotty = os.path.abspath(ricotty)
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(int(players)) as pool:
        folder = Path(name)
        (folder / "levels").mkdir()
        (folder / "levels/sprint.tsv").write_text(SPRINT)
        deaths = list(pool.map(lambda i: play_and_die(ricotty, folder, i), range(int(kills))))

        table = (folder / "scores.tsv").read_text()
        finished = [death.name for death in deaths if death.had_finished]
        lost = [name for name in finished if f"\t{name}\t" not in table]
        saves = list(folder.glob("players/*/saved/*"))
        for save in saves:
            subprocess.run([ricotty, "replay", "--verify", save], check=True, capture_output=True)
        drafts = list(folder.glob("**/*~"))
        print(f"kills: {len(deaths)}; leaving a file half done:", end=" ")
        print(sum(death.was_in_mid_write for death in deaths))
        print(f"finished scores: {len(finished)}; lost: {len(lost)}")
        print(f"saved runs that verify: {len(saves)}; drafts left: {len(drafts)}", flush=True)
        subprocess.run([ricotty, "scores", "--data", folder, "--verify"], check=True)
        sys.exit(bool(lost or drafts))


if __name__ == "__main__":
    main(*sys.argv[1:])
