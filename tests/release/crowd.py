#!/usr/bin/env python3
"""What a kiosk costs with many players at once, each on a pseudo-terminal. Linux only.

The players share the four games evenly, press 5 random keys a second, and then all hang up.
It fails if a run or a score is lost.
"""

import argparse
import csv
import json
import os
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from guest import PATIENCE, Crowd, Guest

GAMES = ["bricks", "bee", "merge", "brawl"]
KEY_GAP = 0.2
# Enter starts again when a game is over.
KEYS = "hhlljk  z\r"
LOBBY_LINE, FIRST_PLAYER_LINE = 7, 3  # of the title screen, and of the lobby
# So many log in at a time, lest the first be kept waiting by the rest.
ARRIVALS = 20
# More players of 1.0 would fill the machine, and then seem cheaper than they are.
MOST_BESIDE = 100


@dataclass(frozen=True)
class Usage:
    """Of one player, so far."""

    cpu_seconds: float
    wake_ups: int
    received: int
    frames: int


@dataclass(frozen=True)
class Cost:
    """Of one player. All but memory are for each second."""

    cores: float
    wake_ups: float
    kb: float
    frames: float
    mib: float


def figure(player: Guest, file: str, pattern: str) -> int:
    return int(re.findall(pattern, Path(f"/proc/{player.process.pid}/{file}").read_text())[0])


def usage(player: Guest) -> Usage:
    return Usage(
        figure(player, "schedstat", r"\d+") / 1e9,
        figure(player, "status", r"\nvoluntary_ctxt_switches:\s*(\d+)"),
        player.received,
        player.frames,
    )


def cost(player: Guest, before: Usage, after: Usage, seconds: float) -> Cost:
    return Cost(
        (after.cpu_seconds - before.cpu_seconds) / seconds,
        (after.wake_ups - before.wake_ups) / seconds,
        (after.received - before.received) / 1000 / seconds,
        (after.frames - before.frames) / seconds,
        figure(player, "smaps_rollup", r"Pss: *(\d+)") / 1024,
    )


def mean(costs: list[Cost]) -> Cost:
    return Cost(*map(statistics.fmean, zip(*(vars(each).values() for each in costs))))


def gather(crowd: Crowd, ricotty: str, folder: Path, count: int) -> list[Guest]:
    players: list[Guest] = []
    while len(players) < count:
        numbers = range(len(players), min(count, len(players) + ARRIVALS))
        arrivals = [crowd.add(Guest(ricotty, folder, f"p{number}")) for number in numbers]
        crowd.await_text(arrivals, "Play brawl")
        for number, player in zip(numbers, arrivals):
            player.send("j" * (number % len(GAMES)) + "\r\r")
        crowd.listen(0.3)
        players += arrivals
    crowd.listen(2)
    return players


def seat_watchers(crowd: Crowd, ricotty: str, folder: Path, count: int) -> list[Guest]:
    """Each picks the next player in the lobby, who is already at play."""
    watchers: list[Guest] = []
    waits = []
    for number in range(count):
        watcher = crowd.add(Guest(ricotty, folder, f"w{number}"))
        crowd.await_text([watcher], "Lobby")
        watcher.send("j" * LOBBY_LINE + "\r" + "j" * (FIRST_PLAYER_LINE + number))
        crowd.await_text([watcher], "watch")
        crowd.listen(0.05)
        asked = time.monotonic()
        watcher.send("\r")
        while not re.search(rb"Score|Time", watcher.seen):
            if time.monotonic() > asked + PATIENCE:
                sys.exit(f"{watcher.name} never saw a game")
            crowd.read(1)
        waits.append(1000 * (time.monotonic() - asked))
        watchers.append(watcher)
    if waits:
        print(f"to join a game: median {statistics.median(waits):.0f} ms, worst {max(waits):.0f}")
    return watchers


def play(crowd: Crowd, players: list[Guest], seconds: float) -> None:
    """The keys are spread evenly in time, as those of strangers would be."""
    chance = random.Random(1)
    start, gap = time.monotonic(), KEY_GAP / len(players)
    for turn in range(round(seconds / gap)):
        players[turn % len(players)].send(chance.choice(KEYS))
        crowd.listen(start + (turn + 1) * gap - time.monotonic())


def measure(
    crowd: Crowd, players: list[Guest], watchers: list[Guest], seconds: float
) -> dict[Guest, Cost]:
    guests = players + watchers
    start, before = time.monotonic(), [usage(guest) for guest in guests]
    play(crowd, players, seconds)
    seconds, after = time.monotonic() - start, [usage(guest) for guest in guests]
    return {each[0]: cost(*each, seconds) for each in zip(guests, before, after)}


def time_answers(crowd: Crowd, players: list[Guest]) -> list[float]:
    """Milliseconds from the pause key to its menu, which no other frame can be taken for."""
    waits = []
    for player in players[:40]:
        pressed = time.monotonic()
        player.send("p")
        try:
            crowd.await_text([player], "Resume", patience=KEY_GAP)
        except TimeoutError:
            continue  # a game that is over has no pause
        waits.append(1000 * (time.monotonic() - pressed))
        player.send("p")
        crowd.listen(0.01)
    return waits


