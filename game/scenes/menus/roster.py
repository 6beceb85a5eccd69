"""The full roster: every captain, the difficulty, and the captain who is built from points."""

from dataclasses import replace
from typing import TypeVar

from game.content.cast import STAT_POINTS, Captain
from game.content.level import Level, in_play
from game.progress.standing import Standing
from game.scenes.base import Context
from game.scenes.menus import roster_view, standing_view
from game.scenes.menus.captain_choice import PAGE, CaptainChoiceScene
from game.scenes.menus.captain_model import describe_captain
from game.scenes.menus.roster_view import IN_A_ROW, Builder
from game.scenes.menus.scenery import draw_sky
from game.scenes.overlays.name_entry import NameEntryScene
from game.scenes.overlays.offers import Offer, language_button
from game.scenes.session import Host
from game.text.catalogue import tr, tr_n
from game.ui import Action, Canvas, Press
from game.ui.layout import Node
from game.ui.widgets import Button
from game.vocabulary.fields import Stat
from game.voyage.start import MAX_NAME, Build, starting_tricks, usual_difficulty

T = TypeVar("T")


class RosterScene(CaptainChoiceScene):
    def __init__(
        self,
        context: Context,
        host: Host,
        level: Level,
        offer: Offer | None = None,
        standing: Standing | None = None,
    ) -> None:
        super().__init__(context, host, level, offer)
        self._standing = standing or Standing()
        self._notoriety = dict(self._standing.last_flown)
        self._difficulties = [difficulty.id for difficulty in in_play(level.difficulties)]
        self._difficulty = usual_difficulty(level)
        self._fittings = starting_tricks(level)
        self._builds = {
            captain.id: Build(captain.name, captain.stats, self._first_fitting(captain))
            for captain in level.roster
            if captain.built and self._fittings
        }

    def _first_fitting(self, captain: Captain) -> str:
        return captain.trick if captain.trick in self._fittings else self._fittings[0]

    @property
    def _build(self) -> Build | None:
        return self._builds.get(self._chosen.id)

    @property
    def _spare_points(self) -> int:
        return STAT_POINTS - sum((self._build or self._chosen).stats.values())

    def on_action(self, action: Action, press: Press) -> bool:
        captain = self._chosen.id
        if action is Action.ALT and (highest := self._standing.highest.get(captain)):
            # The way up to the steps crosses the portraits, and would change the captain.
            self._notoriety[captain] = (self._notoriety.get(captain, 0) + 1) % (highest + 1)
            self.context.audio.play("click")
            return True
        step = {Action.PREV: -1, Action.NEXT: 1}.get(action)
        if step:
            self._browse(step)
        return bool(step)

    def draw(self, canvas: Canvas) -> None:
        level, spare = self._level, self._spare_points
        terms = level.difficulties[self._difficulty]
        captain = describe_captain(self._chosen, level, self._build, terms.coins)
        by_finger = canvas.inputs.by_finger
        builder = (
            Builder(spare, self._ask_name, self._spend, self._next_fitting, by_finger)
            if self._build
            else None
        )
        shown = level.roster[self._first_shown : self._first_shown + IN_A_ROW]
        turn_page = self._turn_page if len(level.roster) > IN_A_ROW else None
        difficulty = (
            tr("Difficulty: {name}", name=terms.name)
            if terms.score == 100
            else tr("Difficulty: {name} · score {percent}%", name=terms.name, percent=terms.score)
        )
        label = tr_n("Spend {n} point", "Spend {n} points", spare) if spare else tr("Set sail")
        deed = self._standing.locked.get(self._chosen.id)
        if deed:
            label = tr("Locked")
        draw_sky(canvas)
        roster_view.page(
            level.manifest.name,
            self._steps() or language_button(self.language_offer),
            roster_view.portraits(shown, self._chosen, self._take, turn_page, self._standing),
            standing_view.locked_card(captain, deed) if deed else roster_view.captain_card(captain, builder),
            self._back_button(),
            self._offer_button(),
            roster_view.difficulty_picker(difficulty, terms.text, self._next_difficulty),
            Button("embark", label, self._embark, "brass", width=280, height=68, enabled=not (spare or deed)),
        ).draw(canvas, PAGE)
        if builder and not deed:
            # The nearest way between these crosses the portraits, and would change the captain.
            self.controls.lead("fitting", Action.LEFT, "name")
            self.controls.lead("name", Action.RIGHT, "fitting")

    def _steps(self) -> Node | None:
        captain = self._chosen.id
        if not (self._level.manifest.notoriety and self._standing.highest):
            return None
        chosen, highest = self._notoriety.get(captain, 0), self._standing.highest[captain]
        return standing_view.notoriety_steps(self._level, chosen, highest, self._pick_step)

    def _pick_step(self, step: int) -> None:
        """The chosen step, pressed again, is taken off."""
        captain = self._chosen.id
        self._notoriety[captain] = step - (step == self._notoriety.get(captain))

    @property
    def _first_shown(self) -> int:
        return self._level.roster.index(self._chosen) // IN_A_ROW * IN_A_ROW

    def _turn_page(self, step: int) -> None:
        roster = self._level.roster
        place = self._first_shown + (IN_A_ROW if step > 0 else -1)
        self._choose(roster[place if place < len(roster) else 0])

    def _choose(self, captain: Captain) -> None:
        self._chosen = captain

    def _take(self, captain: Captain) -> None:
        self._choose(captain)
        if captain.id not in self._standing.locked:
            self.focus("name" if self._build else "embark")

    def _browse(self, step: int) -> None:
        self._choose(_beside(self._level.roster, self._chosen, step))
        self.focus(None)

    def _next_difficulty(self, step: int) -> None:
        self._difficulty = _beside(self._difficulties, self._difficulty, step)

    def _rebuild(self, build: Build) -> None:
        self._builds[self._chosen.id] = build

    def _spend(self, stat: Stat, points: int) -> None:
        build = self._builds[self._chosen.id]
        self._rebuild(replace(build, stats=build.stats | {stat: points}))

    def _next_fitting(self) -> None:
        build = self._builds[self._chosen.id]
        self._rebuild(replace(build, trick=_beside(self._fittings, build.trick, 1)))

    def _ask_name(self) -> None:
        build = self._builds[self._chosen.id]
        entry = NameEntryScene(
            self.context,
            tr("Name your captain"),
            lambda name: self._rebuild(replace(build, name=name)),
            build.name,
            MAX_NAME,
        )
        self.context.stack.push(entry)

    def _embark(self) -> None:
        captain = self._chosen.id
        self._host.embark(
            self._level, captain, self._difficulty, self._build, self._notoriety.get(captain, 0)
        )


def _beside(ring: list[T], current: T, step: int) -> T:
    return ring[(ring.index(current) + step) % len(ring)]
