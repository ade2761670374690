"""Measures the figures in docs/performance.md, each beside its peer in the same run.

Usage: bench.py shell | waits | scale | minesweeper | guessing | hit-and-blow | connect-four PONS_FOLDER
       | replies | book | coach | puzzles | training | importing | network | strength
"""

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
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import bitbully
import ms_toollib

from relay import relay
from replays import write_expert_replays
from terminal import LEFT, PUZZLEBOX, RIGHT, ROOT, Terminal, environment


class Run(NamedTuple):
    output: str
    cpu: float
    seconds: float
    megabytes: float


def run(command: str, home: str, text: str = "") -> Run:
    words = [PUZZLEBOX if word == "puzzlebox" else word for word in command.split()]
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write(text)
        source.seek(0)
        start = time.perf_counter()
        # The peak that wait4 reports would include this interpreter, which the child began as.
        timed = ["time", "--format=%M", *words]
        process = subprocess.Popen(timed, stdin=source, stdout=sink, stderr=subprocess.PIPE, env=environment(home))
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        assert process.stderr and status == 0, command
        sink.seek(0)
        return Run(sink.read(), usage.ru_utime + usage.ru_stime, seconds, int(process.stderr.read()) / 1024)


def cpu(work: Callable[..., object], cases: list[tuple[object, ...]]) -> float:
    start = time.process_time()
    for case in cases:
        work(*case)
    return time.process_time() - start


def first_frame(command: list[str], text: str, home: str) -> float:
    with Terminal(command, home) as terminal:
        terminal.read_until(text)
        return time.perf_counter() - terminal.started


