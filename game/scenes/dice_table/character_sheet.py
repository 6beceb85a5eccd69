"""A character's numbers, to be changed by hand. Each change is kept as it is made."""

from collections.abc import Callable
from functools import partial

from game.evening import cast
from game.evening.history import Change
from game.evening.limits import MOST_DICE, MOST_HEALTH, MOST_PIRATE_DICE, Who
from game.evening.state import Evening
from game.scenes.base import Scene
from game.scenes.dice_table import looks, words
from game.scenes.dice_table.desk import Desk
from game.scenes.dice_table.naming import ask_name
from game.scenes.dice_table.parts import GAP, stepper
from game.scenes.overlays.dialog import draw_dialog
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Action, Canvas, Key, Press, theme
from game.ui.layout import Align, Column, Divider, Fit, Grid, Icon, Node, Picture, Row, Spacer, Table, Text
from game.ui.widgets import Button
from game.vocabulary.fields import PROFILES, STATS, Profile, Stat

_DICE = range(1, MOST_DICE + 1)


def _label(icon: str, text: str) -> Node:
    return Row(Icon(icon, 24, theme.BRASS), Text(text, theme.STRONG), gap=8, justify="centre")


class CharacterSheetScene(Scene):
    overlay = True

    def __init__(self, desk: Desk, who: Who) -> None:
        super().__init__(desk.scene.context)
        self._desk, self._who = desk, who
        self._character = desk.shown[who]

    def default_focus(self) -> Key:
        return "done"

    def draw(self, canvas: Canvas) -> None:
        named = isinstance(self._who, str)
        titles = ("", tr("Dice"), tr("Health"), tr("Full health"))
        head = [Text(title, theme.LABEL, theme.MIST, "centre") for title in titles]
        purse = self._stepper(
            "pirate dice", self._character.pirate_dice, range(MOST_PIRATE_DICE + 1), cast.set_pirate_dice
        )
        held = Column(_label("pirate_die", tr("Pirate dice")), Align(purse), gap=4)
        content = Column(
            self._heading(),
            Grid([*map(self._stat, STATS if named else ()), held], 4 if named else 1, gap=12),
            Divider(),
            Table([head, *map(self._profile, PROFILES)], gap=36, row_gap=GAP),
            Row(
                Button("delete", tr("Delete"), self._delete, "danger", min_width=170) if named else None,
                Spacer(),
                Button("done", tr("Done"), self.context.stack.pop, "brass", min_width=220),
            ),
            gap=14,
        )
        draw_dialog(canvas, content, width=860)

    def on_action(self, action: Action, press: Press) -> bool:
        if action is Action.BACK:
            self.context.stack.pop()
        return action is Action.BACK

    def _heading(self) -> Node:
        back, on = (
            Button(
                ("portrait", step),
                "",
                partial(self._turn, step),
                "quiet",
                icon,
                rapid=True,
                tip=tr("Another face"),
            )
            for step, icon in ((-1, "arrow_left"), (1, "arrow_right"))
        )
        return Row(
            back,
            Picture(looks.portrait(self._character), width=88, height=88),
            on,
            Fit(Text(words.name(self._who), theme.STRONG.sized(34)), height=88, grow=1),
            Button("rename", tr("Rename"), self._rename, "quiet") if isinstance(self._who, str) else None,
            gap=12,
            align="centre",
        )

    def _stat(self, stat: Stat) -> Node:
        dice = self._stepper(stat, self._character.stats[stat], _DICE, partial(cast.set_stats, stats=[stat]))
        return Column(_label(stat.value, term(stat)), Align(dice), gap=4)

    def _profile(self, profile: Profile) -> list[Node]:
        health, dice = self._character.health[profile], self._character.profiles[profile]
        out = health.knocked_out
        name = Column(
            Text(term(profile), theme.STRONG),
            Text(tr("Knocked out") if out else "", theme.SMALL_STRONG, theme.CORAL),
            justify="centre",
        )
        icon = Icon("skull" if out else profile.value, 26, theme.CORAL if out else theme.TEAL)
        now, full = (partial(change, profile=profile) for change in (cast.set_health, cast.set_full_health))
        return [
            Row(icon, Fit(name, grow=1), gap=10, grow=1),
            self._stepper((profile, "dice"), dice, _DICE, partial(cast.set_profiles, profiles=[profile])),
            self._stepper((profile, "health"), health.points, range(health.most + 1), now),
            self._stepper((profile, "full"), health.most, range(1, MOST_HEALTH + 1), full),
        ]

    def _stepper(
        self, key: Key, value: int, span: range, edit: Callable[[Evening, Who, int], Evening]
    ) -> Node:
        return stepper(key, value, span, partial(self._edit, key, edit))

    def _edit(self, key: Key, edit: Callable[[Evening, Who, int], Evening], value: int) -> None:
        self._desk.change(Change.SHEET, edit(self._desk.shown, self._who, value), f"{self._who} {key}")
        self._character = self._desk.shown[self._who]

    def on_enter(self) -> None:
        self._character = self._desk.shown[self._who]

    def _turn(self, step: int) -> None:
        self._edit("portrait", cast.set_portrait, (self._character.portrait + step) % len(looks.PORTRAITS))

    def _rename(self) -> None:
        old = str(self._who)

        def rename(name: str) -> None:
            self._desk.change(Change.SHEET, cast.rename(self._desk.shown, old, name))
            self._who = name

        ask_name(self._desk, rename, old)

    def _delete(self) -> None:
        self.context.stack.pop()
        self._desk.change(Change.DELETE, cast.delete(self._desk.shown, str(self._who)))
        self.context.toast(tr("{name} is gone. Undo brings them back.", name=self._who))
