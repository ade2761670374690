"""Builds the program once, and packs it into target/dist. Run it through .ci/package."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from gzip import compress
from pathlib import Path

from notices import notices

DIST, WORK = Path("target/dist").resolve(), Path("target/package").resolve()
MANIFEST = tomllib.loads(Path("Cargo.toml").read_text(encoding="utf-8"))["package"]
REPOSITORY = os.environ.get("PUZZLEBOX_REPOSITORY")
PROGRAM = "puzzlebox.exe" if sys.platform == "win32" else "puzzlebox"
LICENCES = ["LICENSE", "THIRD-PARTY-NOTICES.txt"]
# Each shell, its file of completions, and the folder under /usr/share in which Debian looks for that.
COMPLETIONS = [
    ("bash", "puzzlebox", "bash-completion/completions"),
    ("zsh", "_puzzlebox", "zsh/vendor-completions"),
    ("fish", "puzzlebox.fish", "fish/vendor_completions.d"),
    ("powershell", "puzzlebox.ps1", None),
]


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def build_wheel(target: str) -> Path:
    """On Linux, zig links against glibc 2.17, and maturin refuses a program that needs a later one."""
    project = Path(__file__).with_name("pyproject.toml").read_text(encoding="utf-8")
    write(WORK / "pyproject.toml", project + (f'urls.Repository = "{REPOSITORY}"\n' if REPOSITORY else ""))
    write(WORK / "LICENSE", Path("LICENSE").read_bytes())
    write(WORK / "THIRD-PARTY-NOTICES.txt", notices(target))
    command = ["maturin", "build", "--release", "--locked", "--target", target, "--out", str(DIST)]
    if sys.platform == "linux":
        command += ["--zig", "--compatibility", "manylinux2014"]
    if sys.platform == "win32":
        # Otherwise a player would need Microsoft's C runtime.
        os.environ["RUSTFLAGS"] = "-C target-feature=+crt-static"
    subprocess.run(command, cwd=WORK, check=True)
    return next(DIST.glob("*.whl"))


def build_archive(wheel: Path, target: str) -> Path:
    """Packs the wheel's program with its documents, and returns the folder that was packed."""
    folder = WORK / f"puzzlebox-{MANIFEST['version']}-{target}"
    with zipfile.ZipFile(wheel) as packed:
        write(folder / PROGRAM, packed.read(f"puzzlebox-{MANIFEST['version']}.data/scripts/{PROGRAM}"))
    (folder / PROGRAM).chmod(0o755)
    for document in [Path("README.md"), Path("config.example.toml"), *(WORK / name for name in LICENCES)]:
        write(folder / document.name, document.read_bytes())
    environment = {**os.environ, "PUZZLEBOX_HOME": str(WORK / "home"), "LANGUAGE": "en"}
    outputs = {"puzzlebox.1": ["man"]} | {f"completions/{name}": ["completions", sh] for sh, name, _ in COMPLETIONS}
    for name, arguments in outputs.items():
        write(folder / name, subprocess.check_output([str(folder / PROGRAM), *arguments], env=environment))
    shutil.make_archive(str(DIST / folder.name), "zip" if sys.platform == "win32" else "gztar", WORK, folder.name)
    return folder


def build_deb(folder: Path) -> None:
    root = WORK / "deb"
    share = root / "usr/share"
    write(root / "usr/bin/puzzlebox", (folder / PROGRAM).read_bytes())
    (root / "usr/bin/puzzlebox").chmod(0o755)
    write(share / "man/man1/puzzlebox.1.gz", compress((folder / "puzzlebox.1").read_bytes(), mtime=0))
    write(share / "doc/puzzlebox/copyright", b"\n".join((folder / name).read_bytes() for name in LICENCES))
    for _, name, place in COMPLETIONS:
        if place:
            write(share / place / name, (folder / "completions" / name).read_bytes())
    control = {
        "Package": "puzzlebox",
        "Version": MANIFEST["version"],
        "Architecture": subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        "Maintainer": "The puzzlebox authors",
        "Installed-Size": sum(file.stat().st_size for file in root.rglob("*")) // 1024,
        "Depends": "libc6 (>= 2.17)",
        "Section": "games",
        "Priority": "optional",
        "Homepage": REPOSITORY,
        "Description": MANIFEST["description"],
    }
    write(root / "DEBIAN/control", "".join(f"{key}: {value}\n" for key, value in control.items() if value))
    # Older systems cannot read zstd, which is Ubuntu's default.
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(root), str(DIST)], check=True)


def write_binstall_manifest() -> None:
    """Cargo.toml names no repository, and `cargo binstall --manifest-path` needs one that does."""
    source = Path("Cargo.toml").read_text(encoding="utf-8")
    metadata = source[source.index("[package.metadata.binstall]") : source.index("[dependencies]")]
    package = f'[package]\nname = "puzzlebox"\nversion = "{MANIFEST["version"]}"\n'
    repository = f'repository = "{REPOSITORY}"\n' if REPOSITORY else ""
    program = '[[bin]]\nname = "puzzlebox"\npath = "src/main.rs"\n'
    write(DIST / "binstall.toml", f"{package}{repository}\n{metadata}{program}")


def main() -> None:
    tag = os.environ.get("PUZZLEBOX_TAG")
    if tag and tag != f"v{MANIFEST['version']}":
        sys.exit(f"The tag is {tag}, but the version in Cargo.toml is {MANIFEST['version']}.")
    os.umask(0o022)
    for folder in DIST, WORK:
        shutil.rmtree(folder, ignore_errors=True)
    target = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    folder = build_archive(build_wheel(target), target)
    if sys.platform == "linux":
        build_deb(folder)
    write_binstall_manifest()
    sums = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in sorted(DIST.iterdir())]
    write(DIST / "SHA256SUMS", "".join(sums))


if __name__ == "__main__":
    main()