def cpu_to_start(command: list[str], home: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for _ in range(40):
        first_frame(command, "help", home)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def key_to_screen(terminal: Terminal, key: str) -> float:
    start = time.perf_counter()
    terminal.send(key)
    terminal.read(1)
    seconds = time.perf_counter() - start
    terminal.drain(0.02)
    return seconds


def work_after(terminal: Terminal, keys: str, text: str) -> str:
    """How soon `text` shows after `keys`, and how long and how hard the program then works."""

    def cpu_so_far() -> float:
        fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    start, cpu_before = time.perf_counter(), cpu_so_far()
    terminal.send(keys)
    terminal.read_until(text)
    shown = last_busy = time.perf_counter()
    while time.perf_counter() < last_busy + 0.5:
        used = cpu_so_far()
        time.sleep(0.05)
        terminal.drain(0)
        last_busy = time.perf_counter() if cpu_so_far() > used + 0.015 else last_busy
    used = cpu_so_far() - cpu_before
    return f"shown in {shown - start:.2f} s, idle after {last_busy - start:.1f} s, {used:.1f} s of CPU"


def waits(home: str) -> None:
    Path(home, "config.toml").write_text("[ui]\nanimation = false\n")

    def measure(what: str, arguments: str, *steps: tuple[str, str, str]) -> None:
        with Terminal([PUZZLEBOX, *arguments.split()], home) as terminal:
            terminal.drain(0.3)
            for name, keys, text in steps:
                print(f"{what}, {name}: {work_after(terminal, keys, text)}")

    for size, moves in [("8 7", "4554"), ("9 7", "4554"), ("10 10", "4554"), ("8 7", "455445543663")]:
        width, height = size.split()
        measure(
            f"{width}x{height} after {moves}",
            f"c4 study {moves} --width {width} --height {height}",
            ("analysis", "a", "*"),
        )
    guesses = "01234\r56789\r10567\r89012\r78901\r90817\r"
    five_digits = "hb --length 5 --max-guesses 7 --secret 90817"
    measure("five digits", five_digits, ("result", guesses, "again"), ("review", "r", "secrets"))
    lost = "c4 --width 9 --height 7 --opponent hard --seed 1"
    measure("9x7", lost, ("game and result", "5519283746" * 3, "again"), ("review", "r", "column"))

    large = "--width 100 --height 100 --mines 2000 --seed 1"
    rows = json.loads(run(f"puzzlebox mines generate {large} --json", home).output)["rows"]
    with Terminal([PUZZLEBOX, "mines", *large.split()], home) as terminal:
        terminal.drain(0.3)
        terminal.send(" " + "h" * 99 + "k" * 99)
        for row in rows[:90]:
            terminal.send("".join(" l" if cell == "." else "l" for cell in row) + "h" * 99 + "j")
            terminal.drain(0.02)
        print("100x100, result:", work_after(terminal, "l" * rows[90].index("*") + " ", "again"))
        print("100x100, review:", work_after(terminal, "r", "Blunder"))


def shell(home: str) -> None:
    expert = [PUZZLEBOX, "mines", "--preset", "expert"]
    for what, text in [("its first text", "Minesweeper"), ("all of it", "help")]:
        pairs = [(first_frame(expert, text, home), first_frame(["nbmines"], "Mines", home)) for _ in range(101)]
        ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
        print(f"first frame, to {what}: {ours * 1000:.1f} ms, {ours / theirs:.1f} of nbmines")
    ratio = statistics.median(cpu_to_start([PUZZLEBOX], home) / cpu_to_start(expert, home) for _ in range(5))
    print(f"the menu's first frame: {ratio:.2f} of a board's CPU time")
    with Terminal(expert, home) as terminal:
        terminal.drain(0.3)
        sizes = []
        for key in [LEFT, RIGHT] * 10:
            terminal.send(key)
            sizes.append(len(terminal.drain(0.1)))
    print(f"cursor move: at most {max(sizes)} bytes")
    for size in [(80, 24), (200, 60)]:
        with Terminal(expert, home, size) as ours_open, Terminal(["nbmines"], home, size) as theirs_open:
            both = [ours_open, theirs_open]
            for terminal in both:
                terminal.drain(0.3)
                terminal.send("lll")
                terminal.drain()
            delays = [[key_to_screen(terminal, key) for terminal in both] for key in "hl" * 100]
        ours, theirs = (statistics.median(times) for times in zip(*delays, strict=True))
        print(f"key to screen at {size}: {ours * 1000:.2f} ms, {ours / theirs:.1f} of nbmines")
    with Terminal([PUZZLEBOX], home) as terminal:

        def status(key: str) -> list[int]:
            files = Path(f"/proc/{terminal.process.pid}/task").glob("*/status")
            return [int(value) for file in files for value in re.findall(rf"(?m)^{key}:\s+(\d+)", file.read_text())]

        terminal.drain(0.5)
        before = sum(status("voluntary_ctxt_switches"))
        time.sleep(5)
        wake_ups = sum(status("voluntary_ctxt_switches")) - before
        print(f"idle menu: {wake_ups} wake-ups in 5 s, {status('VmRSS')[0] / 1024:.1f} MB")


def finish_a_game(home: str) -> float:
    with Terminal([PUZZLEBOX, "hb", "--secret", "3689"], home) as terminal:
        terminal.read_until("help")
        start = time.perf_counter()
        terminal.send("3689\r")
        terminal.read_until("Cracked")
        return time.perf_counter() - start


def scale(home: str) -> None:
    finish_a_game(home)
    record = json.loads(next(Path(home).glob("records/*/*.json")).read_text())
    record["result"]["ranked"] = True
    for number in range(100_000):
        record.update(id=f"{random.getrandbits(48):012x}", ms=number, variant=f"variant {number % 20}", help=[])
        path = Path(home, "records", record["id"][:2], record["id"] + ".json")
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(record))
    Path(home, "scoreboard.json").unlink()
    rebuilt = run("puzzlebox history", home)
    print(f"{rebuilt.output.count(chr(10))} games, indexed from their records in {rebuilt.seconds:.1f} s")
    os.sync()
    measures: dict[str, Callable[[str], float]] = {
        "first frame": lambda folder: first_frame([PUZZLEBOX], "quit", folder),
        "finishing a game": finish_a_game,
    }
    with tempfile.TemporaryDirectory() as empty:
        for name, measure in measures.items():
            ratio = statistics.median(measure(home) / measure(empty) for _ in range(51))
            print(f"{name}: {ratio:.2f} of the time in a new home")
    scores = run("puzzlebox scores", home)
    print(f"scores: {scores.seconds:.3f} s, {scores.megabytes:.0f} MB")


