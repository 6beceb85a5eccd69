"""The host for play at home: it saves every command, keeps the records and leads back to the title."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from game.content.level import Level
from game.content.library import FULL_VOYAGE, Library
from game.progress.deeds import charter_for
from game.progress.records import Records
from game.progress.setups import Setup, code_of, daily
from game.progress.standing import Standing, earnings, standing
from game.saves.slot import Slot
from game.saves.store import Series, series_of
from game.saves.voyages import SavedVoyage, UnplayableError, resume, snapshot
from game.scenes import phases
from game.scenes.base import Context, Scene
from game.scenes.menus.captain import choose_captain
from game.scenes.menus.daily import DailyScene
from game.scenes.menus.earnings import EarningsScene
from game.scenes.menus.switches import Switches
from game.scenes.menus.title import ContinueOption, Departures, TitleScene, Trouble
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.settings import SettingsScene
from game.scenes.session import Aside, Session
from game.text.catalogue import tr, tr_in, tr_n
from game.voyage.start import Build, new_voyage
from game.voyage.state.phases import Ended
from game.voyage.state.position import Charter, Voyage
from game.voyage.view import View

# Short enough to read out to a friend.
SEEDS = range(10_000, 100_000)


class Home:
    def __init__(
        self,
        context: Context,
        library: Library,
        seed: int | None = None,
        level: Level | None = None,
        *,
        opens_on_daily: bool = False,
        with_packs: Level | None = None,
    ) -> None:
        """Given a `seed`, every new voyage uses it.

        "New voyage" plays `with_packs`, or else `level`, or else the packs that are switched on. The daily
        voyage is the same for everyone, so only `level` bears on it.
        """
        self.session: Session | None = None
        self._context, self._library, self._store = context, library, context.store
        self._seed = self._launch_seed = seed
        self._level = level or library.find(FULL_VOYAGE)
        self._switches = Switches(context, library, with_packs or level)
        self._opens_on_daily = opens_on_daily
        self._build: Build | None = None
        self._saved: dict[Slot[SavedVoyage], View] = {}
        """The saved voyages that can be played."""
        self._last_played: Series = self._switches.lineup.level.id
        self._before_ending: Records | None = None

    @property
    def _records(self) -> Records:
        return self._store.records.value or Records()

    def title(self) -> Scene:
        options, troubles, self._saved, self._seed = [], [], {}, self._launch_seed
        for slot in self._store.voyages:
            if not slot.value:
                continue
            try:
                level, voyage, notice = resume(slot.value, self._library)
            except UnplayableError as error:
                troubles.append(Trouble(str(error), partial(self._dismiss, slot)))
            else:
                session = Session(self, level, voyage)
                self._saved[slot] = session.view
                options.append(ContinueOption(session.view, partial(self._resume, slot, session, notice)))
        options.sort(key=lambda option: series_of(option.view.position) != self._last_played)
        odd = self._level if self._level.manifest.daily else self._library.find(FULL_VOYAGE)
        today = daily(odd, date.today())
        departures = Departures(
            today, partial(self._daily, today, options), self._choose_captain, self._set_out, self.go_home
        )
        if self._opens_on_daily:
            self._opens_on_daily = False
            return departures.daily_scene()
        return TitleScene(self._context, departures, self._library, self._switches, options, troubles)

    def go_home(self) -> None:
        self.session = None
        self._context.stack.reset(self.title())

    def embark(
        self,
        level: Level,
        captain: str,
        difficulty: str | None = None,
        build: Build | None = None,
        notoriety: int = 0,
    ) -> None:
        self._build = build
        if self._seed is None:
            all_unlocked = self._context.settings.all_unlocked
            seed = random.choice(SEEDS)
            charter = charter_for(self._records, level, notoriety, all_unlocked=all_unlocked)
        else:  # A voyage with a chosen seed is the same for everyone.
            seed, charter = self._seed, Charter(notoriety)
        self._seed = self._launch_seed
        self._begin(level, new_voyage(level, seed, captain, difficulty, build, charter))

    def again(self, session: Session, notoriety: int | None = None) -> None:
        level, view = session.level, session.view
        captain, charter, allowed = view.ship.captain, view.position.charter, self._standing(level)
        if charter.daily:
            self._set_out(daily(level, date.today()))
        elif captain in allowed.locked or (level.captains[captain].built and not self._build):
            # A save holds a built captain as they have grown, not as they were built.
            self._back_to_roster(level)
        else:
            step = min(notoriety or charter.notoriety, allowed.highest.get(captain, 0))
            self.embark(level, captain, view.difficulty.id, self._build, step)

    def keep(self, session: Session) -> None:
        view = session.view
        self._last_played = series_of(view.position)
        slot = self._store.slot_for(self._last_played)
        slot.save(snapshot(session.level, session.voyage))
        if isinstance(view.phase, Ended):
            self._before_ending = self._records
            self._discard(view)
        else:
            self._store.save_progress(view)
            self._saved[slot] = view

    def show(self, session: Session, before: View | None = None) -> None:
        self.session = session
        offers = self._after_ending(session) if isinstance(session.view.phase, Ended) else ()
        phases.show(self._context, session, before, offers)

    def open(self, aside: Aside, session: Session, shown: View) -> None:
        context = self._context

        def rebuild() -> None:
            session.view = View(session.level, session.voyage.position)
            self.show(session)
            self.open(aside, session, session.view)

        offers = (
            Offer("settings", tr("Settings"), lambda: context.stack.push(SettingsScene(context, rebuild))),
            Offer("title", tr("Save and quit to title"), self.go_home),
            Offer("abandon", tr("Abandon voyage"), partial(self._ask_to_abandon, session), "danger"),
        )
        phases.open_aside(context, aside, session, shown, offers)

    def _standing(self, level: Level) -> Standing:
        all_unlocked = self._context.settings.all_unlocked or self._seed is not None
        return standing(self._records, level, all_unlocked=all_unlocked)

    def _choose_captain(self, level: Level, seed: int | None = None) -> None:
        def choose() -> None:
            self._seed = self._launch_seed if seed is None else seed
            context = self._context
            context.stack.push(choose_captain(context, self, level, standing=self._standing(level)))

        self._ask_to_replace(level.id, choose)

    def _back_to_roster(self, level: Level) -> None:
        self.go_home()
        self._choose_captain(level)

    def _daily(self, today: Setup, options: list[ContinueOption]) -> Scene:
        begun = (one for one in options if one.view.position.charter.daily == today.charter.daily)
        resume_it = next((one.on_continue for one in begun if one.view.level.id == today.level.id), None)
        set_out = partial(self._set_out, today)
        return DailyScene(self._context, today, self._records, self.go_home, set_out, resume_it)

    def _set_out(self, setup: Setup) -> None:
        def begin() -> None:
            self._build = setup.build
            self._begin(setup.level, setup.begin())

        self._ask_to_replace(None if setup.charter.daily else setup.level.id, begin)

    def _ask_to_replace(self, series: Series, go_on: Callable[[], None]) -> None:
        view = next((one for one in self._saved.values() if series_of(one.position) == series), None)
        if view is None:
            go_on()
            return
        detail = tr(
            "{captain} is still out there, in {sector}. Setting sail ends that voyage.",
            captain=view.captain_name,
            sector=view.sector.name,
        )
        question = tr("Start a new voyage?")
        self._context.stack.push(
            ConfirmScene(self._context, question, detail, go_on, tr("Start anew"), tr("Keep it"))
        )

    def _begin(self, level: Level, voyage: Voyage) -> None:
        slot = self._store.slot_for(series_of(voyage.position))
        if slot in self._saved:
            self._store.release_voyage(self._saved[slot])
        elif slot.value:
            self._set_aside(slot)
        session = Session(self, level, voyage)
        self.keep(session)
        self.show(session)

    def _resume(self, slot: Slot[SavedVoyage], session: Session, notice: str | None) -> None:
        if notice:
            self._context.toast(notice)
        self._store.use(series_of(session.view.position), slot)
        self.keep(session)
        self.show(session)

    def _after_ending(self, session: Session) -> tuple[Offer, ...]:
        context, view, now = self._context, session.view, self._records
        earned = earnings(self._before_ending or now, now, session.level, view.ship.captain)
        title = Offer("title", tr_in("the first screen", "Title"), self.go_home)
        again = Offer("again", tr("Again"), partial(self.again, session))
        captains = Offer("captains", tr("Captains"), partial(self._back_to_roster, session.level))
        onward = [title, captains, again._replace(kind="brass")]
        if step := earned.notoriety:
            harder = partial(self.again, session, step)
            onward[2:] = again, Offer("harder", tr("Notoriety {n}", n=step), harder, "brass")
        code = code_of(view, session.voyage.secrets.seed)

        def turn_over() -> None:
            context.stack.push(EarningsScene(context, view, earned, code, onward))

        done = len(earned.deeds)
        label = tr_n("{n} deed", "{n} deeds", done) if done else tr("What next")
        return title, again, Offer("earnings", label, turn_over, "brass")

    def _set_aside(self, slot: Slot[SavedVoyage]) -> None:
        slot.set_aside("unplayable", tr("Your earlier voyage is safe."))

    def _dismiss(self, slot: Slot[SavedVoyage]) -> None:
        self._set_aside(slot)
        self.go_home()

    def _ask_to_abandon(self, session: Session) -> None:
        def abandon() -> None:
            self._discard(session.view)
            self.go_home()

        detail = tr(
            "{captain} goes ashore for good. The logbook keeps what you have met.",
            captain=session.view.captain_name,
        )
        question = tr("Abandon this voyage?")
        self._context.stack.push(
            ConfirmScene(self._context, question, detail, abandon, tr("Abandon"), tr("Keep sailing"))
        )

    def _discard(self, view: View) -> None:
        slot = self._store.slot_for(series_of(view.position))
        self._store.release_voyage(view)
        slot.clear()
        self._saved.pop(slot, None)
