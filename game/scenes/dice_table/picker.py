"""Choosing who rolls."""

from collections.abc import Callable
from functools import partial

from game.evening.limits import Who
from game.scenes.base import Scene
from game.scenes.dice_table import looks, words
from game.scenes.dice_table.character_sheet import CharacterSheetScene
from game.scenes.dice_table.desk import Desk
from game.scenes.dice_table.naming import add_character
from game.scenes.overlays.dialog import draw_dialog
from game.text.catalogue import tr
from game.ui import Action, Canvas, Key, theme
from game.ui.layout import Column, Fit, Grid, Node, Picture, Row, Text
from game.ui.widgets import Button, Tile


class PickerScene(Scene):
    overlay = True

    def __init__(
        self,
        desk: Desk,
        current: Who,
        extra: int,
        on_pick: Callable[[Who], object],
        on_leave: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(desk.scene.context)
        self._desk, self._current, self._extra = desk, current, extra
        self._on_pick, self._on_leave = on_pick, on_leave

    def default_focus(self) -> Key:
        return "pick", self._current

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("cancel", tr("Cancel"), self.context.stack.pop, hotkey=Action.BACK),
            *([Button("leave", tr("Remove this party"), self._leave, "danger")] if self._on_leave else []),
            Button(
                "add", tr("New character"), partial(add_character, self._desk, self._added), hotkey=Action.ALT
            ),
        ]
        everyone: list[Who] = [self._extra, *self._desk.shown.cast]
        content = Column(
            Text(tr("Who rolls?"), theme.HEADING.sized(32), align="centre"),
            Grid(map(self._tile, everyone), 3, gap=8),
            Grid(buttons, len(buttons), gap=12),
            gap=18,
        )
        draw_dialog(canvas, content, width=960)

    def _tile(self, who: Who) -> Node:
        character = self._desk.shown[who]
        if isinstance(who, int):
            note = tr("An extra: keeps no wounds")
        elif any(health.knocked_out for health in character.health.values()):
            note = tr("A profile is knocked out")
        else:
            note = tr("Wounded") if character.wounded else ""
        said = Column(
            Text(words.name(who), theme.STRONG.sized(21)),
            Text(note, theme.SMALL, theme.MIST),
            justify="centre",
        )
        content = Row(Picture(looks.portrait(character), width=68, height=68), Fit(said, grow=1), gap=10)
        return Tile(("pick", who), content, partial(self._pick, who), who == self._current, padding=(8, 5))

    def _pick(self, who: Who) -> None:
        self.context.stack.pop()
        if who != self._current:
            self._on_pick(who)

    def _added(self, name: str) -> None:
        self._pick(name)
        self._desk.open(CharacterSheetScene(self._desk, name))

    def _leave(self) -> None:
        assert self._on_leave
        self.context.stack.pop()
        self._on_leave()