def hide(rows: list[str], is_open: Callable[[int, int], bool]) -> list[str]:
    """The position in which the chosen cells of a board are open, unless they are mines."""

    def show(x: int, y: int) -> str:
        around = sum(row[max(x - 1, 0) : x + 2].count("*") for row in rows[max(y - 1, 0) : y + 2])
        return str(around) if rows[y][x] == "." and is_open(x, y) else "H"

    return ["".join(show(x, y) for x in range(len(rows[0]))) for y in range(len(rows))]


def minesweeper(home: str) -> None:
    def deal(width: int, height: int, mines: int, options: str) -> Run:
        return run(f"puzzlebox mines generate --width {width} --height {height} --mines {mines} {options}", home)

    for width, height, mines, count in [(30, 16, 99, 1000), (30, 16, 170, 100), (100, 100, 2000, 20)]:
        ours = deal(width, height, mines, f"--count {count}").cpu
        theirs = run(f"sgt-mines --generate {count} {width}x{height}n{mines}#1", home).cpu
        print(f"dealing {width}x{height}/{mines}: {ours / count * 1000:.2f} ms, {ours / theirs:.3f} of Tatham's")
    print(f"dealing 255x255/13005: {deal(255, 255, 13005, '--count 20').cpu / 20 * 1000:.0f} ms")

    # Play spreads from a corner, so each position has a ragged quarter circle open.
    chance, positions = random.Random(1), []
    for line in deal(30, 16, 99, "--deal classic --count 200 --seed 1 --json").output.splitlines():
        reach = chance.uniform(4, 28)
        edge = {(x, y) for x in range(30) for y in range(16) if abs(complex(x, y)) < reach + chance.uniform(0, 2)}
        positions.append(hide(json.loads(line)["rows"], lambda x, y: (x, y) in edge))  # noqa: B023
    ours = run(
        "puzzlebox mines analyze --json", home, "".join("30x16x99\n" + "\n".join(p) + "\n" for p in positions)
    ).cpu
    views = [[[10 if cell == "H" else int(cell) for cell in row] for row in rows] for rows in positions]
    theirs = cpu(ms_toollib.cal_probability_onboard, [(view, 99) for view in views])
    print(f"expert odds: {ours / len(views) * 1000:.2f} ms, {ours / theirs:.3f} of ms_toollib")

    hard = []
    for side, density, share in [(s, d, o) for s in (40, 100, 255) for d in (0.2, 0.35) for o in (0.05, 0.15, 0.3)]:
        mines = int(side * side * density)
        board = json.loads(deal(side, side, mines, "--deal classic --seed 1 --json").output)["rows"]
        rows = hide(board, lambda x, y: chance.random() < share)  # noqa: B023
        hard.append(run("puzzlebox mines analyze --json", home, f"{side}x{side}x{mines}\n" + "\n".join(rows)))
    print(f"scattered numbers: at most {max(r.seconds for r in hard):.2f} s, {max(r.megabytes for r in hard):.0f} MB")


def guessing(home: str) -> None:
    classic = [("beginner", "classic", 100_000), ("intermediate", "classic", 100_000), ("expert", "classic", 400_000)]
    for preset, deal, games in [*classic, ("expert", "opening", 50_000)]:
        played = run(f"puzzlebox mines autoplay --preset {preset} --deal {deal} --games {games} --seed 2027", home)
        print(f"{preset}, {deal}: {played.output.strip()} {played.cpu / games * 1000:.2f} ms a game")


