"""Plays the real program and photographs it, for docs/pictures. Needs the DejaVu fonts and faketime."""

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

from replays import write_expert_replays
from terminal import COLUMNS, DOWN, LEFT, LINES, PUZZLEBOX, RIGHT, ROOT, UP, Terminal, environment

WIDTH, HEIGHT = 8, 16
FRAME_SECONDS = 0.04
FONTS = [ImageFont.truetype(name, 13) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
# Which quarters of its cell each block fills: top left, top right, bottom left, bottom right.
BLOCKS = dict(zip("▗▖▄▝▐▞▟▘▚▌▙▀▜▛█", (f"{bits:04b}" for bits in range(1, 16)), strict=True))
# How many eighths of its cell each of the other blocks fills, from the bottom or from the left.
LOWER_BLOCKS = dict(zip("▁▂▃▅▆▇", [1, 2, 3, 5, 6, 7], strict=True))
LEFT_BLOCKS = dict(zip("▏▎▍▋▊▉", [1, 2, 3, 5, 6, 7], strict=True))

Step = tuple[str, float]
"""Keys, and how many seconds to watch after them."""


def typed(keys: str, pause: float) -> list[Step]:
    return [(key, pause) for key in keys]


def photograph(screen: pyte.Screen) -> Image.Image:
    picture = Image.new("RGB", (COLUMNS * WIDTH, LINES * HEIGHT))
    draw = ImageDraw.Draw(picture)
    for y, x in ((y, x) for y in range(LINES) for x in range(COLUMNS)):
        cell, left, top = screen.buffer[y][x], x * WIDTH, y * HEIGHT
        ink, paper = ("black" if colour == "default" else f"#{colour}" for colour in (cell.fg, cell.bg))
        for quarter, bit in enumerate(BLOCKS.get(cell.data, "0000")):
            x0, y0 = left + quarter % 2 * WIDTH // 2, top + quarter // 2 * HEIGHT // 2
            draw.rectangle((x0, y0, x0 + WIDTH // 2 - 1, y0 + HEIGHT // 2 - 1), ink if bit == "1" else paper)
        right, bottom = left + WIDTH - 1, top + HEIGHT - 1
        if cell.data in LOWER_BLOCKS:
            draw.rectangle((left, bottom + 1 - LOWER_BLOCKS[cell.data] * HEIGHT // 8, right, bottom), ink)
        elif cell.data in LEFT_BLOCKS:
            draw.rectangle((left, top, left - 1 + LEFT_BLOCKS[cell.data] * WIDTH // 8, bottom), ink)
        elif cell.data not in BLOCKS:
            draw.text((left, top), cell.data, ink, FONTS[cell.bold])
    return picture


WIN = "win"
"""In place of keys: clears the Minesweeper board that is being played."""


def clear_board(terminal: Terminal, home: str, seconds_a_move: float) -> bytes:
    """Opens every safe cell, by looking the mines up in the saved game."""
    [saved] = Path(home).glob("**/unfinished/*.jsonl")
    rows = json.loads(saved.read_text().splitlines()[0])["setup"]["rows"]
    output = b""
    for x, y in ((x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."):
        if saved.exists():
            terminal.send("HK" + "l" * x + "j" * y + " ")
            time.sleep(seconds_a_move)
            output += terminal.drain(0.01)
    return output


def set_high_scores(home: str) -> None:
    subprocess.run([PUZZLEBOX, "players", "rename", "Player 1", "North"], env=environment(home), check=True)
    for name, pace in zip(["South", "North", "East", "South", "North"], [0.25, 0.3, 0.35, 0.4, 0.5], strict=True):
        with Terminal([PUZZLEBOX, "mines", "--player", name], home) as terminal:
            terminal.drain(0.3)
            terminal.send(" ")
            terminal.drain(0.3)
            clear_board(terminal, home, pace)


def play_dailies(home: str) -> None:
    """Has two players win the Hit & Blow daily on most of the last days, by looking its secret up."""
    plays = [("North", days, ["0123"]) for days in [9, 8, 7, 5, 4, 3, 2, 1, 0]] + [("South", 0, ["0123", "4567"])]
    for name, days_ago, misses in plays:
        clock = ["env", "DONT_FAKE_MONOTONIC=1", "faketime", "-f", f"-{days_ago}d"]
        with Terminal([*clock, PUZZLEBOX, "hb", "--daily", "--player", name], home) as terminal:
            terminal.drain(0.2)
            terminal.send("".join(f"{guess}\r" for guess in misses))
            terminal.drain(0.2)
            for saved in Path(home).glob("**/unfinished/*.jsonl"):
                terminal.send(json.loads(saved.read_text().splitlines()[0])["setup"]["secret"] + "\r")
            terminal.drain(0.1)
            terminal.send("q")
            terminal.process.wait(10)


def rush_answers(count: int) -> list[Step]:
    command = [PUZZLEBOX, "puzzles", "c4", "--rush", "--seed", "4", "--count", str(count), "--json"]
    with tempfile.TemporaryDirectory() as home:
        lines = subprocess.run(command, env=environment(home), check=True, capture_output=True).stdout.splitlines()
    return [(str(json.loads(line)["answers"][0]), 0.9) for line in lines]


def film(arguments: str, steps: list[Step], home: str | None = None) -> Iterator[Image.Image]:
    """A picture for every FRAME_SECONDS. They are drawn afterwards, so as not to disturb the timing."""
    output = []
    with ExitStack() as stack:
        home = home or stack.enter_context(tempfile.TemporaryDirectory())
        terminal = stack.enter_context(Terminal([PUZZLEBOX, *arguments.split()], home))
        pending = terminal.drain(0.3)
        for keys, seconds in steps:
            if keys == WIN:
                pending += clear_board(terminal, home, 0.15)
            else:
                terminal.send(keys)
            for _ in range(round(seconds / FRAME_SECONDS)):
                time.sleep(FRAME_SECONDS)
                output.append(pending + terminal.drain(0.001))
                pending = b""
    screen = pyte.Screen(COLUMNS, LINES)
    stream, picture = pyte.ByteStream(screen), Image.new("RGB", (0, 0))
    for piece in output:
        stream.feed(piece)
        picture = photograph(screen) if piece else picture
        yield picture


def main() -> None:
    folder = ROOT / "docs/pictures"
    four = [*typed("4435", 0.8), ("a", 2.0)]
    blow = [*typed("0123\r", 0.15), ("", 0.5), *typed("1456\r", 0.15), ("", 0.5), ("a", 0.5), ("i", 2.5)]
    puzzle = [("", 1.2), ("i", 3.0)]
    stills = {
        "minesweeper": ("mines --preset expert --seed 3", [(" ", 0.6), *typed("i " * 25, 0.1), ("i", 0.4)]),
        "connect-four": ("c4 --opponent hard --seed 1", four),
        "hit-and-blow": ("hb --seed 1", [*blow[:-1], *typed("7815\r4", 0.3)]),
        "review": ("c4 review 4455326", [("", 2.5)]),
        "trainer": ("train mines --topic 1-2-1 --seed 1", puzzle),
        "rush": ("rush c4 --seed 4", [("", 0.8), *rush_answers(8)]),
        "invitation": ("host c4 --listen 127.0.0.1:0", [("", 0.3)]),
        "settings": ("", [("c", 0.3), ("20\r", 0.2), (DOWN, 0.1), ("12\r", 0.2), (DOWN, 0.1), ("45\r", 1.0)]),
    }
    for name, (arguments, steps) in stills.items():
        list(film(arguments, steps))[-1].quantize(128).save(folder / f"{name}.png", optimize=True)

    with tempfile.TemporaryDirectory() as home:
        set_high_scores(home)
        win = list(film("mines", [(" ", 1.0), (WIN, 4.0)], home))
        scores = list(film("", [(UP * 5, 0.2), ("\r", 0.5)], home))
        play_dailies(home)
        today = list(film("", [(DOWN * 4, 0.8), ("\r", 2.5)], home))
    with tempfile.TemporaryDirectory() as home:
        write_expert_replays(Path(home, "replays"), 20)
        subprocess.run([PUZZLEBOX, "import", f"{home}/replays"], env=environment(home), check=True)
        pace = list(film("", [(UP * 3 + RIGHT, 0.2), ("\r", 1.0), ("p", 0.5)], home))
    for name, frames in {"result": win, "scores": scores, "today": today, "time": pace}.items():
        frames[-1].quantize(128).save(folder / f"{name}.png", optimize=True)

    menu = [("", 1.2), (RIGHT, 0.8), (LEFT, 0.5), (DOWN, 1.0), (DOWN, 1.0), (UP + UP, 0.5)]
    scenes = [
        ("c4 --opponent hard --seed 1", four),
        ("hb --seed 1", blow),
        stills["rush"],
        stills["trainer"],
    ]
    played = [frame for arguments, steps in scenes for frame in film(arguments, steps)]
    tour = [*film("", menu), *win, *today, *played]
    frames = [frame.quantize(64) for frame in tour]
    frames[0].save(folder / "tour.gif", save_all=True, append_images=frames[1:], duration=FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    main()