def report(costs: list[Cost], of_watchers: list[Cost], waits: list[float]) -> None:
    print(f"{'each':>10} % of a core  wake-ups/s  frames/s   KB/s  MiB (PSS)  at most")
    groups = {game: costs[i :: len(GAMES)] for i, game in enumerate(GAMES[: len(costs)])}
    groups |= {"all": costs} | ({"watchers": of_watchers} if of_watchers else {})
    for name, group in groups.items():
        each = mean(group)
        print(
            f"{name:>10} {100 * each.cores:11.3f} {each.wake_ups:11.1f} {each.frames:9.1f}"
            f" {each.kb:6.1f} {each.mib:10.2f} {max(one.mib for one in group):8.2f}"
        )
    print(
        f"the players together: {sum(each.cores for each in costs):.2f} cores,"
        f" {sum(each.mib for each in costs):.0f} MiB, {sum(each.kb for each in costs):.0f} KB/s"
    )
    if waits:
        print(
            f"key to answer, of {len(waits)}: median {statistics.median(waits):.1f} ms,"
            f" worst {max(waits):.1f} ms"
        )


def best_scores(folder: Path) -> dict[str, int]:
    """Those that found the table busy are pending, and count as kept."""
    best: dict[str, int] = {}
    for table in [*folder.glob("scores.tsv"), *folder.glob("pending/*.tsv")]:
        for row in csv.DictReader(table.read_text().splitlines()[1:], delimiter="\t"):
            best[row["player"]] = max(int(row["value"]), best.get(row["player"], 0))
    return best


def score_due(ricotty: str, run: Path) -> int:
    """The least that the tables must hold for this run, which must play back."""
    end = json.loads(subprocess.check_output([ricotty, "replay", run, "--verify"]))
    if end["game"] == "bee":  # it ranks only the times of wins
        return 0
    if end["game"] == "merge" and end["level"] > 1:  # it ranks each table's own points
        return 1
    return int(end["score"])


def find_losses(ricotty: str, folder: Path, players: list[Guest]) -> list[str]:
    losses = []
    best = best_scores(folder)
    for player in players:
        run = folder / "players" / player.name / "last.replay"
        if not run.exists():
            losses.append(f"the run of {player.name}")
        elif best.get(player.name, 0) < score_due(ricotty, run):
            losses.append(f"the score of {player.name}")
    if subprocess.run([ricotty, "scores", "--data", folder, "--verify"]).returncode:
        losses.append("scores that do not verify")
    return losses


def host(kiosks: list[tuple[str, int]], watching: int, seconds: float, root: Path) -> list[Cost]:
    """Each program with so many players, all at once, since a machine's speed drifts. The first
    has the watchers."""
    crowd = Crowd()
    folders = [Path(tempfile.mkdtemp(dir=root)) for _ in kiosks]
    groups = [
        gather(crowd, ricotty, folder, count) for (ricotty, count), folder in zip(kiosks, folders)
    ]
    everyone = [player for group in groups for player in group]
    watchers = seat_watchers(crowd, kiosks[0][0], folders[0], watching)
    cost_of = measure(crowd, everyone, watchers, seconds)
    if any(b"Lobby" in watcher.seen for watcher in watchers):
        sys.exit("a watcher was thrown back to the lobby")
    for (ricotty, count), group in zip(kiosks, groups):
        print(f"{ricotty}, {count} players")
        of_watchers = [cost_of[watcher] for watcher in watchers if group is groups[0]]
        report([cost_of[player] for player in group], of_watchers, time_answers(crowd, group))
    sys.stdout.flush()
    crowd.hang_up()
    for (ricotty, _), folder, group in zip(kiosks, folders, groups):
        if losses := find_losses(ricotty, folder, group):
            sys.exit(f"{ricotty} lost " + ", ".join(losses))
    return [mean([cost_of[player] for player in group]) for group in groups]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ricotty", type=os.path.abspath)
    parser.add_argument("players", type=int, nargs="?", default=100)
    parser.add_argument("seconds", type=float, nargs="?", default=30)
    parser.add_argument(
        "--beside",
        type=os.path.abspath,
        metavar="OTHER",
        help=f"another ricotty to run at the same time, with at most {MOST_BESIDE} players",
    )
    parser.add_argument("--watchers", type=int, default=0, help="at most as many as the players")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    kiosks = [(options.ricotty, options.players)]
    if options.beside:
        kiosks.append((options.beside, min(options.players, MOST_BESIDE)))
    with tempfile.TemporaryDirectory() as root:
        ours, *others = host(kiosks, options.watchers, options.seconds, Path(root))
    for other in others:
        print(
            f"a player costs {ours.cores / other.cores:.0%} of the other's CPU,"
            f" and {ours.mib / other.mib:.0%} of its memory"
        )


if __name__ == "__main__":
    main()