def hit_and_blow(home: str) -> None:
    chance, runs = random.Random(1), []
    for length, symbols, repeats in [(4, 10, 0), (4, 10, 1), (5, 10, 0), (5, 8, 1), (6, 10, 1), (7, 8, 1), (10, 10, 0)]:
        digits = "0123456789" if symbols == 10 else "123456789"[:symbols]
        for turns in [0, 1, 2, 3, 4] * 3:
            codes = [chance.choices(digits, k=length) if repeats else chance.sample(digits, length) for _ in range(5)]
            command = f"puzzlebox hb solve --length {length} --symbols {symbols} --repeats={bool(repeats)}"
            for guess in codes[1 : turns + 1]:
                hits = sum(a == b for a, b in zip(codes[0], guess, strict=True))
                shared = sum(min(codes[0].count(digit), guess.count(digit)) for digit in digits)
                command += f" {''.join(guess)}={hits},{shared - hits}"
            runs.append(run(command, home))
    print(f"{len(runs)} hints: at most {max(r.seconds for r in runs):.2f} s, {max(r.megabytes for r in runs):.0f} MB")


def connect_four(home: str, folder: str) -> None:
    for name, count in [("Test_L1_R1", 1000), ("Test_L2_R2", 1000), ("Test_L1_R2", 50), ("Test_L1_R3", 5)]:
        lines = Path(folder, name).read_text().splitlines()[:count]
        ours = run("puzzlebox c4 solve --no-book --threads 1", home, "\n".join(lines) + "\n")
        assert ours.output.splitlines() == lines, "a wrong score"
        boards = [(bitbully.Board([int(column) - 1 for column in line.split()[0]]),) for line in lines]
        drivers = [getattr(bitbully.BitBully(opening_book=None), driver) for driver in ("mtdf", "null_window")]
        theirs = min(cpu(driver, list(boards)) for driver in drivers)
        print(f"{name}, first {count}: {ours.cpu:.2f} s, {ours.cpu / theirs:.2f} of BitBully, {ours.megabytes:.0f} MB")


def replies(home: str) -> None:
    """Times Perfect's replies, and checks each against BitBully."""
    judge, chance, waits = bitbully.BitBully(opening_book="12-ply-dist"), random.Random(1), []
    command, pipe = [PUZZLEBOX, "c4", "move", "--opponent", "perfect", "--seed", "1"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment(home)) as engine:
        assert engine.stdin and engine.stdout
        for game in range(400):
            moves: list[int] = []
            while not (board := bitbully.Board(moves)).is_game_over():
                scores = judge.score_all_moves(board)
                best = [column for column in scores if scores[column] == max(scores.values())]
                if len(moves) % 2 == game % 2:
                    moves.append(chance.choice(list(scores) if chance.random() < 0.25 else best))
                    continue
                start = time.perf_counter()
                print("".join(str(column + 1) for column in moves), file=engine.stdin, flush=True)
                moves.append(int(engine.stdout.readline().split()[-1]) - 1)
                waits.append(time.perf_counter() - start)
                assert moves[-1] in best, moves
    print(f"{len(waits)} replies in 400 games, all top-scoring; the slowest took {max(waits):.2f} s")


def book(_: str) -> None:
    """Compares every entry of the opening book with BitBully's score."""
    judge, data = (
        bitbully.BitBully(opening_book="12-ply-dist"),
        (ROOT / "assets/engines/connect-four.book").read_bytes(),
    )
    wrong = 0
    for start in range(0, len(data), 5):
        key, score = divmod(int.from_bytes(data[start : start + 5], "big"), 64)
        columns: list[list[int]] = [[] for _ in range(7)]
        for column in columns:
            while key % 3:
                column.insert(0, 3 - key % 3)
                key //= 3
            key //= 3
        board = bitbully.Board([column + [0] * (6 - len(column)) for column in columns])
        wrong += judge.mtdf(board) != score - 32
    print(f"{len(data) // 5} entries, {wrong} wrong")


def early_connect_four_positions(count: int) -> list[str]:
    """Up to 16 discs of play that errs one time in five."""
    judge, chance, found = bitbully.BitBully(opening_book="12-ply-dist"), random.Random(1), list[str]()
    while len(found) < count:
        moves: list[int] = []
        length = chance.randint(0, 16)
        while not (board := bitbully.Board(moves)).is_game_over() and len(moves) < length:
            scores = judge.score_all_moves(board)
            best = [column for column in scores if scores[column] == max(scores.values())]
            moves.append(chance.choice(list(scores) if chance.random() < 0.2 else best))
        if not board.is_game_over():
            found.append("".join(str(column + 1) for column in moves))
    return found


