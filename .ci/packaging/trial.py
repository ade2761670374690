"""Installs each package of target/dist as a player without Rust would, and wins a game with it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from queue import Empty, Queue
from threading import Thread

if sys.platform == "win32":
    from winpty import PtyProcess
else:
    from ptyprocess import PtyProcessUnicode as PtyProcess

PATIENCE_SECONDS = 30


class Terminal:
    """The program on a pseudo-terminal, on any of the three systems."""

    def __init__(self, command: list[str], folder: Path, environment: dict[str, str]) -> None:
        self.process = PtyProcess.spawn(command, cwd=str(folder), env=environment, dimensions=(24, 80))
        self.output: Queue[str] = Queue()
        self.reader = Thread(target=self.read_to_the_end, daemon=True)
        self.reader.start()

    def read_to_the_end(self) -> None:
        try:
            while True:
                self.output.put(self.process.read())
        except EOFError:
            pass

    def wait_for(self, word: str) -> None:
        seen, deadline = "", time.monotonic() + PATIENCE_SECONDS
        try:
            while word not in seen:
                seen += self.output.get(timeout=max(0, deadline - time.monotonic()))
        except Empty:
            self.process.terminate(force=True)
            sys.exit(f"The screen never showed {word!r}. The output ended with {seen[-500:]!r}.")

    def quit(self) -> None:
        self.process.write("\x03")
        self.reader.join(PATIENCE_SECONDS)
        self.process.close(force=True)


def install(package: Path, folder: Path) -> list[str]:
    """Returns the command that starts the program. `uv tool run` installs a wheel when it first runs it."""
    if package.suffix == ".whl":
        options = ["--quiet", "--offline", "--no-index", "--python", sys.executable, "--cache-dir", str(folder / "uv")]
        return [str(shutil.which("uv")), "tool", "run", *options, "--from", str(package), "puzzlebox"]
    if package.suffix == ".deb":
        subprocess.run(["dpkg-deb", "--extract", str(package), str(folder)], check=True)
        return [str(folder / "usr/bin/puzzlebox")]
    shutil.unpack_archive(package, folder)
    return [str(shutil.which("puzzlebox", path=next(folder.iterdir())))]


def try_out(package: Path, folder: Path) -> None:
    environment = {name: os.environ[name] for name in ["SYSTEMROOT", "TEMP"] if name in os.environ}
    environment |= {"PATH": str(folder), "HOME": str(folder), "PUZZLEBOX_HOME": str(folder / "home")}
    environment |= {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
    started = time.monotonic()
    command = [*install(package, folder), "--lang", "en"]
    menu = Terminal(command, folder, environment)
    menu.wait_for("Minesweeper")
    seconds = time.monotonic() - started
    menu.quit()

    game = Terminal([*command, "hit-and-blow", "--secret", "3689"], folder, environment)
    game.wait_for("Blow")
    game.process.write("0123\r3689\r")
    game.wait_for("Review")
    game.quit()
    history = subprocess.check_output([*command, "history", "--json"], cwd=folder, env=environment)
    if [json.loads(line)["outcome"] for line in history.splitlines()] != ["won"]:
        sys.exit(f"{package.name} did not store a won game: {history!r}")
    print(f"{package.name}: {package.stat().st_size / 1e6:.1f} MB, {seconds:.2f} s to the menu, and a game won")


def main() -> None:
    for package in sorted(Path("target/dist").resolve().glob("puzzlebox*")):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try_out(package, Path(folder))


if __name__ == "__main__":
    main()
