"""The time from launch to the title, against importing the dependencies."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.saves.store import Store
from game.saves.voyages import snapshot
from tools.benchmarks import voyages

_LAUNCHES = 7
_IMPORTS = (
    "import os, pygame, pymunk, numpy, platformdirs, filelock; from pydantic import BaseModel; os._exit(0)"
)
_UNTIL_FRAME = """
import os
from game.cli import main
from game.ui.window import Window
Window.show = lambda window, surface: os._exit(0)
main()
"""


def _children_time() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _ms(clock: Callable[[], float], bytecode: str, *arguments: str) -> float:
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    start = clock()
    subprocess.run([sys.executable, "-c", *arguments], check=True, capture_output=True, env=environment)
    return 1000 * (clock() - start)


def measure(language: str, *, cpu: bool) -> dict[str, float]:
    """With a voyage to continue. The first launch is not counted: it compiles, as installing would."""
    with TemporaryDirectory() as bytecode, TemporaryDirectory() as folder:
        with closing(Store(Path(folder))) as store:
            store.voyage.save(snapshot(voyages.LEVEL, voyages.port()))
        clock, options = _children_time if cpu else time.monotonic, ("--data-dir", folder, "--lang", language)
        scripts = _IMPORTS, _UNTIL_FRAME
        rounds = [
            [_ms(clock, bytecode, script, *options) for script in scripts] for _ in range(1 + _LAUNCHES)
        ]
    medians = map(statistics.median, zip(*rounds[1:], strict=True))
    return dict(zip(("imports_ms", "title_ms"), medians, strict=True))
