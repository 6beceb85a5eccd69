"""The full roster: every captain, the difficulty, and the captain who is built from points."""

from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.content.cast import HIGHEST_STARTING_STAT, STAT_POINTS, Captain
from game.content.level import Level, in_play
from game.effects.wording import counted
from game.scenes.base import Context
from game.scenes.menus import dossier
from game.scenes.menus.choosing import ChoosingScene
from game.scenes.menus.vista import draw_sky
from game.scenes.overlays.name_entry import NameEntryScene
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.stats import STAT_TIP, draw_stats
from game.scenes.session import Host
from game.ui import Action, Canvas, Press, Rect, theme, widgets
from game.ui.layout import around, columns, rows
from game.vocabulary.fields import Stat
from game.voyage.start import MAX_NAME, Build, starting_tricks, usual_difficulty

T = TypeVar("T")

_IN_A_ROW = 7
_CARD = Rect(32, 232, 1216, 376)


class RosterScene(ChoosingScene):
    def __init__(self, context: Context, host: Host, level: Level, offer: Offer | None = None) -> None:
        super().__init__(context, host, level, offer)
        self._difficulties = [difficulty.id for difficulty in in_play(level.difficulties)]
        self._difficulty = usual_difficulty(level)
        self._tricks = starting_tricks(level)
        self._builds = {
            captain.id: Build(captain.name, captain.stats, self._first_trick(captain))
            for captain in level.roster
            if captain.built and self._tricks
        }

    def _first_trick(self, captain: Captain) -> str:
        return captain.trick if captain.trick in self._tricks else self._tricks[0]

    @property
    def _build(self) -> Build | None:
        return self._builds.get(self._chosen.id)

    @property
    def _spare_points(self) -> int:
        return STAT_POINTS - sum((self._build or self._chosen).stats.values())

    def on_action(self, action: Action, press: Press) -> bool:
        step = {Action.PREV: -1, Action.NEXT: 1}.get(action)
        if step:
            self._browse(step)
        return bool(step)

    def draw(self, canvas: Canvas) -> None:
        draw_sky(canvas)
        canvas.text("Choose your captain", (32, 10, 700, 56), theme.TITLE)
        canvas.text(self._level.manifest.name, (748, 10, 500, 56), theme.FLAVOUR.sized(24), align="right")
        self._draw_portraits(canvas)
        self._draw_card(canvas)
        widgets.button(
            canvas, "back", (32, 636, 170, 60), "Back", self._host.go_home, "quiet", hotkey=Action.BACK
        )
        if offer := self._offer:
            widgets.button(
                canvas, offer.key, (212, 636, 108, 60), offer.label, offer.on_press, hotkey=Action.ALT
            )
        self._draw_difficulty(canvas, Rect(330, 626, 560, 80))
        ready = not self._spare_points
        label = "Set sail" if ready else f"Spend {counted(self._spare_points, 'point')}"
        widgets.button(canvas, "embark", (968, 632, 280, 68), label, self._embark, "brass", enabled=ready)

    def _draw_portraits(self, canvas: Canvas) -> None:
        roster, strip = self._level.roster, Rect(32, 74, 1216, 146)
        first = roster.index(self._chosen) // _IN_A_ROW * _IN_A_ROW
        if len(roster) > _IN_A_ROW:
            strip.inflate_ip(-104, 0)
            later = first + _IN_A_ROW if first + _IN_A_ROW < len(roster) else 0
            for step, icon, x, to in ((-1, "arrow_left", 32, first - 1), (1, "arrow_right", 1204, later)):
                box, turn = (x, strip.y, 44, strip.h), partial(self._choose, roster[to])
                widgets.button(canvas, ("page", step), box, "", turn, "quiet", icon, rapid=True)
        for captain, cell in zip(
            roster[first : first + _IN_A_ROW], columns(strip, _IN_A_ROW, 10), strict=False
        ):
            chosen = captain is self._chosen
            heading, text, _ = widgets.tile(
                canvas, ("captain", captain.id), cell, partial(self._take, captain), chosen
            )
            canvas.picture(captain.art, around((cell.centerx, cell.y + 54), 92))
            words = cell.x + 5, cell.y + 100, cell.w - 10, 42
            canvas.text(captain.name, words, theme.SMALL_STRONG, heading if chosen else text, "centre")

    def _draw_card(self, canvas: Canvas) -> None:
        level, captain, build = self._level, self._chosen, self._build
        canvas.box(_CARD, theme.CREAM, radius=14)
        canvas.picture(captain.art, (56, 266, 308, 308))
        canvas.text(captain.text, (392, 308, 390, 76), theme.FLAVOUR, theme.SLATE, valign="top")
        stats, trick = Rect(392, 392, 390, 126), Rect(820, 344, 404, 80)
        if build:
            self._draw_build(canvas, build, stats, trick)
        else:
            canvas.text(captain.name, (392, 248, 390, 56), theme.TITLE, theme.INK)
            draw_stats(canvas, stats, captain.stats)
            canvas.explain("stats", stats, STAT_TIP)
            dossier.draw_trick(canvas, trick, level.perks[captain.trick], level)
        coins = max(0, captain.coins + level.difficulties[self._difficulty].coins)
        dossier.draw_purse(canvas, (392, 544, 390, 44), coins, captain.pirate_dice)
        canvas.box((798, 256, 2, 328), theme.SAND, radius=0)
        dossier.draw_rule(canvas, (820, 256, 404, 80), captain, level)
        dossier.draw_crew(canvas, (816, 436, 416, 96), captain, level)
        dossier.draw_cargo(canvas, (820, 544, 408, 44), captain, level)

    def _draw_build(self, canvas: Canvas, build: Build, stats: Rect, trick: Rect) -> None:
        widgets.tile(canvas, "name", (388, 248, 394, 52), self._ask_name, on="cream")
        canvas.text(build.name, (400, 250, 290, 48), theme.HEADING.sized(32), theme.INK)
        canvas.text("Rename", (694, 250, 76, 48), theme.SMALL_STRONG, theme.DARK_BRASS, "right")
        draw_stats(canvas, (stats.x, stats.y, 250, stats.h), build.stats)
        for stat, row in zip(Stat, rows(stats, len(Stat)), strict=True):
            points = build.stats[stat]
            most = min(HIGHEST_STARTING_STAT, points + self._spare_points)
            box, spend = (row.right - 124, row.y + 3, 124, 36), partial(self._spend, build, stat)
            widgets.stepper(canvas, ("stat", stat), box, points, 1, most, spend, theme.INK)
        dossier.draw_trick(
            canvas, (*trick.topleft, trick.w - 48, trick.h), self._level.perks[build.trick], self._level
        )
        box, turn = (trick.right - 42, trick.y + 4, 42, 68), partial(self._next_trick, build)
        widgets.button(
            canvas, "trick", box, "", turn, "quiet", "arrow_right", rapid=True, tip="Another trick"
        )

    def _draw_difficulty(self, canvas: Canvas, box: Rect) -> None:
        terms = self._level.difficulties[self._difficulty]
        canvas.box(box, theme.NIGHT, theme.SLATE)
        for step, icon, x in ((-1, "arrow_left", box.x + 10), (1, "arrow_right", box.right - 54)):
            turn, square = partial(self._next_difficulty, step), (x, box.y + 14, 44, 52)
            widgets.button(canvas, ("difficulty", step), square, "", turn, "quiet", icon, rapid=True)
        heading = f"Difficulty: {terms.name}" + (f" · score {terms.score}%" if terms.score != 100 else "")
        canvas.text(
            heading, (box.x + 60, box.y + 5, box.w - 120, 28), theme.BUTTON.sized(20), theme.BRASS, "centre"
        )
        canvas.text(terms.text, (box.x + 60, box.y + 33, box.w - 120, 42), theme.SMALL, align="centre")

    def _choose(self, captain: Captain) -> None:
        self._chosen = captain

    def _take(self, captain: Captain) -> None:
        self._choose(captain)
        self.focus("name" if self._build else "embark")

    def _browse(self, step: int) -> None:
        self._choose(_beside(self._level.roster, self._chosen, step))
        self.focus(None)

    def _next_difficulty(self, step: int) -> None:
        self._difficulty = _beside(self._difficulties, self._difficulty, step)

    def _rebuild(self, build: Build) -> None:
        self._builds[self._chosen.id] = build

    def _spend(self, build: Build, stat: Stat, points: int) -> None:
        self._rebuild(replace(build, stats=build.stats | {stat: points}))

    def _next_trick(self, build: Build) -> None:
        self._rebuild(replace(build, trick=_beside(self._tricks, build.trick, 1)))

    def _ask_name(self) -> None:
        build = self._builds[self._chosen.id]
        entry = NameEntryScene(
            self.context,
            "Name your captain",
            lambda name: self._rebuild(replace(build, name=name)),
            build.name,
            MAX_NAME,
        )
        self.context.stack.push(entry)

    def _embark(self) -> None:
        self._host.embark(self._level, self._chosen.id, self._difficulty, self._build)


def _beside(ring: list[T], current: T, step: int) -> T:
    return ring[(ring.index(current) + step) % len(ring)]
