"""The host for play at home: it saves every command, keeps the records and leads back to the title."""

import random
from functools import partial

from game.content.level import Level
from game.content.library import FULL_VOYAGE, Library
from game.saves.voyages import UnplayableError, resume, snapshot
from game.scenes import phases
from game.scenes.base import Context, Scene
from game.scenes.menus.captain import choose_captain
from game.scenes.menus.title import ContinueOption, TitleScene
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.settings import SettingsScene
from game.scenes.session import Aside, Session
from game.text.catalogue import tr
from game.voyage.start import Build, new_voyage
from game.voyage.state.phases import Ended
from game.voyage.state.position import Charter
from game.voyage.view import View

# Short enough to read out to a friend.
SEEDS = range(10_000, 100_000)


class Home:
    def __init__(
        self, context: Context, library: Library, seed: int | None = None, level: Level | None = None
    ) -> None:
        """Given a `seed`, every new voyage uses it. `level` is what "New voyage" plays."""
        self.session: Session | None = None
        self._context, self._library, self._seed = context, library, seed
        self._level = level or library.find(FULL_VOYAGE)
        self._build: Build | None = None
        self._saved: View | None = None
        """The saved voyage, if there is one that can be played."""
        self._unplayable = ""

    def title(self) -> Scene:
        continue_option, self._unplayable = None, ""
        if saved := self._context.store.voyage.value:
            try:
                level, voyage, notice = resume(saved, self._library)
            except UnplayableError as error:
                self._unplayable = str(error)
            else:
                session = Session(self, level, voyage)
                self._saved = session.view
                continue_option = ContinueOption(session.view, partial(self._continue, session, notice))
        return TitleScene(self._context, self, self._library, self._level, continue_option, self._unplayable)

    def go_home(self) -> None:
        self.session = None
        self._context.stack.reset(self.title())

    def embark(
        self, level: Level, captain: str, difficulty: str | None = None, build: Build | None = None
    ) -> None:
        if self._unplayable:
            self._context.store.voyage.set_aside("unplayable", tr("Your earlier voyage is safe."))
            self._unplayable = ""
        elif self._saved:
            self._context.store.release_voyage(self._saved)
        self._build = build
        seed = random.choice(SEEDS) if self._seed is None else self._seed
        # A voyage with a chosen seed is the same for everyone.
        first_ever = self._seed is None and not self._context.store.records.value
        voyage = new_voyage(level, seed, captain, difficulty, build, Charter(first_ever=first_ever))
        self._continue(Session(self, level, voyage))

    def again(self, session: Session) -> None:
        level, view = session.level, session.view
        if level.captains[view.ship.captain].built and not self._build:
            # A save holds the captain as they have grown, not as they were built.
            self.go_home()
            self._context.stack.push(choose_captain(self._context, self, level))
        else:
            self.embark(level, view.ship.captain, view.difficulty.id, self._build)

    def keep(self, session: Session) -> None:
        store, view = self._context.store, session.view
        store.voyage.save(snapshot(session.level, session.voyage))
        if isinstance(view.phase, Ended):
            self._discard_saved(view)
        else:
            store.save_progress(view)
            self._saved = view

    def show(self, session: Session, before: View | None = None) -> None:
        self.session = session
        phases.show(self._context, session, before)

    def open(self, aside: Aside, session: Session, shown: View) -> None:
        context = self._context
        offers = (
            Offer("settings", "Settings", lambda: context.stack.push(SettingsScene(context))),
            Offer("title", "Save and quit to title", self.go_home),
            Offer("abandon", "Abandon voyage", partial(self._ask_to_abandon, shown), "danger"),
        )
        phases.open_aside(context, aside, session, shown, offers)

    def _continue(self, session: Session, notice: str | None = None) -> None:
        if notice:
            self._context.toast(notice)
        self.keep(session)
        self.show(session)

    def _ask_to_abandon(self, shown: View) -> None:
        detail = f"{shown.ship.name} goes ashore for good. The logbook keeps what you have met."
        question = ConfirmScene(
            self._context, "Abandon this voyage?", detail, self._abandon, "Abandon", "Keep sailing"
        )
        self._context.stack.push(question)

    def _abandon(self) -> None:
        if self._saved:
            self._discard_saved(self._saved)
        self.go_home()

    def _discard_saved(self, view: View) -> None:
        self._context.store.release_voyage(view)
        self._context.store.voyage.clear()
        self._saved = None
