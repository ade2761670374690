"""Gathers the licence notices of the crates that are linked into the program."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

NOTICE_FILE = re.compile(r"licen[cs]e|unlicense|copying|copyright|notice", re.IGNORECASE)
RULE = "\n\n" + "=" * 80 + "\n"
OPENING = """\
puzzlebox contains Rust's standard library (MIT OR Apache-2.0, copyright The Rust Project Developers) and the
crates below, unchanged. The source of each is published under its name and version, and `cargo vendor`, in the
source of puzzlebox, fetches it. The notices that the crates carry follow the list.
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def notices_in(folder: Path) -> list[str]:
    named = [path for path in folder.iterdir() if NOTICE_FILE.match(path.name)]
    files = [file for path in named for file in (path.rglob("*") if path.is_dir() else [path]) if file.is_file()]
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in sorted(files)]


def notices(target: str) -> str:
    """Lists the crates, and then gives each text once, under the crates that carry it."""
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()[1:]}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    crates = {f"{crate['name']} v{crate['version']}": crate for crate in metadata["packages"]}
    listed, carriers = [], defaultdict(list)
    for name in sorted(linked):
        crate = crates[name]
        texts = notices_in(Path(crate["manifest_path"]).parent)
        # A crate without a notice of its own is credited by its authors.
        authors = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        listed.append(f"{name}: {crate['license'] or 'see its notice'}" + ("" if texts else f", by {authors}"))
        for text in texts:
            carriers[text].append(name)
    sections = [", ".join(names) + "\n\n" + text for text, names in carriers.items()]
    return RULE.join([OPENING + "\n" + "\n".join(listed), *sections]) + "\n"
