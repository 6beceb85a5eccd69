"""What one redraw of each screen costs when the toolkit has kept nothing."""

import sys
import time

from game.ui.render import sprites
from tools.benchmarks import scenes


def _forget_everything() -> None:
    sprites.SpriteCache.__init__(sprites.sprite, sprites.BUDGET_BYTES)
    for name, module in list(sys.modules.items()):
        if name.startswith("game.ui."):
            for kept in vars(module).values():
                if hasattr(kept, "cache_clear"):
                    kept.cache_clear()


def _redraw_ms(put_up: scenes.PutUp) -> float:
    app = put_up()
    app.draw_on(app.canvas.surface.copy())  # A new canvas has no backdrop.
    _forget_everything()
    start = time.perf_counter()
    app.paint()
    return 1000 * (time.perf_counter() - start)


def measure() -> dict[str, float]:
    return {name: _redraw_ms(put_up) for name, put_up in (scenes.with_dice() | scenes.without_dice()).items()}
