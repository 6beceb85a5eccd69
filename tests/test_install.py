"""Where the game may be installed, and with which versions."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import font_fjallaone
import font_source_sans_pro
import pytest

from tools.lower_bounds import ROOT, pins


@pytest.mark.parametrize("playing", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_it_starts_saves_and_plays_under_any_folder_name(tmp_path, playing):
    """`tools/lower_bounds.py` plays from such a folder on every run of the checks."""
    folder = tmp_path / "Games [2026] {0} 100% #1 игры 游戏"
    fonts = (*font_fjallaone.__path__, *font_source_sans_pro.__path__)
    for part in (*(ROOT / name for name in ("game", "assets", "levels")), *map(Path, fonts)):
        shutil.copytree(part, folder / part.name)
    environment = os.environ | {"PYTHONPATH": str(folder)}
    launch = ROOT / "tools" / "first_launch.py", folder / "data [1]"
    for command in [launch, *[("-m", "game", "selftest", "--level", "short")] * playing]:
        done = subprocess.run([sys.executable, *command], cwd=folder, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr
    assert (folder / "data [1]" / "voyage.json").exists()


def test_every_dependency_has_a_lower_bound_to_pin():
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert len(pins(dependencies)) == len(dependencies)
    assert pins(["pydantic<3,>=2.7"]) == ["pydantic==2.7"]
    with pytest.raises(ValueError, match="segno has no lower bound"):
        pins(["segno<2"])