def coach(home: str) -> None:
    chance, hints, odds = random.Random(1), [], []
    for line in run("puzzlebox mines generate --preset expert --count 200 --seed 1 --json", home).output.splitlines():
        reach = chance.uniform(4, 28)
        rows = hide(json.loads(line)["rows"], lambda x, y: abs(complex(x, y)) < reach)  # noqa: B023
        position = "30x16x99\n" + "\n".join(rows) + "\n"
        hints.append(run("puzzlebox mines hint --json", home, position).cpu)
        odds.append(run("puzzlebox mines analyze --json", home, position).cpu)
    ratio = sum(hints) / sum(odds)
    print(f"expert hints: median {statistics.median(hints) * 1000:.1f} ms, slowest {max(hints) * 1000:.1f} ms", end="")
    print(f", {ratio:.2f} of the odds")

    for logic in ("basic", "pairs", "chains"):
        deals = [
            run(f"puzzlebox mines generate --preset {preset} --logic {logic} --seed {seed}", home).seconds
            for preset in ("beginner", "intermediate", "expert")
            for seed in range(50)
        ]
        print(f"--logic {logic}: the slowest of {len(deals)} boards took {max(deals):.3f} s")

    positions = early_connect_four_positions(100)
    whole = sorted(run("puzzlebox c4 hint", home, moves + "\n").seconds for moves in positions)
    scores = sorted(run("puzzlebox c4 solve --analyze", home, moves + "\n").seconds for moves in positions)
    print(f"early Connect Four hints: nine in ten within {whole[90]:.2f} s, the slowest {whole[-1]:.2f} s", end="")
    print(f", {sum(whole) / sum(scores):.2f} of scoring every column")


def puzzles(home: str) -> None:
    for line in run("puzzlebox progress --json", home).output.splitlines():
        game, times = json.loads(line)["game"], {}
        for topic in json.loads(line)["topics"]:
            command = f"puzzlebox puzzles {game} --topic {topic} --json --seed"
            times[topic] = [run(f"{command} {seed}", home).seconds for seed in range(50)]
        slowest = max(times, key=lambda topic: statistics.mean(times[topic]))
        print(f"{game}: slowest topic {slowest}, {statistics.mean(times[slowest]) * 1000:.0f} ms a puzzle", end="")
        print(f"; the slowest puzzle of any took {max(map(max, times.values())) * 1000:.0f} ms")


def fill_with_training(home: str, count: int) -> None:
    """`count` examined games with two expert-sized mistakes each, and `count` attempts of which half failed."""
    finish_a_game(home)
    record = json.loads(next(Path(home).glob("records/*/*.json")).read_text())
    record["result"]["ranked"], record["help"] = True, []
    made = json.loads(run("puzzlebox puzzles mines --topic 1-2 --seed 1 --json", home).output)
    head = {key: made.pop(key) for key in ("id", "game", "topic", "rating")}
    made["rows"] = ["H" * 30] * 16

    def fresh() -> str:
        return f"{random.getrandbits(48):012x}"

    lines: dict[str, list[object]] = {"attempts": [], "findings": []}
    for number in range(count):
        record.update(id=fresh(), ms=number)
        path = Path(home, "records", record["id"][:2], record["id"] + ".json")
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(record))
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1_700_000_000 + 60 * number))
        mistakes = [{**head, "id": fresh(), "content": made} for _ in range(3)]
        findings = {"id": record["id"], "finished": when, "mistakes": mistakes[1:], "missed": ["1-2"], "figures": {}}
        lines["findings"].append({"version": 1, "game": head["game"], **findings})
        attempt = {"id": fresh(), "at": when, "puzzle": mistakes[0]["id"], "ms": 5000, "rated": True}
        result = {"result": "failed", "failed": mistakes[0]} if number % 2 else {"result": "solved"}
        lines["attempts"].append({"version": 1, **head, **attempt, **result})
    for folder, entries in lines.items():
        for entry in entries:
            name = fresh()
            path = Path(home, folder, name[0], name + ".json")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(entry))
    # A folder that has changed within a minute is listed again, in case more is on its way.
    os.sync()
    time.sleep(60)
    run("puzzlebox progress", home)


