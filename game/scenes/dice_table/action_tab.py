"""The Action Roll: a pool of d6 whose marks are carried from roll to roll."""

from functools import partial

from game.evening import actions, cast, odds
from game.evening.facts import Rolled
from game.evening.history import Change
from game.evening.limits import ACTION_EXTRA, MOST_DICE, MOST_LENT, MOST_MARKS, Who
from game.scenes.dice_table import console, looks, throwing, words
from game.scenes.dice_table.bench import Bench
from game.scenes.dice_table.console import Chance
from game.scenes.dice_table.desk import Desk
from game.scenes.dice_table.parts import (
    GAP,
    LEFT,
    MIDDLE,
    RIGHT,
    ROW,
    draw_banner,
    figure,
    number_row,
    who_tile,
)
from game.scenes.dice_table.picker import PickerScene
from game.scenes.dice_table.tally import TallyBoard
from game.scenes.overlays.sheet import split_into_pages
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Canvas, Point, Rect, theme
from game.ui.dice import BLANK
from game.ui.layout import Column, Custom, Divider, Fit, Icon, Node, Panel, Row, Spacer, Text
from game.ui.widgets import Tile, percent, tile_colours
from game.vocabulary.fields import STATS, Stat

_BOARD = Rect(16, 68, 1248, 52)
_LEFT, _TRAY, _RIGHT = (Rect(box.x, box.y + 62, box.w, box.h - 62) for box in (LEFT, MIDDLE, RIGHT))


