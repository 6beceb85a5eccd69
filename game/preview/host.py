"""The host of a preview: it keeps nothing, and leads back to the same entry."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import shorten

import pygame

from game.content import languages
from game.content.changes import entry_name
from game.content.faults import Fault
from game.content.level import Level
from game.content.library import shipped
from game.paths import LEVELS
from game.preview.reading import Reading
from game.preview.screens import EntriesScene, TroubleScene, warnings_label
from game.preview.subjects import Subject, find_subject
from game.preview.trials import NowhereError, Trials
from game.preview.watch import Watch
from game.saves.reports import error_summary
from game.scenes import phases
from game.scenes.base import Context, Scene
from game.scenes.combat.stage.portraits import face
from game.scenes.home import SEEDS
from game.scenes.overlays.offers import Offer
from game.scenes.session import Aside, Session
from game.scenes.table.speech import portrait
from game.scenes.voyage import VoyageScene
from game.text.catalogue import tr, tr_n
from game.ui import Canvas, Rect, theme
from game.ui.input.inputs import Signal
from game.ui.render import pictures
from game.voyage.start import Build
from game.voyage.state.phases import Crossroads, Ended, Promotion
from game.voyage.state.position import Position
from game.voyage.view import View

_TOOLBAR = Rect(290, 5, 164, 42)
"""Between the longest calendar and the coins, which is empty until the days run short."""
_LONGEST_TOAST = 200
_LULL = 0.3
"""Seconds with no input, after which a frame can be spared to look for warnings."""


class PreviewHost:
    """Give the app `first_scene` and `supervise`."""

    def __init__(self, read: Callable[[], Reading], places: Sequence[Path], name: str | None) -> None:
        """`places` are watched, and `name` is the entry to open on."""
        self._read, self._watch = read, Watch(places)
        self.reading = read()
        self.session: Session | None = None
        self.subject: Subject | None = None
        self._name = name
        """It outlasts the entry, which may come back with the next save."""
        self._trials: Trials | None = None
        self._number, self._seed = 0, random.choice(SEEDS)
        self._start: Position | None = None

    def supervise(self, context: Context) -> "PreviewHost":
        self._context = context
        context.chrome.toolbar = self._draw_toolbar
        return self

    def first_scene(self, context: Context) -> Scene:
        try:
            self._put_up()
        except Exception as error:
            self._show_failure(error)
        context.stack.apply()
        return context.stack.top

    def see(self, event: pygame.Event, signals: Sequence[Signal]) -> bool:
        if again := event.type == pygame.KEYDOWN and event.key == pygame.K_F5 and bool(self.session):
            self.again()
        return again

    def update(self, dt: float) -> bool:
        if changed := self._watch.changes(dt):
            self._reload(changed)
            return True
        context, known = self._context, len(self.reading.warnings)
        if self.reading.searching and context.inputs.idle >= _LULL and not context.stack.top.busy:
            self.reading.look_further()
        if found := self.reading.warnings[known:]:
            context.chrome.toasts.clear()
            context.toast(tr("warning: {warning}", warning=shorten(str(found[0]), _LONGEST_TOAST)))
        return bool(found)

    def rescue(self, error: Exception) -> None:
        if not self.subject or isinstance(self._context.stack.top, TroubleScene):
            raise error
        self._show_failure(error)

    def go_home(self) -> None:
        self._name = None
        self._put_up()

    def embark(
        self,
        level: Level,
        captain: str,
        difficulty: str | None = None,
        build: Build | None = None,
        notoriety: int = 0,
    ) -> None:
        self._pick(Subject("captain", captain))

    def again(self, session: Session | None = None) -> None:
        self._seed = random.choice(SEEDS)
        self._put_up()

    def keep(self, session: Session) -> None:
        """A preview saves nothing."""

    def show(self, session: Session, before: View | None = None) -> None:
        if before and self._is_over(session.view.position):
            self.again()
        else:
            phases.show(self._context, session, before, self._offers()[::-1])

    def open(self, aside: Aside, session: Session, shown: View) -> None:
        offers = [offer._replace(kind="secondary") for offer in self._offers()]
        phases.open_aside(self._context, aside, session, shown, offers)

    def _is_over(self, now: Position) -> bool:
        assert self._trials
        assert self._start
        moved = any(getattr(now, part) != getattr(self._start, part) for part in ("route", "trip", "passed"))
        return not self._trials.open_ended and (
            moved or isinstance(now.phase, Ended | Crossroads | Promotion)
        )

    def _reload(self, changed: set[Path]) -> None:
        if any(path.suffix.lower() == ".po" for path in changed):
            languages.forget()
        if any(path.resolve().is_relative_to(LEVELS.resolve()) for path in changed):
            shipped.cache_clear()
        if any(path.suffix.lower() in (".svg", ".png") for path in changed):
            pictures.forget()
            face.cache_clear()
            portrait.cache_clear()
        earlier, self.reading = self.reading, self._read()
        earlier.library.tidy_up()
        self._context.chrome.toasts.clear()
        self._put_up()

    def _pick(self, subject: Subject) -> None:
        self._name, self._number = str(subject), 0
        self.again()

    def _next_trial(self) -> None:
        self._number += 1
        self.again()

    def _put_up(self) -> None:
        """The faults, or else the entry, or else the list."""
        context, level, notice = self._context, self.reading.level, ""
        self.session = None
        if level is None:
            count = len(self.reading.faults)
            way_out = Offer("quit", tr("Quit"), context.quit)
            self._show_faults(tr_n("{n} fault", "{n} faults", count), self.reading.faults, way_out)
            return
        if self._name is not None:
            try:
                self.subject = find_subject(level, self._name)
            except LookupError as error:
                notice = str(error)
            else:
                self._begin(level, self.subject)
                return
        context.stack.reset(
            EntriesScene(context, self.reading, self.subject, notice, self._pick, self._show_warnings)
        )

    def _begin(self, level: Level, subject: Subject) -> None:
        self._name, self._trials = str(subject), Trials(level, subject)
        self._number %= len(self._trials)
        voyage = self._trials.begin(self._number, self._seed)
        self.session, self._start = Session(self, level, voyage), voyage.position
        self.reading.try_on_screen(subject)
        self.show(self.session)

    def _show_failure(self, error: Exception) -> None:
        if not self.subject:
            raise error
        self.session = None
        cause = str(error)
        if not isinstance(error, NowhereError):
            cause = tr("could not be tried on screen: {error}", error=error_summary(error))
        fault = Fault("", entry_name(*self.subject), "", cause)
        self._show_faults(tr("It cannot be shown"), [fault], Offer("entries", tr("Entries"), self.go_home))

    def _show_faults(self, heading: str, faults: list[Fault], way_out: Offer) -> None:
        advice = tr("Mend the file and save it, and the preview carries on.")
        self._context.stack.reset(TroubleScene(self._context, heading, faults, advice, way_out))

    def _show_warnings(self) -> None:
        advice = tr(
            "Only the entries that you open are tried on screen. “{command}” tries them all.",
            command="starhawker check",
        )
        scene = TroubleScene(self._context, tr("Warnings"), self.reading.warnings, advice, None)
        self._context.stack.push(scene)

    def _offers(self) -> list[Offer]:
        several = self._trials and len(self._trials) > 1
        return [
            Offer("again", tr("Again"), self.again, "brass"),
            *([Offer("elsewhere", tr("Try it elsewhere"), self._next_trial)] if several else []),
            Offer("entries", tr("Entries"), self.go_home),
            Offer("warnings", tr("Warnings"), self._show_warnings),
        ]

    def _draw_toolbar(self, canvas: Canvas) -> None:
        if not isinstance(self._context.stack.top, VoyageScene):
            return
        troubled = bool(self.reading.warnings)
        looks = {
            "again": ("undo", tr("Again\nFrom the start, with new dice. The key is F5.")),
            "elsewhere": ("arrow_right", tr("Try it elsewhere\nThe same entry, on another of its screens.")),
            "entries": ("book", tr("Entries\nPick another from the pack.")),
            "warnings": ("crack" if troubled else "tick", warnings_label(self.reading)),
        }
        offers = self._offers()
        width = _TOOLBAR.w / len(looks)
        canvas.box((*_TOOLBAR.topleft, width * len(offers), _TOOLBAR.h), theme.NIGHT, theme.TEAL, radius=10)
        for place, offer in enumerate(offers):
            (icon, tip), box = (
                looks[offer.key],
                Rect(_TOOLBAR.x + width * place, _TOOLBAR.y, width, _TOOLBAR.h),
            )
            look = canvas.control(("preview", offer.key), box, offer.on_press, tip=tip)
            colour = theme.CORAL if troubled and offer.key == "warnings" else theme.TEAL
            canvas.icon(icon, box.center, 24, theme.CREAM if look.lit else colour)
