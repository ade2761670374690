"""Runs a program on a pseudo-terminal, for the benchmarks and the pictures."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PUZZLEBOX = os.environ.get("PUZZLEBOX", str(ROOT / "target/release/puzzlebox"))
COLUMNS, LINES = 80, 24
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"


def environment(home: str) -> dict[str, str]:
    terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    return {"PATH": os.environ["PATH"] + ":/usr/games", "HOME": home, "PUZZLEBOX_HOME": home, **terminal}


class Terminal:
    def __init__(self, command: list[str], home: str, size: tuple[int, int] = (COLUMNS, LINES)) -> None:
        self.fd, child = pty.openpty()
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=child, stdout=child, stderr=child, env=environment(home), start_new_session=True
        )
        os.close(child)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def send(self, keys: str) -> None:
        os.write(self.fd, keys.encode())

    def read(self, timeout: float) -> bytes:
        """One piece of output, or nothing if none comes in time."""
        return os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], max(timeout, 0))[0] else b""

    def read_until(self, text: str) -> None:
        output = b""
        while text.encode() not in output:
            if not (piece := self.read(10)):
                raise TimeoutError(f"{text!r} never came")
            output += piece

    def drain(self, quiet: float = 0.03) -> bytes:
        return b"".join(iter(lambda: self.read(quiet), b""))