class ActionBench(Bench):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._thrower = throwing.Thrower(self.scene, _TRAY)
        self.throwers = [self._thrower]
        self._board = TallyBoard(self.scene, self._thrower, _BOARD)

    @property
    def can_throw(self) -> bool:
        return not self.desk.shown.action.over

    def show(self) -> None:
        evening = self.desk.shown
        action = evening.action
        self._board.show(action.needed, action.allowed, *action.marks)
        if action.over:
            self._thrower.lay_out(())
        else:
            self._thrower.lay_out(
                looks.action_dice([BLANK] * actions.pool(evening), action.perks, action.cargo)
            )
            self._chances, self._end = odds.this_roll(evening), odds.action_in_the_end(evening)

    def throw(self, flick: Point | None = None) -> None:
        after = actions.throw(self.desk.shown, self.desk.face)
        self.desk.record(Change.THROW, after)
        rolled = after.action.rolls[-1]
        dice = looks.action_dice(rolled.faces, rolled.perks, rolled.cargo)
        throwing.throw(self.scene, {self._thrower: dice}, flick)
        self.scene.timeline.call(partial(self._mark, rolled))

    def _mark(self, rolled: Rolled) -> None:
        self._board.mark(rolled)
        self.scene.timeline.call(self.desk.catch_up)
        if rolled.outcome != "open":
            sound = "win" if rolled.outcome == "won" else "lose"
            self.scene.timeline.call(partial(self.scene.context.audio.play, sound))

    def draw(self, canvas: Canvas) -> None:
        action = self.desk.shown.action
        self._board.draw(canvas)
        facts = action, self.desk.shown[action.who]
        canvas.steady("pool", _LEFT, facts, lambda: self._pool_panel().draw(canvas, _LEFT))
        canvas.steady("terms", _RIGHT, facts, lambda: self._terms_panel().draw(canvas, _RIGHT))
        self._draw_console(canvas)
        throwing.draw_trays(canvas, self.throwers)
        self._board.draw_dice(canvas)
        if action.over and action.rolls[-1].outcome == "won":
            draw_banner(canvas, _TRAY, tr("Success"), "", theme.TEAL)
        elif action.over:
            line = tr("Safe: it costs nothing.") if action.safe else tr("The game master names the price.")
            draw_banner(canvas, _TRAY, tr("Failure"), line, theme.CORAL)

    def _pool_panel(self) -> Node:
        desk, action, lendable = self.desk, self.desk.shown.action, range(MOST_LENT + 1)
        character = desk.shown[action.who]
        dice = number_row(
            "dice",
            tr("Dice"),
            tr("An extra rolls this many on any stat."),
            character.stats[action.stat],
            range(1, MOST_DICE + 1),
            lambda dice: desk.set_up(cast.set_stats(actions.ready(desk.shown), ACTION_EXTRA, dice), "dice"),
        )
        content = Column(
            who_tile("who", action.who, character, theme.CREAM, self._pick, 72),
            *map(self._stat_tile, STATS),
            Spacer(),
            None if isinstance(action.who, str) else dice,
            number_row(
                "perks",
                tr("Perks"),
                tr("One die for each perk that the player can justify on this roll."),
                action.perks,
                lendable,
                lambda perks: desk.set_up(actions.lend(desk.shown, perks, action.cargo), "perks"),
            ),
            number_row(
                "cargo",
                tr("Cargo"),
                tr("One die for each cargo that the player can justify on this roll."),
                action.cargo,
                lendable,
                lambda cargo: desk.set_up(actions.lend(desk.shown, action.perks, cargo), "cargo"),
            ),
            gap=GAP,
        )
        return Panel(content, 10)

    def _stat_tile(self, stat: Stat) -> Node:
        desk, action = self.desk, self.desk.shown.action
        chosen, barred = stat is action.stat, stat is action.barred
        colour = theme.BRASS if chosen else theme.MIST
        content = Row(
            Icon("lock" if barred else stat.value, 24, colour),
            Text(term(stat), theme.STRONG, tile_colours(chosen, enabled=not barred)[1], grow=1),
            figure("d6", desk.shown[action.who].stats[stat], colour),
            gap=10,
        )
        return Tile(
            stat,
            Fit(content),
            lambda: desk.set_up(actions.choose_stat(desk.shown, stat), "stat"),
            chosen,
            height=ROW,
            enabled=not barred,
            tip=tr("Just rolled. The next roll is on a different stat.") if barred else "",
        )

    def _terms_panel(self) -> Node:
        desk, action, span = self.desk, self.desk.shown.action, range(1, MOST_MARKS + 1)
        safe = Row(
            Icon("beacon", 24, theme.BRASS if action.safe else theme.MIST),
            Text(tr("Safe"), theme.STRONG, grow=1),
            Text(
                tr("On") if action.safe else tr("Off"),
                theme.STRONG,
                theme.BRASS if action.safe else theme.MIST,
            ),
            gap=10,
        )
        content = Column(
            number_row(
                "needed",
                tr("Successes needed"),
                tr("Changing this starts again."),
                action.needed,
                span,
                lambda needed: desk.set_up(actions.set_terms(desk.shown, needed, action.allowed), "terms"),
            ),
            number_row(
                "allowed",
                tr("Failures allowed"),
                tr("Reaching this many loses. Changing it starts again."),
                action.allowed,
                span,
                lambda allowed: desk.set_up(actions.set_terms(desk.shown, action.needed, allowed), "terms"),
            ),
            Tile(
                "safe",
                Fit(safe),
                lambda: desk.set_up(actions.set_safe(desk.shown, not action.safe)),
                action.safe,
                height=ROW,
                tip=tr("A Safe encounter is still rolled, but costs nothing."),
            ),
            Node(height=2),
            Divider(),
            Text(tr("Rolls so far") if action.rolls else tr("No rolls yet"), theme.LABEL, theme.MIST),
            Custom(self._draw_rolls, grow=1),
            gap=GAP,
        )
        return Panel(content, 10)

    def _draw_rolls(self, canvas: Canvas, box: Rect) -> None:
        """The latest first, as many as fit."""
        rows = (
            Column(
                Text(words.pool_of(rolled), theme.SMALL, theme.MIST),
                Text(words.faces(rolled.faces), theme.STRONG),
            )
            for rolled in reversed(self.desk.shown.action.rolls)
        )
        Column(*split_into_pages(canvas, rows, box, GAP)[0], gap=GAP).draw(canvas, box)

    def _draw_console(self, canvas: Canvas) -> None:
        action = self.desk.shown.action
        if action.rolls:
            last = action.rolls[-1]
            advice = "" if action.over else tr("The marks stay. Roll on a different stat.")
            said = console.readout(
                words.headline(last), (words.account(last), theme.CREAM), (advice, theme.MIST)
            )
        else:
            rule = tr("4, 5 and 6 succeed and are marked first. A win counts none of that roll’s failures.")
            said = console.readout(tr("Action Roll"), (rule, theme.MIST))
        restart = console.restart_button(self._restart, over=action.over) if action.rolls else None
        if action.over:
            console.draw_console(canvas, said, None, restart)
        elif self.scene.busy:
            console.draw_console(canvas, said, self._odds(), console.hurry_button(self.scene))
        else:
            console.draw_console(
                canvas, said, self._odds(), restart, console.throw_button(canvas, self.throw)
            )

    def _odds(self) -> Node:
        labels, colours = (tr("Win"), tr("Roll again"), tr("Lose")), (theme.TEAL, theme.MIST, theme.CORAL)
        chances = list(map(Chance, labels, self._chances, colours))
        end = tr(
            "{percent} in the end with this many dice each roll ({exactly})",
            percent=percent(float(self._end)),
            exactly=words.exactly(self._end),
        )
        return console.odds(chances, chances, end, self._end)

    def _restart(self) -> None:
        self.desk.change(Change.RESTART, actions.restart(self.desk.shown))

    def _pick(self) -> None:
        def hand_to(who: Who) -> None:
            self.desk.set_up(actions.hand_to(self.desk.shown, who))

        self.desk.open(PickerScene(self.desk, self.desk.shown.action.who, ACTION_EXTRA, hand_to))
