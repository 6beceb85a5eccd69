"""The time from launch to the title's first frame, against that of importing the dependencies."""

import statistics
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

_LAUNCHES = 7
_IMPORTS = (
    "import os, pygame, pymunk, numpy, platformdirs, filelock; from pydantic import BaseModel; os._exit(0)"
)
_TO_THE_TITLE = """
import os
from game.cli import main
from game.ui.window import Window
Window.show = lambda window, surface: os._exit(0)
main()
"""


def _ms(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", *arguments], check=True, capture_output=True)
    return 1000 * (time.perf_counter() - start)


def measure() -> dict[str, float]:
    with TemporaryDirectory() as folder:
        pairs = [(_ms(_IMPORTS), _ms(_TO_THE_TITLE, "--data-dir", folder)) for _ in range(_LAUNCHES)]
    imports, title = zip(*pairs, strict=True)
    return {"imports_ms": statistics.median(imports), "title_ms": statistics.median(title)}
