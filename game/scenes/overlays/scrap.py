"""The rack is over-full, and the player chooses the fitting that goes."""

from game.effects.base import describe_effects
from game.scenes.overlays.dialog import draw_dialog
from game.scenes.session import Aside
from game.scenes.voyage import VoyageScene
from game.text.catalogue import tr
from game.ui import Action, Canvas, Key, Press, theme
from game.ui.layout import Column, Fit, Grid, Icon, Node, Row, Text
from game.ui.widgets import Button, Tile, tile_colours
from game.voyage.commands import Command, Scrap, Undo
from game.voyage.view import View

_ACROSS, _SHOWN = 3, 6


def must_scrap(view: View) -> bool:
    return bool(view.ship.to_scrap and view.rack)


class ScrapScene(VoyageScene):
    """Nothing is lost to one stray press: a fitting is picked, and then the brass button scraps it."""

    overlay = True
    _chosen: str | None = None
    _first = 0

    def way_to(self, command: Command) -> Key:
        if isinstance(command, Scrap) and command.perk != self._chosen:
            return ("fitting", command.perk) if command.perk in self._shown else "more"
        return super().way_to(command)

    def default_focus(self) -> Key:
        return "scrap" if self._chosen else ("fitting", self._shown[0])

    def on_view(self) -> None:
        self._chosen, self._first = None, 0
        if not must_scrap(self.view):
            self.context.stack.pop()

    def on_action(self, action: Action, press: Press) -> bool:
        if pausing := action in (Action.BACK, Action.PAUSE):
            self.open(Aside.PAUSE)
        return pausing

    @property
    def _shown(self) -> list[str]:
        """The newest first."""
        return self.view.rack[::-1][self._first : self._first + _SHOWN]

    def draw(self, canvas: Canvas) -> None:
        scrap, options = self.does(Scrap(self._chosen or ""))
        name = self.view.level.perks[self._chosen].name if self._chosen else None
        label = tr("Scrap {fitting}", fitting=name) if name else tr("Pick a fitting")
        undo, undo_options = self.does(Undo())
        undo_options["hotkey"] = Action.UNDO
        buttons = Row(
            Button("undo", tr("Undo the purchase"), undo, "quiet", "undo", **undo_options)
            if Undo() in self.legal
            else None,
            Button("more", tr("More"), self._turn, "quiet") if len(self.view.rack) > _SHOWN else None,
            Button("scrap", label, scrap, "brass", "scrap", min_width=320, **options),
            gap=16,
            justify="end",
        )
        content = Column(
            Text(tr("The rack is full"), theme.TITLE),
            Text(tr("Something has to go, and it is not the kettle."), theme.FLAVOUR, theme.MIST),
            Grid(map(self._card, self._shown), _ACROSS, gap=12),
            buttons,
            gap=14,
        )
        draw_dialog(canvas, content, 1120)

    def _card(self, perk_id: str) -> Node:
        perk, (heading, text, _) = self.view.grown(self.view.level.perks[perk_id]), tile_colours()
        name = Row(Icon(perk.art, 40, theme.BRASS), Text(perk.name, theme.BUTTON, heading, grow=1), gap=10)
        rule = Text(describe_effects(perk.effects, self.view), colour=text, valign="top", grow=1)
        chosen = perk_id == self._chosen
        words = Fit(Column(name, rule, gap=6))
        return Tile(
            ("fitting", perk_id), words, lambda: self._pick(perk_id), chosen, accent=theme.CORAL, height=176
        )

    def _pick(self, perk_id: str) -> None:
        self._chosen = perk_id

    def _turn(self) -> None:
        self._first = self._first + _SHOWN if self._first + _SHOWN < len(self.view.rack) else 0
