"""A kiosk's guest on a pseudo-terminal of 80x24, for the scripts beside this one."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

# Frames are acknowledged with this query, so counting it counts them on a link with no delay.
QUERY, ANSWER = b"\x1b[5n", b"\x1b[0n"
PATIENCE = 20


class Guest:
    def __init__(self, ricotty: str, folder: Path, name: str) -> None:
        self.name = name
        self.seen = b""  # since the last keys were sent
        self.received = self.frames = 0
        self.terminal, line = os.openpty()
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", ricotty, "--kiosk", "--data", folder, "--player", name],
            env={"TERM": "xterm-256color", "PATH": os.defpath},
            stdin=line,
            stdout=line,
            stderr=line,
        )
        os.close(line)

    def read(self) -> None:
        data = os.read(self.terminal, 65536)
        self.seen += data
        self.received += len(data)
        self.frames += data.count(QUERY)
        os.write(self.terminal, ANSWER * data.count(QUERY))

    def send(self, keys: str) -> None:
        self.seen = b""
        os.write(self.terminal, keys.encode())

    def send_and_await(self, keys: str, text: str) -> None:
        self.send(keys)
        deadline = time.monotonic() + PATIENCE
        while text.encode() not in self.seen:
            if not select.select([self.terminal], [], [], max(0, deadline - time.monotonic()))[0]:
                raise TimeoutError(f"{self.name} never saw {text!r} in {self.seen!r}")
            self.read()

    def choose(self, line: str) -> None:
        """From a title screen that has just opened, with no saved run."""
        self.send_and_await("", "Play brawl")
        steps = ["Play bricks", "Play bee", "Play merge", "Play brawl"].index(line)
        self.send_and_await("j" * steps + "\r", "courses")

    def kill(self) -> None:
        """Afterwards `seen` has all that it had drawn."""
        self.process.kill()
        self.process.wait()
        try:
            while data := os.read(self.terminal, 65536):
                self.seen += data
        except OSError:
            pass
        os.close(self.terminal)

    def hang_up(self) -> None:
        os.close(self.terminal)
        self.process.wait()


def listen(players: list[Guest], seconds: float) -> None:
    by_terminal = {player.terminal: player for player in players}
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        for terminal in select.select(list(by_terminal), [], [], left)[0]:
            by_terminal[terminal].read()