def training(empty: str) -> None:
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as home:
            fill_with_training(home, count)
            frames = (
                first_frame([PUZZLEBOX], "quit", home) / first_frame([PUZZLEBOX], "quit", empty) for _ in range(51)
            )
            ratio = statistics.median(frames)
            with Terminal([PUZZLEBOX], home) as terminal:
                terminal.read_until("quit")
                terminal.drain(2)
                start = time.perf_counter()
                terminal.send("kkkkk\r")
                terminal.read_until("practise")
                seconds = time.perf_counter() - start
                peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{terminal.process.pid}/status").read_text())[0]
            print(f"{count} games and attempts: first frame {ratio:.2f} of a new home's; ", end="")
            print(f"Progress opens in {seconds:.2f} s, {int(peak) / 1024:.0f} MB", end="")
            print(f"; train has a puzzle after {first_frame([PUZZLEBOX, 'train'], 'ifficulty', home):.2f} s")


def importing(home: str) -> None:
    def read_and_analyse(path: Path) -> None:
        video = ms_toollib.EvfVideo(str(path))
        video.parse()
        video.analyse()

    folder = Path(home, "replays")
    write_expert_replays(folder, 1000)
    megabytes = sum(path.stat().st_size for path in folder.iterdir()) / 1e6
    ours = run(f"puzzlebox import {folder}", home)
    theirs = cpu(read_and_analyse, [(path,) for path in folder.iterdir()])
    print(f"{megabytes:.0f} MB of replays: {ours.output.strip()}")
    print(f"{ours.seconds:.1f} s, {ours.megabytes:.0f} MB; {ours.cpu / theirs:.2f} of ms_toollib's CPU time")


def network(_: str) -> None:
    """Times a disc from its key to the first frame that has it, on both screens."""
    for delay in (0, 0.2):
        own, other = [], []
        for _game in range(5):
            with ExitStack() as stack:

                def start(*arguments: str) -> Terminal:
                    home = stack.enter_context(tempfile.TemporaryDirectory())  # noqa: B023
                    Path(home, "config.toml").write_text("[ui]\nanimation = false\n")
                    return stack.enter_context(Terminal([PUZZLEBOX, *arguments], home))  # noqa: B023

                host = start("host", "c4", "--listen", "127.0.0.1:0")
                [(port, code)] = re.findall(r"127\.0\.0\.1:(\d+)/([\w-]{19})", host.drain(0.3).decode())
                port = stack.enter_context(relay(int(port), delay)) if delay else port
                sides = [host, start("join", f"127.0.0.1:{port}/{code}")]
                sides[1].read_until("Discs")
                for turn, key in enumerate("123456" * 2):
                    mover, waiter = sides[turn % 2], sides[1 - turn % 2]
                    mover.drain()
                    waiter.drain()
                    start_time = time.perf_counter()
                    mover.send(key)
                    mover.read_until("Waiting")
                    own.append(time.perf_counter() - start_time)
                    waiter.read_until("turn")
                    other.append(time.perf_counter() - start_time)
        mine, theirs = statistics.median(own) * 1000, statistics.median(other) * 1000
        print(f"{delay * 1000:.0f} ms of delay: {mine:.1f} ms to the own screen, {theirs:.1f} ms to the other", end="")
        print(f"; at worst {max(own) * 1000:.1f} and {max(other) * 1000:.1f} ms")


def strength(home: str) -> None:
    """The scores of the computer's levels against each other."""
    for game in ("connect-four", "hit-and-blow"):
        subprocess.run([PUZZLEBOX, game, "self-play"], env=environment(home), check=True)


if __name__ == "__main__":
    every: list[Callable[..., None]] = [
        shell,
        waits,
        scale,
        minesweeper,
        guessing,
        hit_and_blow,
        connect_four,
        replies,
        book,
    ]
    every += [coach, puzzles, training, importing, network, strength]
    chosen = [bench for bench in every if [bench.__name__.replace("_", "-")] == sys.argv[1:2]]
    if not chosen:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        chosen[0](scratch, *sys.argv[2:])
