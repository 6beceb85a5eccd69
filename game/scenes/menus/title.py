"""The title screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.content.level import Level
from game.content.library import FULL_VOYAGE, SHORT_RUN, Library
from game.progress.setups import Setup
from game.scenes.base import Context, Scene
from game.scenes.dice_table.scene import DiceTableScene
from game.scenes.duel.crew_choice import DuelScene
from game.scenes.menus.code_entry import CodeEntryScene
from game.scenes.menus.levels import LevelsScene
from game.scenes.menus.records import RecordsScene
from game.scenes.menus.scenery import draw_logo
from game.scenes.menus.switches import Switches
from game.scenes.menus.title_animation import TRAY, TitleAnimation
from game.scenes.menus.title_view import Daily, MenuItem, Notice, SavedVoyage, TitleModel, draw_menu
from game.scenes.overlays.rules import RulesScene
from game.scenes.overlays.settings import SettingsScene
from game.text.catalogue import template, tr
from game.ui import Action, Canvas, Press
from game.ui.input.controls import OnPress
from game.voyage.view import View


class ContinueOption(NamedTuple):
    """A saved voyage."""

    view: View
    on_continue: OnPress


class Trouble(NamedTuple):
    """Why a saved voyage cannot be continued."""

    words: str
    set_aside: OnPress


class Departures(NamedTuple):
    """The ways to start a voyage. Each asks before it ends a saved one."""

    today: Setup
    daily_scene: Callable[[], Scene]
    choose_captain: Callable[[Level, int | None], None]
    """Given a level, and any seed."""
    set_out: Callable[[Setup], None]
    come_back: Callable[[], None] | None = None
    """To a title that is made anew."""


def _whereabouts(view: View) -> str:
    trip = view.position.trip
    port = view.level.ports[trip.destination if trip else view.port].name
    words = (
        template("Bound for {port}, {sector}, day {day}")
        if trip
        else template("At {port}, {sector}, day {day}")
    )
    return tr(words, port=port, sector=view.sector.name, day=view.position.day)


class TitleScene(Scene):
    music = "title"

    def __init__(
        self,
        context: Context,
        departures: Departures,
        library: Library,
        switches: Switches,
        saved: Sequence[ContinueOption],
        troubles: Sequence[Trouble],
    ) -> None:
        super().__init__(context)
        self._departures, self._library, self._switches = departures, library, switches
        self._saved, self._troubles, self._shown = saved, troubles, 0
        self._animation = TitleAnimation(self._level)
        self._short = library.find(SHORT_RUN)
        self._levels, self._broken = library.levels(), library.broken()

    @property
    def _level(self) -> Level:
        return self._switches.lineup.level

    @property
    def _other_levels(self) -> list[Level]:
        on_the_title = {SHORT_RUN, FULL_VOYAGE} if self._level.id == FULL_VOYAGE else {SHORT_RUN}
        return [level for level in self._levels if level.id not in on_the_title]

    def update(self, dt: float) -> bool:
        settings = self.context.settings
        return self._animation.update(
            dt / self.context.pace, settings.reduced_motion or settings.speed == "instant"
        )

    def draw(self, canvas: Canvas) -> None:
        self._animation.draw(canvas)
        draw_logo(canvas)
        canvas.control(
            "throw", TRAY, self._animation.throw, focusable=False, hotkey=Action.ALT, sound="throw"
        )
        draw_menu(canvas, self._model(), self.controls.spotlight(canvas.inputs.device))

    def _model(self) -> TitleModel:
        level, short = self._level, self._short
        label = tr("New voyage") if level.id == FULL_VOYAGE else tr("New: {level}", level=level.manifest.name)
        return TitleModel(
            self._saved_voyage(),
            MenuItem("new", label, partial(self._begin, level), level.manifest.text),
            MenuItem("short", tr("Short run"), partial(self._begin, short), short.manifest.text),
            self._other_items(),
            self._daily(),
            MenuItem("code", tr("Seed or code"), partial(self._open, self._code_entry)),
            self._notice(),
        )

    def _notice(self) -> Notice | None:
        for trouble in self._troubles[:1]:
            kept = tr("Its file is renamed, and kept.")
            return Notice(trouble.words, MenuItem("set aside", tr("Set it aside"), trouble.set_aside, kept))
        _, missing, clashes = self._switches.lineup
        if missing:
            words = tr(
                "The pack “{pack}” is switched on, but is missing or broken. New voyages play with no packs.",
                pack=missing[0],
            )
        elif clashes:
            words = tr("The packs that are switched on clash, so new voyages play with none of them.")
        else:
            return None
        return Notice(words, MenuItem("mend", tr("More levels"), partial(self._open, self._more_levels)))

    def _more_levels(self) -> Scene:
        return LevelsScene(self.context, self._other_levels, self._broken, self._switches, self._begin)

    def _saved_voyage(self) -> SavedVoyage | None:
        if not self._saved:
            return None
        view, on_continue = self._saved[self._shown]
        portrait, count = view.level.captains[view.ship.captain].art, len(self._saved)
        series = tr("Daily voyage") if view.position.charter.daily else view.level.manifest.name
        place = tr("{page} of {pages}", page=self._shown + 1, pages=count)
        other = (
            MenuItem("other save", place, self._next_save, tr("Your other voyages")) if count > 1 else None
        )
        return SavedVoyage(
            portrait, f"{view.captain_name} · {series}", _whereabouts(view), on_continue, other
        )

    def _next_save(self) -> None:
        self._shown = (self._shown + 1) % len(self._saved)

    def _daily(self) -> Daily:
        today = self._departures.today
        rules = [today.level.modifiers[name] for name in today.charter.oddities]
        return Daily(
            today.level.captains[today.captain], rules, partial(self._open, self._departures.daily_scene)
        )

    def _other_items(self) -> list[MenuItem]:
        screens: list[tuple[str, str, Callable[[], Scene]]] = [
            ("duel", tr("Duel"), self._duel),
            ("table", tr("Dice table"), self._dice_table),
            ("records", tr("Records"), self._records),
            ("rules", tr("Rules"), self._rules),
            ("settings", tr("Settings"), self._settings),
        ]
        if self._other_levels or self._broken or self._switches.on:
            screens.insert(2, ("levels", tr("More levels"), self._more_levels))
        items = [MenuItem(key, label, partial(self._open, scene)) for key, label, scene in screens]
        return [*items, MenuItem("quit", tr("Quit"), self.context.quit)]

    def on_action(self, action: Action, press: Press) -> bool:
        if action is Action.RULES:
            self._open(self._rules)
        return action is Action.RULES

    def _code_entry(self) -> Scene:
        return CodeEntryScene(self.context, [self._level, *self._library.levels()], self._entered)

    def _entered(self, found: int | Setup) -> None:
        if isinstance(found, Setup):
            self._departures.set_out(found)
        else:
            self._departures.choose_captain(self._level, found)

    def _records(self) -> Scene:
        return RecordsScene(self.context, [self._level, *self._library.levels()])

    def _rules(self) -> Scene:
        return RulesScene(self.context)

    def _settings(self) -> Scene:
        return SettingsScene(self.context, self._departures.come_back)

    def _duel(self) -> Scene:
        return DuelScene(self.context, self._level)

    def _dice_table(self) -> Scene:
        return DiceTableScene(self.context)

    def _open(self, scene: Callable[[], Scene]) -> None:
        self.context.stack.push(scene())

    def _begin(self, level: Level) -> None:
        self._departures.choose_captain(level, None)
