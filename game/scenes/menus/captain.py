"""Choosing a captain. A short roster is three big cards and one press."""

from functools import partial

from game.content.cast import Captain
from game.content.level import Level
from game.scenes.base import Context, Scene
from game.scenes.menus import dossier
from game.scenes.menus.choosing import ChoosingScene
from game.scenes.menus.roster import RosterScene
from game.scenes.menus.vista import draw_sky
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.stats import draw_stats
from game.scenes.session import Host
from game.ui import Action, Canvas, Rect, theme, widgets
from game.ui.layout import columns, inset

_MOST_CARDS = 3
_CARD, _GAP = 392, 20


def choose_captain(context: Context, host: Host, level: Level, offer: Offer | None = None) -> Scene:
    """Its back button calls `host.go_home`. An `offer` stands beside that."""
    simple = len(level.roster) <= _MOST_CARDS and not any(captain.built for captain in level.roster)
    return (CardsScene if simple else RosterScene)(context, host, level, offer)


class CardsScene(ChoosingScene):
    def draw(self, canvas: Canvas) -> None:
        count = len(self._captains)
        width = count * (_CARD + _GAP) - _GAP
        cards = columns((640 - width / 2, 84, width, 548), count, _GAP)
        lit = [
            canvas.control(key, card, partial(self._embark, captain), radius=14).lit
            for (key, captain), card in zip(self._captains.items(), cards, strict=True)
        ]
        canvas.backdrop((self, lit), partial(self._draw_cards, cards, lit))
        widgets.button(
            canvas, "back", (32, 650, 170, 54), "Back", self._host.go_home, "quiet", hotkey=Action.BACK
        )
        if offer := self._offer:
            box = 444, 650, _CARD, 54
            widgets.button(
                canvas, offer.key, box, offer.label, offer.on_press, icon="swords", hotkey=Action.ALT
            )
        label, embark = f"Sail as {self._chosen.name}", partial(self._embark, self._chosen)
        widgets.button(canvas, "embark", (856, 650, _CARD, 54), label, embark, "brass")

    def _draw_cards(self, cards: list[Rect], lit: list[bool], canvas: Canvas) -> None:
        draw_sky(canvas)
        canvas.text("Choose your captain", (32, 14, 1216, 58), theme.TITLE, align="centre")
        for each in zip(self._captains.values(), cards, lit, strict=True):
            self._draw_card(canvas, *each)

    def _draw_card(self, canvas: Canvas, captain: Captain, card: Rect, lit: bool) -> None:
        level = self._level
        canvas.box(card, theme.CREAM, theme.BRASS if lit else None, radius=14, line=5)
        x, y, width, _ = inset(card, 20, 16)
        canvas.picture(captain.art, inset((card.centerx - 96, y - 4, 192, 192), 0 if lit else 5))
        canvas.text(captain.name, (x, y + 188, width, 42), theme.HEADING.sized(30), theme.INK, "centre")
        canvas.text(captain.text, (x, y + 228, width, 48), theme.SMALL_FLAVOUR, theme.SLATE, "centre")
        draw_stats(canvas, (x + 64, y + 280, width - 128, 87), captain.stats)
        dossier.draw_rule(canvas, (x, y + 376, width, 72), captain, level)
        dossier.draw_trick(canvas, (x, y + 452, width, 72), level.perks[captain.trick], level)

    def _embark(self, captain: Captain) -> None:
        self._host.embark(self._level, captain.id)
