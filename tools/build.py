"""Builds a bundle that needs no Python, tests it, and packs it in an archive."""

import argparse
import json
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MOST_MEGABYTES = 60
_RUNS = 20
_PATIENCE = 600


class BuildError(Exception):
    """The bundle could not be made, or is not fit to give to anyone."""


def freeze(folder: Path, *, onefile: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="starhawker-build-") as scratch:
        made = Path(scratch, "made")
        command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", "--distpath", str(made)]
        command += ["--workpath", str(Path(scratch, "work")), "tools/bundle/starhawker.spec"]
        if subprocess.run([*command, "--", "--onefile"] if onefile else command, cwd=ROOT).returncode:
            raise BuildError('PyInstaller failed. It is installed by `pip install -e ".[dev]"`.')
        shutil.move(made / "extras", folder)
        if onefile:
            parts = list(made.iterdir())
        else:
            parts = list(made.glob("*.app")) or list((made / "starhawker").iterdir())
        for part in parts:
            shutil.move(part, folder)


def program_in(folder: Path) -> Path:
    """The one that can print."""
    names = "starhawker-console.exe", "Starhawker.app/Contents/MacOS/starhawker", "starhawker"
    return next(path for name in names if (path := folder / name).exists())


def prove(*program: str | Path) -> None:
    """Runs the bundle's own checks, from another folder and with no Python to be found."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment["LANGUAGE"] = "en"
    with tempfile.TemporaryDirectory(prefix="starhawker-check-") as elsewhere:

        def run(arguments: str) -> str:
            try:
                done = subprocess.run(
                    [*program, "--data-dir", elsewhere, *arguments.split()],
                    cwd=elsewhere,
                    env=environment | dict.fromkeys(("PATH", "TMPDIR"), elsewhere),
                    capture_output=True,
                    encoding="locale",  # On Windows, a pipe is not UTF-8.
                    errors="backslashreplace",
                    timeout=_PATIENCE,
                )
            except subprocess.TimeoutExpired as error:
                raise BuildError(f"The bundle's `{arguments}` never finished.") from error
            if done.returncode:
                reports = (path.read_text("utf-8") for path in Path(elsewhere).glob("*/reports/*.json"))
                told = "".join((done.stdout, done.stderr, *reports))
                raise BuildError(f"The bundle's `{arguments}` failed:\n{told}")
            return done.stdout

        print(run("selftest --lang de"), end="")
        figures = json.loads(run(f"simulate --level short --bot random --runs {_RUNS} --seed 1 --json"))
    if (figures["runs"], figures["errors"]) != (_RUNS, 0):
        raise BuildError(f"The bundle's `simulate` went wrong: {figures}")
    print(f"Simulated {_RUNS} voyages without an error.")


def archive_name(folder: Path) -> str:
    version = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return folder.name.replace("starhawker", f"starhawker-{version}-{SYSTEM}-{machine}")


def pack(folder: Path) -> Path:
    # A zip made here would lose the links and permissions that the other two systems need.
    stem = folder.with_name(archive_name(folder))
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    path = Path(f"{stem}.tar.gz")
    # The highest level takes several times as long, to save a hundredth.
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--onefile", action="store_true", help="one program that unpacks itself each time")
    onefile = parser.parse_args().onefile
    folder = DIST / ("starhawker-onefile" if onefile else "starhawker")
    try:
        DIST.mkdir(exist_ok=True)
        # A failed build must not leave the last one's archive to be taken for its own.
        for suffix in (".zip", ".tar.gz"):
            (DIST / f"{archive_name(folder)}{suffix}").unlink(missing_ok=True)
        if folder.exists():
            shutil.rmtree(folder)
        print(f"Building {folder}", flush=True)
        freeze(folder, onefile=onefile)
        prove(program_in(folder))
        archive = pack(folder)
    except (BuildError, OSError) as error:
        sys.exit(f"build: {error}")
    megabytes = archive.stat().st_size / 1e6
    print(f"{archive}: {megabytes:.1f} MB")
    if megabytes > MOST_MEGABYTES:
        print(f"That is over the {MOST_MEGABYTES} MB that we aim for.", file=sys.stderr)


if __name__ == "__main__":
    main()
