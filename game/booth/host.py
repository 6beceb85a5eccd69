"""The booth itself: it hosts one visitor after another, and minds the game between them."""

import random
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial

import pygame

from game.booth import countdown, heap
from game.booth.attract import Attract
from game.booth.books import BoothFiles
from game.booth.config import Setup
from game.booth.countdown import CountdownScene
from game.booth.farewell import FarewellScene
from game.booth.keypad import KeypadScene, Lock
from game.booth.knock import Knock
from game.booth.panel import PanelScene
from game.booth.posters import Stand, asks_for_language
from game.booth.presence import Presence
from game.booth.scores import Score
from game.booth.visit import Visit
from game.content.languages import languages, speak, spoken
from game.content.level import Level
from game.saves.settings import Settings
from game.scenes import phases
from game.scenes.base import Context, Scene
from game.scenes.duel.bout_scene import BoutScene
from game.scenes.duel.crew_choice import DuelScene
from game.scenes.home import SEEDS
from game.scenes.menus.captain import choose_captain
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.overlays.offers import Offer
from game.scenes.session import Aside, Session
from game.text.catalogue import template, tr
from game.ui import Action, Device, Press
from game.ui.input.inputs import Signal
from game.voyage import summary
from game.voyage.start import Build, new_voyage
from game.voyage.view import View

_FAULT_LULL = 5
"""Seconds. A fault that comes back on every frame is not written down on every frame."""


