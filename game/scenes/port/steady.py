"""The sector's screens are busy but mostly still, so each keeps its steady part with the sky."""

from game.scenes.voyage import VoyageScene
from game.ui import Canvas


class SteadyScene(VoyageScene):
    def draw_steady(self, canvas: Canvas) -> None:
        """What changes only with the view and `steady_facts`. `draw_scene` draws over it."""
        raise NotImplementedError

    def steady_facts(self) -> object:
        return None

    def draw_sky(self, canvas: Canvas) -> None:
        canvas.backdrop((self, self.view, self.steady_facts()), self._draw_backdrop)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_sky(canvas)
        self.draw_steady(canvas)
