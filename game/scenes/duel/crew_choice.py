"""The duel's first screen: two players pick their crews."""

from functools import partial

from game.content.level import Level
from game.duel.crews import crews
from game.effects.wording import describe_effects
from game.scenes.base import Context, Scene
from game.scenes.duel.bout_scene import BoutScene, draw_keys
from game.scenes.duel.duel_words import NO_RULE, PLAYERS
from game.ui import Action, Canvas, Press, Rect, theme, widgets
from game.ui.input.actions import DIRECTIONS
from game.ui.layout import around, columns, grid

_CARDS = (Rect(24, 84, 440, 616), Rect(816, 84, 440, 616))
_ROSTER = Rect(484, 84, 312, 616)
_ACROSS = 2


class DuelScene(Scene):
    """Each player steers a marker over one roster. A shared mouse picks for whoever is not yet ready."""

    players = 2
    music = "combat"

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
        canvas.backdrop((self, *self.picks), self._draw_cards)
        leave = self.context.stack.pop
        widgets.button(
            canvas, "leave", (24, 20, 150, 46), "Leave", leave, "quiet", hotkey=Action.BACK, focusable=False
        )
        cells = grid(_ROSTER, _ACROSS, 5, 8)
        for index, cell in enumerate(cells[: len(self.crews)]):
            self._draw_portrait(canvas, index, cell)
        for player, card in enumerate(_CARDS):
            self._draw_ready(canvas, player, card)

    def _draw_cards(self, canvas: Canvas) -> None:
        canvas.sky("duel")
        canvas.text("Duel: pick your crews", (340, 14, 600, 58), theme.TITLE, align="centre")
        for player, card in enumerate(_CARDS):
            self._draw_card(canvas, player, card)

    def _draw_portrait(self, canvas: Canvas, index: int, cell: Rect) -> None:
        pickers = [player for player, pick in enumerate(self.picks) if pick == index]
        accent = theme.PLAYER_COLOURS[pickers[0]] if len(pickers) == 1 else theme.CREAM
        press, pirate = partial(self._point_at, index), self.crews[index].pirate
        widgets.tile(canvas, ("crew", index), cell, press, bool(pickers), accent=accent, focusable=False)
        canvas.picture(pirate.art, around(cell.center, 100))
        for player in pickers:
            badge = around((cell.right - 20 if player else cell.x + 20, cell.y + 20), 32)
            canvas.box(badge, theme.PLAYER_COLOURS[player], radius=16)
            canvas.text(str(player + 1), badge, theme.NUMBER, theme.INK, "centre")

    def _draw_card(self, canvas: Canvas, player: int, card: Rect) -> None:
        crew = self.crews[self.picks[player]]
        pirate, side = crew.pirate, crew.side
        colour, (x, y, width, _) = theme.PLAYER_COLOURS[player], card
        widgets.panel(canvas, card, colour)
        canvas.box((x, y, width, 54), colour, radius=14)
        canvas.text(PLAYERS[player], (x, y + 4, width, 46), theme.HEADING.sized(32), theme.INK, "centre")
        canvas.picture(pirate.ship, around((card.centerx, y + 146), 390, 160), flip=player == 0)
        canvas.text(pirate.name, (x + 16, y + 230, width - 32, 50), theme.TITLE, colour, "centre")
        for (profile, dice), cell in zip(
            side.party.dice.items(), columns((x + 16, y + 288, width - 32, 74), 4, 6), strict=True
        ):
            canvas.box(cell, theme.NIGHT)
            widgets.figure(
                canvas,
                (cell.x + 22, cell.y + 6, 66, 38),
                str(profile),
                str(dice),
                colour,
                style=theme.NUMBER.sized(30),
            )
            canvas.text(profile.title(), (cell.x, cell.y + 46, cell.w, 22), theme.SMALL, theme.MIST, "centre")
            tip = f"{profile.title()}\nRolls {dice} d10. A crew with a stronger rule has fewer dice."
            canvas.control(("rating", player, profile), cell, None, tip=tip, focusable=False)
        rule = describe_effects(pirate.effects, self._level) or NO_RULE
        canvas.text(rule, (x + 20, y + 372, width - 40, 84), theme.STRONG, theme.BRASS, "centre")

    def _draw_ready(self, canvas: Canvas, player: int, card: Rect) -> None:
        x, y, width, _ = card
        draw_keys(canvas, Rect(x + 20, y + 470, width - 40, 40), player, "Choose", tuple(DIRECTIONS))
        ready = self.ready[player]
        widgets.button(
            canvas,
            ("ready", player),
            (x + 20, y + 532, width - 40, 66),
            f"Waiting for {PLAYERS[1 - player]}" if ready else "Ready",
            partial(self._toggle, player),
            "quiet" if ready else "brass",
            "tick" if ready else None,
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
