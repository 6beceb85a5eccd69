"""Two players fight a showdown. Only the one whose turn it is has any buttons."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.content.level import Level
from game.duel.bout import PARLEY_DICE, Bout
from game.duel.crews import Crew
from game.effects.base import describe_effects
from game.effects.table import Source
from game.engagement.conflict import Conflict, Stage
from game.rules.chance import Stream
from game.scenes.base import Context, Scene
from game.scenes.combat import console
from game.scenes.combat.arena import MIDDLE, PANELS, TRAY, Arena, Banner, draw_contest
from game.scenes.combat.broadside import Broadside
from game.scenes.combat.console import CONSOLE, LOWER, UPPER, Does, Odds
from game.scenes.combat.parties import Corner, corner_of
from game.scenes.combat.targets import Target, draw_targets
from game.scenes.duel.duel_words import NO_RULE, PLAYERS, readout, target
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.parts.throwing import Thrower, Waiting
from game.text.catalogue import tr
from game.ui import Action, Canvas, Drag, Key, Point, Press, Rect, theme, widgets
from game.ui.input.actions import DIRECTIONS
from game.ui.input.controls import OnPress, Options
from game.vocabulary.fields import Profile

_ODDS_LABELS = (PLAYERS[0], "Stalemate", PLAYERS[1])
_SHORT_LABELS = ("P1", "Stalemate", "P2")


def draw_keys(
    canvas: Canvas,
    box: Rect,
    player: int,
    label: str,
    actions: Sequence[Action],
    colour: theme.Colour = theme.CREAM,
) -> float:
    """A label and a player's keys for it, ending at the box's right. Returns where they begin."""
    right = box.right
    for action in reversed(actions):
        right = widgets.prompt(canvas, action, (right, box.centery), theme.SLATE, player).x - 5
    return canvas.text(label, (box.x, box.y, right - box.x - 4, box.h), theme.STRONG, colour, "right").x


def _corner(crew: Crew, level: Level) -> Corner:
    corner, rule = corner_of(crew.pirate, level), describe_effects(crew.pirate.effects, level)
    return replace(corner, about=rule or NO_RULE, foot=rule)


class BoutScene(Scene):
    players = 2
    music = "combat"

    def __init__(
        self, context: Context, level: Level, crews: Sequence[Crew], seed: int | None = None
    ) -> None:
        super().__init__(context)
        self._crews = crews
        self._dice = Stream(secrets.randbits(32) if seed is None else seed, "duel")
        self.thrower = Thrower(self, TRAY, split=True)
        self.arena = Arena(self, self.thrower, [_corner(crew, level) for crew in crews])
        self.duels_won = [0, 0]
        self._odds: Odds | None = None
        self._targets: list[Target] = []
        self._begin(speaker=0)

    def update(self, dt: float) -> bool:
        return self.thrower.update(dt)

    def skip(self) -> None:
        self.thrower.skip()

    def default_focus(self) -> Key:
        return self._best_target() if self._targets else None

    def on_drag(self, drag: Drag) -> bool:
        flick = self.thrower.flick(drag)
        if flick is None or "throw" not in self.controls:
            return False
        self._throw(flick)
        return True

    def intercept(self, press: Press) -> bool:
        return press.action in DIRECTIONS and press.player != self.bout.turn and not self.bout.over

    def on_action(self, action: Action, press: Press) -> bool:
        if action in (Action.PRIMARY, Action.CONFIRM) and not self.busy and press.player != self.bout.turn:
            self.effects.float_text("Not your turn", (PANELS[press.player].centerx, 190), theme.CREAM)
            self.context.audio.play("refuse")
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        bout, live = self.bout, not self.busy
        canvas.sky("duel")
        self.arena.draw_ships(canvas)
        self.arena.draw_panels(canvas)
        self.arena.draw_speech(canvas)
        if bout.contest:
            draw_contest(canvas, bout.contest, None, "The players attack in turn, and nobody heals.")
        acting = bout.turn if live and not bout.over else None
        self._draw_top(canvas, acting)
        widgets.panel(canvas, CONSOLE, theme.SLATE if acting is None else theme.PLAYER_COLOURS[acting])
        if self._targets and live:
            draw_targets(canvas, MIDDLE, self._targets, self._attacks, _SHORT_LABELS)
        else:
            self.arena.draw_tray(canvas)
        left: float = CONSOLE.x + 18
        landed = bool(self.thrower.table) and self.thrower.tray.resting
        if bout.conflict and landed:
            left = console.draw_score(canvas, self.arena.pairing.score(0), self.arena.pairing.score(1))
        odds = None if landed else self._odds
        console.draw_readout(canvas, self._readout, left, console.CHOICES.x - 12 if odds else UPPER.x - 14)
        if odds:
            console.draw_odds(canvas, odds, _ODDS_LABELS, "This pass", f"for {PLAYERS[0]} in the end")
        if live:
            self._draw_buttons(canvas)
        else:
            widgets.button(canvas, "hurry", LOWER, "Hurry", self.skip, "quiet", sound=None, focusable=False)

    def _draw_top(self, canvas: Canvas, acting: int | None) -> None:
        widgets.hud_bar(canvas, "top", 53)
        for player, box in enumerate((Rect(16, 5, 540, 42), Rect(724, 5, 540, 42))):
            colour, active = theme.PLAYER_COLOURS[player], player == acting
            ink = theme.INK if active else colour
            canvas.box(box, colour if active else None, colour)
            won = f" · {self.duels_won[player]} won" if any(self.duels_won) else ""
            name = f"{PLAYERS[player]}: your turn" if active else PLAYERS[player] + won
            canvas.text(name, (box.x + 14, box.y + 2, 250, box.h - 4), theme.HEADING, ink)
            if active:
                canvas.box(PANELS[player], None, colour, radius=14, line=4)
                label, actions = self._keys()
                draw_keys(canvas, Rect(box.x + 250, box.y, box.w - 258, box.h), player, label, actions, ink)
        pop = self.context.stack.pop
        widgets.button(
            canvas,
            "crews",
            (568, 7, 144, 38),
            "Crews",
            pop if self.bout.over else self._ask,
            "quiet",
            hotkey=Action.BACK,
            focusable=False,
        )

    def _keys(self) -> tuple[str, tuple[Action, ...]]:
        if self._targets:
            return "Choose", (Action.UP, Action.DOWN)
        if self._odds and self.bout.sides[self.bout.turn].party.pirate_dice:
            return "Pirate dice", (Action.PREV, Action.NEXT)
        return "Press", (Action.PRIMARY,)

    def _draw_buttons(self, canvas: Canvas) -> None:
        bout, conflict = self.bout, self.bout.conflict
        if bout.over:
            rematch = partial(self._begin, bout.next_speaker)
            widgets.button(canvas, "rematch", LOWER, "Rematch", rematch, "brass")
            widgets.button(canvas, "leave", UPPER, "Leave", self._leave, hotkey=Action.ALT)
        elif bout.contest is None:
            self._button(canvas, "throw", "Throw", self._throw)
        elif conflict is None:
            aim = self.controls.focus(bout.turn)
            profile = aim if isinstance(aim, Profile) else self._best_target()
            press, options = self._attacks(profile)
            options["focusable"] = False
            widgets.button(canvas, "attack", LOWER, f"Use {profile.title()}", press, "brass", **options)
        elif conflict.stage is Stage.DECLARING:
            console.draw_pirate_dice(canvas, conflict.stakes[bout.turn].pirate_dice, self._stakes, bout.turn)
            if bout.sides[bout.turn].party.pirate_dice:
                draw_keys(canvas, Rect(696, 580, 130, 54), bout.turn, "Add", (Action.NEXT,))
                draw_keys(canvas, Rect(830, 580, 180, 54), bout.turn, "Take back", (Action.PREV,))
            if bout.attacker_declared:
                self._button(canvas, "throw", "Throw", self._throw)
            else:
                self._button(canvas, "declare", "Declare", partial(self._show, bout.declare()))
        elif conflict.stage is Stage.ANSWERING:
            widgets.button(
                canvas, "escalate", UPPER, "Escalate", self._escalate, hotkey=Action.ALT, player=bout.turn
            )
            self._button(canvas, "accept", "Accept defeat", lambda: self._then(bout.accept()))
        else:
            self._button(canvas, "next", "Your attack", partial(self._show, bout.next_attack()))

    def _button(self, canvas: Canvas, key: str, label: str, on_press: OnPress) -> None:
        widgets.button(canvas, key, LOWER, label, on_press, "brass", player=self.bout.turn)

    def _attacks(self, profile: Profile) -> Does:
        allowed = not next(choice.barred for choice in self._targets if choice.profile is profile)
        return lambda: self._then(self.bout.attack(profile)), Options(player=self.bout.turn, enabled=allowed)

    def _stakes(self, change: int) -> Does:
        bout = self.bout
        assert bout.conflict
        wanted = bout.conflict.stakes[bout.turn].pirate_dice + change
        return lambda: self._show(bout.stake(wanted)), Options(enabled=bout.may_stake(wanted))

    def _best_target(self) -> Profile:
        ours = 2 * self.bout.turn
        open_ones = (choice for choice in self._targets if not choice.barred)
        return max(open_ones, key=lambda choice: choice.chances[ours] - choice.chances[2 - ours]).profile

    def _begin(self, speaker: int) -> None:
        self._ships = self.arena.ships = Broadside(self, [crew.pirate.ship for crew in self._crews])
        self._show(Bout(tuple(crew.side for crew in self._crews), speaker))
        self.thrower.lay_out(*([Waiting(Source.STAT)] * PARLEY_DICE * (side == speaker) for side in (0, 1)))
        self.arena.speech = speaker, self._crews[speaker].pirate.hail

    def _throw(self, flick: Point | None = None) -> None:
        self.arena.speech = None
        if self.bout.contest is None:
            bout = self.bout.roll_parley(self._dice.face)
            self.thrower.throw(tuple(bout.parley * (side == bout.speaker) for side in (0, 1)), flick)
            self.timeline.call(self.arena.pairing.tick_all)
            self.timeline.add(0.6)
            prize = f"{PLAYERS[bout.turn]} attacks first, and gains a pirate die."
            self.arena.announce(
                Banner(f"{PLAYERS[bout.turn]} wins the parley", prize, theme.PLAYER_COLOURS[bout.turn]),
                1.5,
                "win",
            )
            self._then(bout)
        else:
            bout = self.bout.throw(self._dice.face)
            assert bout.conflict
            self.thrower.throw(bout.conflict.table, flick)
            self.timeline.call(partial(self._count, bout, bout.conflict))

    def _count(self, bout: Bout, conflict: Conflict) -> None:
        self.arena.play_pass(conflict)
        self.timeline.add(0.45 * (conflict.stage is Stage.DECLARING))
        self._then(bout)

    def _escalate(self) -> None:
        player = self.bout.turn
        banner = Banner(
            f"{PLAYERS[player]} escalates!",
            "It goes on until one side is knocked out.",
            theme.PLAYER_COLOURS[player],
        )
        self.arena.announce(banner, 1, "lord")
        self._then(self.bout.escalate())

    def _then(self, bout: Bout) -> None:
        """Move on to this state once what is queued has played."""
        self.timeline.call(partial(self._show, bout))
        if (victor := bout.victor) is not None:
            self._ships.founder(1 - victor)
            self.timeline.call(partial(self._crown, victor))
            line = f"{self._crews[victor].pirate.name} takes the showdown."
            self.arena.announce(
                Banner(f"{PLAYERS[victor]} wins!", line, theme.PLAYER_COLOURS[victor]), 2, "victory"
            )

    def _crown(self, victor: int) -> None:
        self.duels_won[victor] += 1
        self.arena.speech = victor, self._crews[victor].pirate.gloat
        self.arena.celebrate()

    def _show(self, bout: Bout) -> None:
        self.bout, conflict = bout, bout.conflict
        self.arena.show(conflict, bout.sides)
        declaring = conflict is not None and conflict.stage is Stage.DECLARING
        self._odds = console.odds_of(conflict, bout.sides) if conflict and declaring else None
        self._targets = (
            [target(bout, profile) for profile in Profile] if bout.contest and not conflict else []
        )
        self._readout = readout(bout, self.arena.corners)

    def _ask(self) -> None:
        question, detail = tr("Break off the duel?"), tr("This showdown ends, and you pick crews again.")
        stack = self.context.stack
        stack.push(ConfirmScene(self.context, question, detail, stack.pop, tr("Break off"), tr("Fight on")))

    def _leave(self) -> None:
        self.context.stack.pop()
        self.context.stack.pop()