class BoothHost:
    """Give the app an empty store in memory, with `first_scene` and `supervise`."""

    def __init__(
        self,
        books: BoothFiles,
        setup: Setup,
        fullscreen: bool = True,
        seed: int | None = None,
        clock: Callable[[], datetime] = datetime.now,
        language: str | None = None,
    ) -> None:
        """A `language` given here overrules the file's. With neither, it is the one that is spoken."""
        self._language = language or setup.config.language or spoken()
        self.books = books
        self._refused = setup.refused  # It reads every catalogue now, which a visitor need not then wait for.
        self.session: Session | None = None
        self.setup, self._fullscreen, self._clock = setup, fullscreen, clock
        self._random = random.Random(seed)
        self._presence = Presence(setup.config.idle_seconds + countdown.SECONDS)
        self._attract: Attract | None = None
        self._visit: Visit | None = None
        self._bout: BoutScene | None = None
        self._knock = Knock()
        self._lock = Lock(setup.config.pin) if setup.config.pin else None
        self._last_fault = "", 0.0

    def supervise(self, context: Context) -> "BoothHost":
        self._context = context
        return self

    def first_scene(self, context: Context) -> Scene:
        self._speak(self._language)
        self._restore(hints=False)
        self._attract = Attract(
            context, Stand(self.setup, self._language_offer()), self._random, self._ranked
        )
        return self._attract.poster

    @property
    def attracting(self) -> bool:
        return self._attract is not None

    @property
    def today(self) -> date:
        return self._clock().date()

    # As the scenes' host

    def go_home(self, cause: str = "") -> None:
        self._clear(cause)
        heap.trim()  # Between visitors, when nobody waits for it.
        self._context.stack.reset(self.first_scene(self._context))

    def embark(
        self,
        level: Level,
        captain: str,
        difficulty: str | None = None,
        build: Build | None = None,
        notoriety: int = 0,
    ) -> None:
        """A booth's roster offers no notoriety."""
        voyage = new_voyage(level, self._random.choice(SEEDS), captain, difficulty, build)
        self.session = session = Session(self, level, voyage)
        self.keep(session)
        self.show(session)

    def again(self, session: Session) -> None:
        self._welcome()

    def keep(self, session: Session) -> None:
        if self._visit:
            self._visit.follow(session.view)

    def show(self, session: Session, before: View | None = None) -> None:
        onward = Offer("onward", tr("Today’s best"), partial(self._see_off, session), "brass")
        phases.show(self._context, session, before, [onward])

    def open(self, aside: Aside, session: Session, shown: View) -> None:
        offers = [Offer("give up", tr("Give up"), self._ask_to_give_up, "danger")]
        phases.open_aside(self._context, aside, session, shown, offers)

    # As the app's supervisor

    def see(self, event: pygame.Event, signals: Sequence[Signal]) -> bool:
        for signal in signals:
            self._knock.notice(signal)
        noticed = [self._presence.notice(signal) for signal in signals]
        if self._attract or isinstance(self._context.stack.top, CountdownScene):
            if any(noticed) and self._attract and any(map(asks_for_language, signals)):
                self._switch_language()
            elif any(noticed):
                (self._welcome if self._attract else self._context.stack.pop)()
            if signals:
                return True
        resizing = any(isinstance(signal, Press) and signal.action is Action.FULLSCREEN for signal in signals)
        return resizing or event.type in (pygame.QUIT, pygame.WINDOWCLOSE)

    def update(self, dt: float) -> bool:
        self._presence.advance(dt)
        if self._lock:
            self._lock.advance(dt)
        if way := self._knock.heard(self._context.inputs.held, dt):
            self._answer(way)
            return True
        if self._attract:
            return self._attract.update()
        if self._visit and self._visit.duelling:
            self._follow_duel(self._visit)
        stack, overdue = self._context.stack, self._presence.idle - self.setup.config.idle_seconds
        if overdue >= countdown.SECONDS:
            self.go_home()
        elif isinstance(stack.top, CountdownScene):
            return stack.top.count(countdown.SECONDS - overdue)
        elif overdue >= 0:
            stack.push(CountdownScene(self._context))
        return False

    def rescue(self, error: Exception) -> None:
        context, now = self._context, self._presence.now
        last, when = self._last_fault
        if repr(error) != last or now - when >= _FAULT_LULL:
            self._last_fault = repr(error), now
            self.books.report(error, self.session, context.stack.scenes, context.settings)
        if not self._attract:
            context.toast(tr("Sorry: the game tripped over something, and has started afresh."))
        self.go_home(template("A fault in the game"))

    # For the operator

    def set_volume(self, volume: int) -> None:
        self.books.save_volume(volume)
        self._context.change_settings(**self._volumes())

    def reset(self) -> None:
        self.go_home(template("Reset by the operator"))

    def shut(self) -> None:
        self._clear(template("The booth was closed"))
        self._context.quit()

    def _answer(self, way: Device) -> None:
        """With no PIN only the keys are answered, as any visitor might lean on a corner."""
        context, stack = self._context, self._context.stack
        if any(isinstance(scene, PanelScene | KeypadScene) for scene in stack.scenes):
            return
        if not (self._lock or way is Device.KEYBOARD):
            context.toast(tr("The operator’s panel opens this way only with a pin in booth.toml."))
            return
        if isinstance(stack.top, CountdownScene):
            stack.pop()
        put_up, close = stack.push, stack.pop
        if not (self._visit and self._visit.under_way):
            # Reaching for the keys woke the booth, and the operator is no visitor.
            self._visit = None
            self._clear()
            self._speak(self._language)
            put_up, close = stack.reset, self.go_home
        panel = PanelScene(context, self, close)
        put_up(
            KeypadScene(context, self._lock, partial(stack.replace, panel), close) if self._lock else panel
        )

    def _clear(self, cause: str = "") -> None:
        self._bout = None
        visit, self._visit, self._attract, self.session = self._visit, None, None, None
        if visit:
            visit.close(cause)

    def _restore(self, *, hints: bool) -> None:
        defaults = Settings(fullscreen=self._fullscreen, hints=hints)
        self._context.store.save_settings(defaults.model_copy(update=self._volumes()))

    def _volumes(self) -> dict[str, int]:
        return {"effects": self.books.volume, "music": round(self.books.volume * 0.75)}

    def _ranked(self) -> list[Score]:
        return self.books.board.ranked(self.today, self._refused)

    def _speak(self, language: str) -> None:
        if language != spoken():
            speak(language)

    def _next_language(self) -> str:
        codes = list(languages())
        return codes[(codes.index(spoken()) + 1) % len(codes)] if spoken() in codes else codes[0]

    def _language_offer(self) -> Offer:
        """It is labelled in the language that it leads to."""
        return Offer("language", languages()[self._next_language()], self._switch_language)

    def _switch_language(self) -> None:
        self._speak(self._next_language())
        if self._attract:
            self._welcome()
        else:
            self._show_menu()

    def _show_menu(self) -> None:
        duel = Offer("duel", tr("Duel for two"), self._duel)
        menu = choose_captain(self._context, self, self.setup.level, duel)
        menu.language_offer = self._language_offer()
        self._context.stack.reset(menu)

    def _welcome(self) -> None:
        self._clear()
        self._restore(hints=True)
        self._context.chrome.toasts.clear()
        self._visit = self._new_visit()
        self._show_menu()

    def _duel(self) -> None:
        assert self._visit
        self._visit.duel()
        self._bout = None
        self._context.stack.push(DuelScene(self._context, self.setup.level))

    def _follow_duel(self, visit: Visit) -> None:
        """The first bout takes over the line that picking crews began, and each later one has its own."""
        scenes = self._context.stack.scenes
        bout = next((scene for scene in scenes if isinstance(scene, BoutScene)), None)
        if not any(isinstance(scene, DuelScene) for scene in scenes):
            visit.close()
            self._visit = self._new_visit(passing=True)
        elif bout and bout.bout.victor is not None:
            visit.finish("Fought out")
        elif bout and (visit.finished or self._bout not in (None, bout)):
            visit.close()
            self._visit = self._new_visit()
            self._visit.duel()
        self._bout = bout or self._bout

    def _new_visit(self, passing: bool = False) -> Visit:
        return Visit(self.books, self._presence, self.setup.level, self._clock(), passing)

    def _ask_to_give_up(self) -> None:
        detail = tr("The run ends with no score, and the next captain may step up.")
        self._context.stack.push(
            ConfirmScene(
                self._context,
                tr("Give up this run?"),
                detail,
                self.go_home,
                tr("Give up"),
                tr("Keep sailing"),
            )
        )

    def _see_off(self, session: Session) -> None:
        view = session.view
        score = Score(self.today, "", summary.score(view), view.ship.captain, summary.won(view))
        farewell = FarewellScene(self._context, self.setup, self.books, score, self._welcome, self.go_home)
        self._context.stack.reset(farewell)
