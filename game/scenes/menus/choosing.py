"""What both screens for choosing a captain share: the choice follows the focus."""

from game.content.cast import Captain
from game.content.level import Level
from game.scenes.base import Context, Scene
from game.scenes.overlays.offers import Offer
from game.scenes.session import Host
from game.ui import Key


class ChoosingScene(Scene):
    music = "title"

    def __init__(self, context: Context, host: Host, level: Level, offer: Offer | None = None) -> None:
        super().__init__(context)
        self._host, self._level, self._offer = host, level, offer
        self._captains: dict[Key, Captain] = {("captain", captain.id): captain for captain in level.roster}
        self._chosen = level.roster[0]

    def default_focus(self) -> Key:
        return "captain", self._chosen.id

    def on_focus(self, key: Key) -> None:
        self._chosen = self._captains.get(key, self._chosen)
