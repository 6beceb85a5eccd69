"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game import __version__
from game.content.level import Level
from game.content.library import FULL_VOYAGE, SHORT_RUN, Library
from game.scenes.base import Context, Scene
from game.scenes.dice_table.scene import DiceTableScene
from game.scenes.duel.crew_choice import DuelScene
from game.scenes.menus.backdrop import TRAY, Backdrop
from game.scenes.menus.captain import choose_captain
from game.scenes.menus.levels import LevelsScene
from game.scenes.menus.records import RecordsScene
from game.scenes.menus.vista import draw_logo
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.overlays.rules import RulesScene
from game.scenes.overlays.settings import SettingsScene
from game.scenes.session import Host
from game.ui import Action, Canvas, Press, Rect, theme, widgets
from game.ui.input.controls import OnPress
from game.ui.layout import columns, inset, rows
from game.voyage.view import View

_LEFT, _WIDTH = 70, 440
_CREDIT = "Played with the dice rules of HAWKER (nemysisrelapse) and SpacePirates (jcgames.de)"


class ContinueOption(NamedTuple):
    """The saved voyage."""

    view: View
    on_continue: OnPress


def _whereabouts(view: View) -> str:
    trip = view.position.trip
    port = view.level.ports[trip.destination if trip else view.port].name
    return f"{'Bound for' if trip else 'At'} {port}, {view.sector.name}, day {view.position.day}"


class TitleScene(Scene):
    music = "title"

    def __init__(
        self,
        context: Context,
        host: Host,
        library: Library,
        level: Level,
        continue_option: ContinueOption | None,
        trouble: str,
    ) -> None:
        """`trouble` says why the saved voyage cannot be continued."""
        super().__init__(context)
        self._host, self._library, self._level = host, library, level
        self._berth, self._trouble = continue_option, trouble
        self._backdrop = Backdrop(level)
        self._short = library.find(SHORT_RUN)
        usual = {level.id, SHORT_RUN}
        self._levels = [other for other in library.levels() if other.id not in usual]
        self._broken = library.broken()

    def update(self, dt: float) -> bool:
        settings = self.context.settings
        return self._backdrop.update(
            dt / self.context.pace, settings.reduced_motion or settings.speed == "instant"
        )

    def draw(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)
        draw_logo(canvas)
        canvas.text("Your cargo is your dice.", (_LEFT, 250, 560, 44), theme.FLAVOUR.sized(30))
        self._draw_ways_to_sail(canvas)
        self._draw_asides(canvas)
        canvas.control("throw", TRAY, self._backdrop.throw, focusable=False, hotkey=Action.ALT, sound="throw")
        if self._trouble:
            self._draw_trouble(canvas)
        canvas.text(f"Version {__version__}", (_LEFT, 678, 200, 28), theme.SMALL)
        canvas.text(_CREDIT, (400, 678, 830, 28), theme.SMALL, align="right")

    def _draw_ways_to_sail(self, canvas: Canvas) -> None:
        new, short = (partial(self._begin, level) for level in (self._level, self._short))
        about_new, about_short = self._level.manifest.text, self._short.manifest.text
        label = "New voyage" if self._level.id == FULL_VOYAGE else f"New: {self._level.manifest.name}"
        if self._berth:
            view = self._berth.view
            card = Rect(_LEFT, 308, _WIDTH, 144)
            widgets.card(canvas, card)
            canvas.picture(view.level.captains[view.ship.captain].art, (card.x + 12, card.y + 9, 62, 62))
            canvas.text(view.ship.name, (card.x + 84, card.y + 7, 346, 26), theme.STRONG.sized(20), theme.INK)
            canvas.text(_whereabouts(view), (card.x + 84, card.y + 33, 346, 42), theme.SMALL, theme.SLATE)
            button = card.x + 12, card.y + 80, card.w - 24, 54
            widgets.button(canvas, "continue", button, "Continue", self._berth.on_continue, "brass")
            left, right = columns((_LEFT, 466, _WIDTH, 54), 2, 10)
            widgets.button(canvas, "new", left, label, new, tip=about_new)
            widgets.button(canvas, "short", right, "Short run", short, tip=about_short)
        else:
            widgets.button(canvas, "new", (_LEFT, 318, _WIDTH, 72), label, new, "brass")
            widgets.button(canvas, "short", (_LEFT, 404, _WIDTH, 58), "Short run", short)
            spotlight = self.controls.spotlight(canvas.inputs.device)
            about = about_short if spotlight == "short" else about_new
            canvas.text(
                about.replace(". ", ".\n", 1), (_LEFT, 470, _WIDTH, 52), theme.SMALL_FLAVOUR, align="centre"
            )

    def _draw_asides(self, canvas: Canvas) -> None:
        context = self.context
        asides: list[tuple[str, str, Callable[[], Scene]]] = [
            ("duel", "Duel", self._duel),
            ("table", "Dice table", self._dice_table),
            ("records", "Records", self._records),
            ("rules", "Rules", self._rules),
            ("settings", "Settings", self._settings),
        ]
        if self._levels or self._broken:
            levels = partial(LevelsScene, context, self._levels, self._broken, self._begin)
            asides.insert(2, ("levels", "More levels", levels))
        buttons: list[tuple[str, str, OnPress]] = [
            *((key, label, partial(self._open, scene)) for key, label, scene in asides),
            ("quit", "Quit", context.quit),
        ]
        upper, lower = rows((_LEFT, 536, _WIDTH, 124), 2, 12)
        cells = columns(upper, 3, 10) + columns(lower, len(buttons) - 3, 10)
        for (key, label, on_press), cell in zip(buttons, cells, strict=True):
            widgets.button(canvas, key, cell, label, on_press, "quiet")

    def _draw_trouble(self, canvas: Canvas) -> None:
        words = f"{self._trouble} A new voyage sets it aside, and does not overwrite it."
        box = Rect(TRAY.x + 50, 24, TRAY.w - 50, canvas.measure(words, theme.BODY, TRAY.w - 86, 340)[1] + 28)
        canvas.box(box, theme.CREAM, theme.CORAL, line=3, shadow=True)
        canvas.text(words, inset(box, 18, 13), theme.BODY, theme.INK)

    def on_action(self, action: Action, press: Press) -> bool:
        if action is Action.RULES:
            self._open(self._rules)
        return action is Action.RULES

    def _captains(self, level: Level) -> Scene:
        return choose_captain(self.context, self._host, level)

    def _records(self) -> Scene:
        return RecordsScene(self.context, [self._level, *self._library.levels()])

    def _rules(self) -> Scene:
        return RulesScene(self.context)

    def _settings(self) -> Scene:
        return SettingsScene(self.context)

    def _duel(self) -> Scene:
        return DuelScene(self.context, self._level)

    def _dice_table(self) -> Scene:
        return DiceTableScene(self.context)

    def _open(self, scene: Callable[[], Scene]) -> None:
        self.context.stack.push(scene())

    def _begin(self, level: Level) -> None:
        choose = partial(self._open, partial(self._captains, level))
        if self._berth is None:
            choose()
            return
        view = self._berth.view
        detail = f"{view.ship.name} is still out there, in {view.sector.name}. Setting sail ends that voyage."
        question = ConfirmScene(self.context, "Start a new voyage?", detail, choose, "Start anew", "Keep it")
        self.context.stack.push(question)
