"""What both screens for choosing a captain share: the choice follows the focus."""

from game.content.cast import Captain
from game.content.level import Level
from game.scenes.base import Context, Scene
from game.scenes.overlays.offers import Offer
from game.scenes.session import Host
from game.text.catalogue import tr
from game.ui import Action, Key
from game.ui.layout import SCREEN, Node, inset
from game.ui.widgets import Button

PAGE = inset(SCREEN, 32, 16)


class CaptainChoiceScene(Scene):
    music = "title"
    language_offer: Offer | None = None
    """A booth has no settings, so its visitors switch here."""

    def __init__(self, context: Context, host: Host, level: Level, offer: Offer | None = None) -> None:
        super().__init__(context)
        self._host, self._level, self._offer = host, level, offer
        self._captains: dict[Key, Captain] = {("captain", captain.id): captain for captain in level.roster}
        self._chosen = level.roster[0]

    def default_focus(self) -> Key:
        return "captain", self._chosen.id

    def on_focus(self, key: Key) -> None:
        self._chosen = self._captains.get(key, self._chosen)

    def _back_button(self) -> Node:
        return Button("back", tr("Back"), self._host.go_home, "quiet", min_width=170, hotkey=Action.BACK)

    def _offer_button(self, icon: str | None = None, min_width: float = 0) -> Node | None:
        if not (offer := self._offer):
            return None
        return Button(
            offer.key, offer.label, offer.on_press, icon=icon, min_width=min_width, hotkey=Action.ALT
        )
