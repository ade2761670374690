"""Plays the real program and photographs it, for docs/pictures. Needs the DejaVu fonts."""

import tempfile
import time
from collections.abc import Iterator

import pyte
from PIL import Image, ImageDraw, ImageFont

from terminal import COLUMNS, DOWN, LEFT, LINES, PUZZLEBOX, RIGHT, ROOT, UP, Terminal

WIDTH, HEIGHT = 8, 16
FRAME_SECONDS = 0.04
FONTS = [ImageFont.truetype(name, 13) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
# Which quarters of its cell each block fills: top left, top right, bottom left, bottom right.
BLOCKS = dict(zip("▗▖▄▝▐▞▟▘▚▌▙▀▜▛█", (f"{bits:04b}" for bits in range(1, 16)), strict=True))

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
        if cell.data not in BLOCKS:
            draw.text((left, top), cell.data, ink, FONTS[cell.bold])
    return picture


def film(arguments: str, steps: list[Step]) -> Iterator[Image.Image]:
    """A picture for every FRAME_SECONDS. They are drawn afterwards, so as not to disturb the timing."""
    output = []
    with tempfile.TemporaryDirectory() as home, Terminal([PUZZLEBOX, *arguments.split()], home) as terminal:
        pending = terminal.drain(0.3)
        for keys, seconds in steps:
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
    mines = [(" ", 1.0), ("i", 2.5), (" ", 0.5)]
    four = [*typed("4435", 0.8), ("a", 2.0)]
    blow = [*typed("0123\r", 0.15), ("", 0.5), *typed("1456\r", 0.15), ("", 0.5), ("a", 0.5), ("i", 2.5)]
    lost = [*typed("4411227", 0.5), ("", 1.0), ("r", 2.5)]
    puzzle = [("", 1.2), ("i", 3.0)]
    stills = {
        "minesweeper": ("mines --preset expert --seed 3", [(" ", 0.6), *typed("i " * 25, 0.1), ("i", 0.4)]),
        "connect-four": ("c4 --opponent hard --seed 1", four),
        "hit-and-blow": ("hb --seed 1", [*blow[:-1], *typed("7815\r4", 0.3)]),
        "review": ("c4 --opponent hard --seed 1", lost),
        "trainer": ("train mines --topic 1-2-1 --seed 1", puzzle),
    }
    for name, (arguments, steps) in stills.items():
        list(film(arguments, steps))[-1].quantize(128).save(folder / f"{name}.png", optimize=True)

    menu = [("", 1.2), (RIGHT, 0.8), (LEFT, 0.5), (DOWN, 1.0), (DOWN, 1.0), (UP + UP, 0.5)]
    scenes = [
        ("", menu),
        ("mines --seed 2", mines),
        ("c4 --opponent hard --seed 1", four),
        ("hb --seed 1", blow),
        stills["trainer"],
    ]
    frames = [frame.quantize(64) for arguments, steps in scenes for frame in film(arguments, steps)]
    frames[0].save(folder / "tour.gif", save_all=True, append_images=frames[1:], duration=FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    main()
