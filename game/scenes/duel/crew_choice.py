"""The duel's first screen: two players pick their crews."""

from functools import partial

from game.content.level import Level
from game.duel.crews import Crew, crews
from game.effects.base import describe_effects
from game.scenes.base import Context, Scene
from game.scenes.duel.bout_scene import BoutScene
from game.scenes.duel.corners import NO_RULE, PLAYERS, weapon_tip
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Action, Canvas, Press, Rect, theme, widgets
from game.ui.input.actions import DIRECTIONS
from game.ui.layout import (
    SCREEN,
    Align,
    Column,
    Custom,
    Fit,
    Grid,
    Icon,
    Layers,
    Node,
    Padding,
    Panel,
    Picture,
    Row,
    Text,
    around,
    inset,
)
from game.ui.widgets import Button, Prompt
from game.vocabulary.fields import Profile

_ACROSS, _DOWN = 2, 5


class DuelScene(Scene):
    """Each player steers a marker over one roster. A shared mouse picks for whoever is not yet ready."""

    players = 2
    music = "lords"

    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context)
        self._level = level
        self.crews = crews(level)
        self.picks = [0, 1 % len(self.crews)]
        self.ready = [False, False]

    def on_enter(self) -> None:
        self.ready = [False, False]

    def intercept(self, press: Press) -> bool:
        if press.action not in DIRECTIONS:
            return False
        across, down = DIRECTIONS[press.action]
        self._pick(press.player, (self.picks[press.player] + across + down * _ACROSS) % len(self.crews))
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.sky("duel")
        close = self.context.stack.pop
        leave = Button("leave", tr("Leave"), close, "quiet", height=46, hotkey=Action.BACK, focusable=False)
        title = Text(tr("Duel: pick your crews"), theme.TITLE, align="centre")
        portraits = (Custom(partial(self._draw_portrait, index)) for index in range(len(self.crews)))
        roster = Grid(portraits, _ACROSS, _DOWN, gap=8, width=312)
        first, second = (Fit(self._card(player), grow=1) for player in (0, 1))
        Column(
            Layers(title, Align(leave, "start"), height=54),
            Row(first, roster, second, gap=20, grow=1),
            gap=12,
        ).draw(canvas, inset(SCREEN, 24, 18))

    def _draw_portrait(self, index: int, canvas: Canvas, cell: Rect) -> None:
        pickers = [player for player, pick in enumerate(self.picks) if pick == index]
        accent = theme.PLAYER_COLOURS[pickers[0]] if len(pickers) == 1 else theme.CREAM
        press, pirate = partial(self._point_at, index), self.crews[index].pirate
        widgets.tile(canvas, ("crew", index), cell, press, bool(pickers), accent=accent, focusable=False)
        canvas.picture(pirate.art, inset(cell, 8))
        for player in pickers:
            badge = around((cell.right - 20 if player else cell.x + 20, cell.y + 20), 32)
            canvas.box(badge, theme.PLAYER_COLOURS[player], radius=16)
            canvas.text(str(player + 1), badge, theme.NUMBER, theme.INK, "centre")

    def _card(self, player: int) -> Node:
        crew, colour = self.crews[self.picks[player]], theme.PLAYER_COLOURS[player]
        name = Text(tr(PLAYERS[player]), theme.HEADING.sized(32), theme.INK, "centre")
        ratings = (_rating(player, crew, profile, self._level) for profile in Profile)
        rule = describe_effects(crew.pirate.effects, self._level) or tr(NO_RULE)
        by_finger = self.context.inputs.by_finger
        keys = (Prompt(action, theme.SLATE, player) for action in DIRECTIONS)
        content = Column(
            Picture(crew.pirate.ship, flip=player == 0, height=80, grow=1),
            Text(crew.pirate.name, theme.TITLE, colour, "centre"),
            Row(*ratings, gap=6),
            Text(rule, theme.STRONG, theme.BRASS, "centre", height=84),
            None if by_finger else Row(Text(tr("Choose"), theme.STRONG), *keys, gap=5, justify="end"),
            self._ready_button(player),
            gap=12,
        )
        heading = Panel(name, 4, colour, None, height=54)
        return Panel(Column(heading, Padding(content, 18, grow=1)), 0, border=colour, alpha=238)

    def _ready_button(self, player: int) -> Node:
        ready = self.ready[player]
        return Button(
            ("ready", player),
            tr("Waiting for {player}", player=tr(PLAYERS[1 - player])) if ready else tr("Ready"),
            partial(self._toggle, player),
            "quiet" if ready else "brass",
            "tick" if ready else None,
            height=66,
            hotkey=Action.PRIMARY,
            player=player,
        )

    def _point_at(self, index: int) -> None:
        self._pick(int(self.ready[0]), index)

    def _pick(self, player: int, index: int) -> None:
        self.picks[player], self.ready[player] = index, False
        self.context.audio.play("focus", pan=player - 0.5)

    def _toggle(self, player: int) -> None:
        self.ready[player] = not self.ready[player]
        if all(self.ready):
            self.context.stack.push(
                BoutScene(self.context, self._level, [self.crews[pick] for pick in self.picks])
            )


def _rating(player: int, crew: Crew, profile: Profile, level: Level) -> Node:
    dice, colour = crew.side.party.dice[profile], theme.PLAYER_COLOURS[player]
    weapons = [mount.weapon for mount in crew.side.armed(profile)]
    rolls = tr(
        "{profile}\nRolls {dice} d10. A stronger crew has fewer dice.", profile=term(profile), dice=dice
    )
    rules = (tr("{name}: {rule}", name=weapon.name, rule=weapon_tip(weapon, level)) for weapon in weapons)
    tip = "\n".join((rolls, *rules))

    def explain(canvas: Canvas, box: Rect) -> None:
        canvas.control(("rating", player, profile), box, None, tip=tip, focusable=False)

    figure = Row(Icon(profile, 24, colour), Text(str(dice), theme.NUMBER.sized(30)), gap=8, justify="centre")
    words = Column(
        figure,
        Text(term(profile), theme.SMALL, theme.MIST, "centre"),
        *(Picture(one.art, height=48) for one in weapons),
        gap=4,
    )
    return Layers(Panel(words, (4, 8), theme.NIGHT, None, radius=10), Custom(explain), grow=1)
