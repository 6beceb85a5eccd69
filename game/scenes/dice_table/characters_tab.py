"""Everyone at the table at a glance, and the passing of time."""

from functools import partial

from game.evening import cast
from game.evening.history import Change
from game.evening.limits import MOST_CHARACTERS
from game.evening.state import Character
from game.scenes.dice_table import console, looks
from game.scenes.dice_table.bench import Bench
from game.scenes.dice_table.character_sheet import CharacterSheetScene
from game.scenes.dice_table.naming import add_character
from game.scenes.dice_table.parts import CONSOLE, GAP, ROW, STAGE, figure, health_bar
from game.text.catalogue import tr
from game.text.terms import listed, term
from game.ui import Canvas, theme
from game.ui.layout import (
    Align,
    Column,
    Divider,
    Fit,
    Grid,
    Icon,
    Node,
    Panel,
    Picture,
    Row,
    Table,
    Text,
    inset,
)
from game.ui.widgets import Button, Tile
from game.vocabulary.fields import PROFILES, STATS, Profile

_ACROSS = 4


class CharactersBench(Bench):
    def draw(self, canvas: Canvas) -> None:
        everyone = self.desk.shown.cast
        canvas.steady("cast", STAGE, list(everyone.items()), lambda: self._cards().draw(canvas, STAGE))
        count = tr("Characters: {count} of {limit}.", count=len(everyone), limit=MOST_CHARACTERS)
        rule = tr("A breather or a day gives each profile 2 health.")
        said = console.readout(
            tr("Day {day}", day=self.desk.shown.day), (rule, theme.MIST), (count, theme.MIST)
        )
        Row(Fit(said, grow=1), Fit(self._buttons(), width=620), gap=22).draw(canvas, inset(CONSOLE, 16, 10))

    def _cards(self) -> Node:
        everyone = self.desk.shown.cast
        if not everyone:
            return Align(Panel(self._welcome(), (40, 28), width=720))
        down = max(2, -(-len(everyone) // _ACROSS))
        cards = (self._card(name, character, roomy=down == 2) for name, character in everyone.items())
        return Grid(cards, _ACROSS, down, gap=8)

    def _welcome(self) -> Node:
        faces = (Picture(looks.portrait(Character(number)), width=104, height=104) for number in range(6, 11))
        about = tr("Name your players and their foes, and their wounds will keep. Until then, extras roll.")
        return Column(
            Row(*faces, gap=12, justify="centre"),
            Text(tr("Nobody here but the furniture"), theme.HEADING, align="centre"),
            Text(about, theme.BODY, theme.MIST, "centre"),
            gap=16,
        )

    def _card(self, name: str, character: Character, *, roomy: bool) -> Node:
        side = 92 if roomy else 68
        stats = (figure(stat.value, character.stats[stat], theme.MIST) for stat in STATS)
        numbers = Row(*stats, figure("pirate_die", character.pirate_dice, theme.BRASS), gap=8)
        about = Column(Fit(Text(name, theme.STRONG.sized(24)), grow=4), Fit(numbers, grow=3), grow=1)
        profiles: Node = Grid((Fit(_brief(character, profile)) for profile in PROFILES), 2, gap=8)
        if roomy:
            profiles = Table((_line(character, profile) for profile in PROFILES), gap=10, row_gap=5)
        content = Column(
            Row(Picture(looks.portrait(character), width=side, height=side), about, gap=8),
            Divider(),
            Fit(profiles, grow=1),
            gap=GAP,
        )
        legend = listed(tr("{stat} {dice}", stat=term(stat), dice=character.stats[stat]) for stat in STATS)
        return Tile(
            ("character", name),
            content,
            partial(self._open, name),
            padding=(10, 8),
            tip=f"{name}\n{legend}",
        )

    def _buttons(self) -> Node:
        desk, evening = self.desk, self.desk.shown
        buttons = (
            Button(
                "breather",
                tr("Breather"),
                lambda: desk.change(Change.BREATHER, cast.breather(evening, evening.cast)),
                height=ROW,
                enabled=bool(cast.wounded(evening, evening.cast)),
                tip=tr("Everyone regains 2 health in each profile."),
            ),
            Button(
                "next day",
                tr("Next day"),
                lambda: desk.change(Change.NEXT_DAY, cast.next_day(evening)),
                height=ROW,
            ),
            Button(
                "new evening",
                tr("New evening"),
                self._new_evening,
                "quiet",
                height=ROW,
                tip=tr("Keeps the characters and heals them. Empties the log and goes back to day 1."),
            ),
            Button("add", tr("New character"), partial(add_character, desk, self._open), "brass", height=ROW),
        )
        return Grid(buttons, 2, gap=GAP)

    def _open(self, name: str) -> None:
        self.desk.open(CharacterSheetScene(self.desk, name))

    def _new_evening(self) -> None:
        fresh = cast.new_evening(self.desk.shown)
        if fresh != self.desk.shown:
            self.desk.change(Change.NEW_EVENING, fresh)
            self.scene.context.toast(tr("A new evening. Undo brings back the last one."))


def _brief(character: Character, profile: Profile) -> Node:
    health = character.health[profile]
    return Row(
        figure(profile.value, character.profiles[profile], theme.TEAL), health_bar(health, theme.TEAL), gap=6
    )


def _line(character: Character, profile: Profile) -> list[Node]:
    return [
        Row(Icon(profile.value, 20, theme.TEAL), Text(term(profile), theme.SMALL_STRONG), gap=6),
        health_bar(character.health[profile], theme.TEAL),
        figure("d10", character.profiles[profile], theme.MIST),
    ]
