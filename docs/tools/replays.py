"""Writes Minesweeper replays as EVF, for the benchmark and the picture of importing."""

import json
import random
import struct
import subprocess
from pathlib import Path

from terminal import PUZZLEBOX, environment

CELL_PIXELS = 16
MOVE, LEFT_DOWN, LEFT_UP = 1, 2, 3
Cell = tuple[int, int]


def winning_clicks(rows: list[str], start: Cell) -> list[Cell]:
    """Clears a board from its start cell, always by the nearest safe cell beside an open one."""
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    clicks: list[Cell] = []
    hidden, edge = {cell for cell in cells if cells[cell] == "."}, {start}
    while hidden:
        last = complex(*(clicks or [start])[-1])
        clicks.append(min(sorted(edge or hidden), key=lambda cell: abs(complex(*cell) - last)))
        flood = [clicks[-1]]
        while flood:
            x, y = flood.pop()
            hidden.discard((x, y))
            around = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            edge = (edge | around) & hidden
            if all(cells.get(cell) != "*" for cell in around):
                flood += around & hidden
                hidden -= around
    return clicks


def evf(rows: list[str], start: Cell, chance: random.Random) -> bytes:
    """A win in which the pointer moves every 10 ms, which makes a file as long as a real one."""
    events, ms, place = [], 0, complex(*start)
    for number, cell in enumerate(winning_clicks(rows, start)):
        steps = int(chance.lognormvariate(3.2, 0.6)) + 1 if number else 0
        path = [(MOVE, place + (complex(*cell) - place) * step / steps) for step in range(steps)]
        place = complex(*cell)
        for code, at in [*path, (LEFT_DOWN, place), (LEFT_UP, place)]:
            ms += 10 * (code == MOVE)
            pixels = [round((side + 0.5) * CELL_PIXELS) for side in (at.real, at.imag)]
            events.append(bytes([code]) + ms.to_bytes(3, "big") + struct.pack(">HH", *pixels))
    bits = "".join(rows).replace("*", "1").replace(".", "0")
    header = struct.pack(">5BHBHH", 3, 0x80, 0, len(rows), len(rows[0]), bits.count("1"), CELL_PIXELS, 0, 0)
    board = int(bits, 2).to_bytes(len(bits) // 8, "big")
    return header + ms.to_bytes(3, "big") + b"bench" + bytes(8) + board + b"".join(events) + b"\xff"


def write_expert_replays(folder: Path, count: int) -> None:
    command = [PUZZLEBOX, "mines", "generate", "--preset=expert", "--seed=1", f"--count={count}", "--json"]
    chance = random.Random(1)
    folder.mkdir()
    for number, line in enumerate(subprocess.check_output(command, env=environment(str(folder))).splitlines()):
        board = json.loads(line)
        (folder / f"{number}.evf").write_bytes(evf(board["rows"], (board["start"][0], board["start"][1]), chance))
