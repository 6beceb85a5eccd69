"""Stands between the dice table's controls and the saved evening."""

from collections.abc import Callable
from dataclasses import replace

from game.evening.history import Change, History
from game.evening.limits import LONGEST_LOG
from game.evening.state import Evening, Tab
from game.scenes.base import Scene
from game.scenes.dice_table import words
from game.text.catalogue import tr
from game.ui import Action
from game.ui.widgets import Button


class Desk:
    """A throw is saved before its dice fly, so `shown` lags until its playback calls `catch_up`."""

    def __init__(self, scene: Scene, face: Callable[[int], int], on_shown: Callable[[], object]) -> None:
        self.scene, self.face = scene, face
        self._slot, self._on_shown = scene.context.store.evening, on_shown
        self.history = self._slot.value or History()
        self.shown = self.history.now

    def change(self, change: Change, evening: Evening, topic: str = "") -> None:
        """During a playback a press only hurries it: what it was aimed at is out of date."""
        if self.scene.busy:
            self.scene.skip()
        else:
            self.record(change, evening, topic)
            self.catch_up()

    def set_up(self, evening: Evening, topic: str = "") -> None:
        self.change(Change.SET_UP, evening, topic)

    def record(self, change: Change, evening: Evening, topic: str = "") -> None:
        if evening.dropped and not self.history.now.dropped:
            full = tr("The log is full at {limit} entries. The oldest now make way.", limit=LONGEST_LOG)
            self.scene.context.toast(full)
        self._keep(self.history.then(change, evening, topic))

    def catch_up(self) -> None:
        self.shown = self.history.now
        self._on_shown()

    def open(self, overlay: Scene) -> None:
        self.scene.timeline.skip()
        self.scene.context.stack.push(overlay)

    def turn_to(self, tab: Tab) -> None:
        self.scene.timeline.skip()
        self._keep(replace(self.history, now=replace(self.history.now, tab=tab)))
        self.catch_up()
        self.scene.turn_page()

    def undo_button(self) -> Button:
        steps = self.history.steps
        tip = tr(words.UNDO[steps[-1].change]) if steps else tr("There is nothing to undo.")
        return Button(
            "undo",
            tr("Undo"),
            self._undo,
            "quiet",
            height=44,
            hotkey=Action.UNDO,
            enabled=bool(steps),
            tip=tip,
        )

    def _undo(self) -> None:
        self.scene.timeline.skip()
        self._keep(self.history.undone())
        self.catch_up()

    def _keep(self, history: History) -> None:
        if history != self.history:
            self.history = history
            self._slot.save(history)
