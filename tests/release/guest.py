"""A kiosk's guest on a pseudo-terminal of 80x24, for the scripts beside this one."""

from __future__ import annotations

import fcntl
import os
import selectors
import struct
import subprocess
import termios
import time
from pathlib import Path

# The program asks this to learn that its frames have been shown.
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
        self.frames += 1  # each is one write, and a reader that keeps up gets them one by one
        if QUERY in data:
            os.write(self.terminal, ANSWER * data.count(QUERY))

    def send(self, keys: str) -> None:
        self.seen = b""
        os.write(self.terminal, keys.encode())

    def send_and_await(self, keys: str, text: str) -> None:
        self.send(keys)
        with Crowd() as alone:
            alone.await_text([alone.add(self)], text)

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


class Crowd(selectors.DefaultSelector):
    """Guests whose terminals are all read, whichever of them is waited for."""

    def add(self, guest: Guest) -> Guest:
        self.register(guest.terminal, selectors.EVENT_READ, guest)
        return guest

    def read(self, patience: float) -> None:
        for key, _ in self.select(patience):
            key.data.read()

    def listen(self, seconds: float) -> None:
        """Reads at least once, however late it is."""
        end = time.monotonic() + seconds
        self.read(seconds)
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def await_text(self, guests: list[Guest], text: str, patience: float = PATIENCE) -> None:
        deadline = time.monotonic() + patience
        for guest in guests:
            while text.encode() not in guest.seen:
                if (left := deadline - time.monotonic()) <= 0:
                    raise TimeoutError(f"{guest.name} never saw {text!r} in {guest.seen!r}")
                self.read(left)

    def hang_up(self) -> None:
        """All at once."""
        guests = [key.data for key in self.get_map().values()]
        self.close()
        for guest in guests:
            os.close(guest.terminal)
        for guest in guests:
            guest.process.wait()


def listen(guests: list[Guest], seconds: float) -> None:
    with Crowd() as crowd:
        for guest in guests:
            crowd.add(guest)
        crowd.listen(seconds)
