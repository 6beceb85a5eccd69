"""Choosing a captain. A short roster is three big cards and one press."""

from collections.abc import Iterable
from functools import partial

from game.content.cast import Captain
from game.content.level import Level
from game.progress.standing import Standing
from game.scenes.base import Context
from game.scenes.menus.captain_choice import PAGE, CaptainChoiceScene
from game.scenes.menus.captain_model import describe_captain
from game.scenes.menus.captain_parts import plan, talent
from game.scenes.menus.roster import RosterScene
from game.scenes.menus.scenery import draw_sky
from game.scenes.overlays.offers import Offer, language_button
from game.scenes.overlays.stats import stat_rows
from game.scenes.session import Host
from game.text.catalogue import tr
from game.ui import Canvas, Key, Rect, theme
from game.ui.layout import Column, Custom, Fit, Grid, Layers, Node, Padding, Picture, Row, Spacer, Text
from game.ui.widgets import Button

_MOST_CARDS = 3
_GAP, _PADDING = 20, 20
_CARD_WIDTH = (PAGE.w + _GAP) / _MOST_CARDS - _GAP


def choose_captain(
    context: Context, host: Host, level: Level, offer: Offer | None = None, standing: Standing | None = None
) -> CaptainChoiceScene:
    """Its back button calls `host.go_home`. An `offer` stands beside that."""
    simple = len(level.roster) <= _MOST_CARDS and not any(captain.built for captain in level.roster)
    if simple and not (standing and (standing.locked or any(standing.highest.values()))):
        return CardsScene(context, host, level, offer)
    return RosterScene(context, host, level, offer, standing)


class CardsScene(CaptainChoiceScene):
    def draw(self, canvas: Canvas) -> None:
        draw_sky(canvas)
        label, embark = (
            tr("Sail as {captain}", captain=self._chosen.name),
            partial(self._embark, self._chosen),
        )
        buttons = Row(
            self._back_button(),
            language_button(self.language_offer),
            Spacer(),
            self._offer_button("swords", _CARD_WIDTH),
            Fit(Button("embark", label, embark, "brass"), width=_CARD_WIDTH, height=56),
            gap=_GAP,
        )
        cards = self._cards(self.controls.spotlight(canvas.inputs.device))
        heading = Text(tr("Choose your captain"), theme.TITLE, align="centre")
        Column(heading, Row(Spacer(), cards, Spacer(), grow=1), buttons, gap=16).draw(canvas, PAGE)

    def _cards(self, lit: Key) -> Node:
        """Each part of the cards is a row across all of them, so that the parts line up."""
        count = len(self._captains)
        models = {key: describe_captain(captain, self._level) for key, captain in self._captains.items()}
        captains = models.values()

        def across(cells: Iterable[Node], grow: float = 0) -> Node:
            return Grid(cells, count, gap=_GAP + 2 * _PADDING, grow=grow)

        portraits = (
            Row(Padding(Picture(one.art), 0 if key == lit else 5, grow=1), Fit(plan(one), grow=1), height=96)
            for key, one in models.items()
        )
        contents = Column(
            across(portraits, grow=1),
            across(Text(one.name, theme.HEADING.sized(30), theme.INK, "centre") for one in captains),
            across(Text(one.text, theme.SMALL_FLAVOUR, theme.SLATE, "centre", "top") for one in captains),
            across(Padding(stat_rows(one.stats, 87), (46, 0)) for one in captains),
            across(talent(one.rule) for one in captains),
            across(talent(one.fitting) for one in captains),
            gap=9,
        )
        cards = Grid((Custom(partial(self._draw_card, key)) for key in models), count, gap=_GAP)
        return Fit(
            Layers(cards, Padding(contents, (_PADDING, 14))), width=count * (_CARD_WIDTH + _GAP) - _GAP
        )

    def _draw_card(self, key: Key, canvas: Canvas, box: Rect) -> None:
        look = canvas.control(key, box, partial(self._embark, self._captains[key]), radius=14)
        canvas.box(box, theme.CREAM, theme.BRASS if look.lit else None, radius=14, line=5)

    def _embark(self, captain: Captain) -> None:
        self._host.embark(self._level, captain.id)
