"""Installs the game with the oldest version of each dependency that it allows, then plays and saves."""

import os
import subprocess
import sys
import tempfile
import tomllib
import venv
from collections.abc import Iterable
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent


def pins(dependencies: Iterable[str]) -> list[str]:
    pinned = []
    for requirement in map(Requirement, dependencies):
        bounds = [bound.version for bound in requirement.specifier if bound.operator in (">=", "==", "~=")]
        if not bounds:
            raise ValueError(f"{requirement.name} has no lower bound in pyproject.toml.")
        marker = f"; {requirement.marker}" if requirement.marker else ""
        pinned.append(f"{requirement.name}=={bounds[0]}{marker}")
    return pinned


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    oldest, pinned = project["requires-python"].removeprefix(">="), pins(project["dependencies"])
    if oldest != f"{sys.version_info.major}.{sys.version_info.minor}":
        print(f"Lower bounds not tried: they have wheels for Python {oldest}, and this is a later one.")
        return
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    with tempfile.TemporaryDirectory(prefix="starhawker-oldest-") as scratch:
        folder = Path(scratch, "Games [2026] {0} 100% #1 игры 游戏")
        venv.create(folder, symlinks=os.name != "nt")
        python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        pip = sys.executable, "-m", "pip", "--python", python, "--disable-pip-version-check"
        for doing, command in (
            ("install", (*pip, "install", "--quiet", "--no-compile", ROOT, *pinned)),
            ("start and save", (python, ROOT / "tools" / "first_launch.py", folder / "data")),
            ("play", (python, "-m", "game", "--data-dir", folder / "data", "selftest", "--level", "short")),
        ):
            if subprocess.run([str(part) for part in command], cwd=scratch, env=environment).returncode:
                sys.exit(f"The lower bounds do not {doing}: {' '.join(pinned)}")
    print(f"The lower bounds start, save and play: {' '.join(pinned)}")


if __name__ == "__main__":
    main()
