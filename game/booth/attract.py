"""What the booth shows when nobody plays: one poster after another, for ever."""

import random
from collections.abc import Callable
from itertools import cycle

from game.booth.acts import ChainScene, DiceScene, FightScene
from game.booth.posters import BestScene, LogoScene, Poster, Stand
from game.booth.scores import Score
from game.scenes.base import Context


class Attract:
    def __init__(
        self, context: Context, stand: Stand, chance: random.Random, ranked: Callable[[], list[Score]]
    ) -> None:
        """The first `poster` is left for the caller to put up."""
        self._context = context
        self._posters: cycle[Callable[[], Poster]] = cycle(
            (
                lambda: LogoScene(context, stand),
                lambda: DiceScene(context, stand, chance),
                lambda: FightScene(context, stand, chance),
                lambda: ChainScene(context, stand, chance),
                lambda: BestScene(context, stand, ranked()),
            )
        )
        self.poster = next(self._posters)()

    def update(self) -> bool:
        """Says whether the picture changed."""
        if over := not self.poster.timeline.busy:
            self.poster = next(self._posters)()
            self._context.stack.reset(self.poster)
        return over
