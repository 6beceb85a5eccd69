"""The dice table's d10 tabs: an opposed conflict and a check, played by the rules of the voyage."""

from collections.abc import Callable
from functools import partial

from game.engagement import forecast, passes
from game.engagement.conflict import Conflict, Stage, Stake
from game.engagement.party import Party, Side, Sides, plain_pools
from game.paths import ASSETS
from game.rules.conflict import CHECK_DIFFICULTIES, DICE_CAP
from game.rules.health import USUAL_HEALTH, Health
from game.scenes.base import Scene
from game.scenes.dice_table import commentary
from game.scenes.dice_table.arena import PANELS, TRAY, Arena
from game.scenes.dice_table.broadside import Broadside
from game.scenes.dice_table.console import CHOICES, CONSOLE, LOWER, UPPER, Readout, draw_readout, draw_score
from game.scenes.dice_table.parties import Corner, draw_party
from game.scenes.dice_table.tab import Bench
from game.scenes.dice_table.tally import SUCCESSES, UNKNOWN, draw_slot
from game.ui import Action, Canvas, Point, Rect, theme, widgets
from game.ui.layout import around, columns, rows
from game.vocabulary.fields import Profile

_NUMBERS = {
    "dice": ("Dice\nThe profile and its bonuses. Only ten are rolled.", range(1, 31)),
    "health": ("Health\nAt the start.", range(1, 13)),
    "pirate dice": ("Pirate dice\nIn hand at the start: for adding to a pass, or escalating.", range(13)),
}
_PROFILES = around((640, 176), 220, 40)


class _PassBench(Bench):
    """Changing a number starts the conflict again."""

    labels: tuple[str, str, str]
    of_end: str
    rule: str
    needed = 0

    def __init__(self, scene: Scene, face: Callable[[int], int], corners: list[Corner]) -> None:
        super().__init__(scene, face, TRAY, split=len(corners) == 2)
        self.arena = Arena(scene, self.thrower, corners)
        self.numbers = [{"dice": 5, "health": USUAL_HEALTH, "pirate dice": 2} for _ in corners]
        self.profile = Profile.PILOT
        self.restart()

    @property
    def can_throw(self) -> bool:
        return self.conflict.stage is Stage.DECLARING and passes.can_succeed(self.conflict, self.sides)

    def restart(self) -> None:
        profile = self.profile
        sides = tuple(
            Side(Party(plain_pools({profile: dice}), {profile: Health(health, health)}, pirate_dice))
            for dice, health, pirate_dice in (numbers.values() for numbers in self.numbers)
        )
        self._show(passes.begin(sides, profile, 0, self.needed), sides)

    def throw(self, flick: Point | None = None) -> None:
        landed, sides, _ = passes.throw(self.conflict, self.sides, self.face)
        self.thrower.throw(landed.table, flick)
        self.scene.focus(None)
        self.scene.timeline.call(partial(self._count, *passes.count(landed, sides)))

    def play_pass(self, conflict: Conflict) -> None:
        raise NotImplementedError

    def verdict(self) -> str:
        """Of the latest pass."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        for side, party in enumerate(self.arena.parties):
            panel = PANELS[side]
            draw_party(canvas, panel, side, self.arena.corners[side], party)
            places = rows((panel.x + 22, panel.y + 134, panel.w - 44, 206), len(_NUMBERS), 8)
            for (name, (tip, span)), place in zip(_NUMBERS.items(), places, strict=True):
                change = partial(self._set, side, name)
                self.draw_number(canvas, (name, side), place, tip, self.numbers[side][name], span, change)
        for profile, box in zip(Profile, columns(_PROFILES, len(Profile), 6), strict=True):
            pick, tip = partial(self._pick, profile), f"{profile.title()}\nThe profile that is rolled."
            chosen, idle = profile is self.profile, not self.scene.busy
            colour, *_ = widgets.tile(canvas, profile, box, pick, chosen, enabled=idle, tip=tip)
            canvas.icon(profile.value, box.center, 24, colour if chosen else theme.MIST)
        self._draw_console(canvas)
        self.arena.draw_tray(canvas)

    def _draw_console(self, canvas: Canvas) -> None:
        conflict = self.conflict
        if conflict.stage is Stage.DECLARING:
            draw_readout(canvas, self._readout(), CONSOLE.x + 20, CHOICES.x - 20)
            self._draw_stakes(canvas)
            self.draw_odds(canvas, self._chances, self.labels, self._end, self.of_end)
        else:
            scores = [*commentary.scores(conflict), conflict.needed]
            left = draw_score(canvas, scores[0], scores[1], check=bool(conflict.needed))
            draw_readout(canvas, self._readout(), left, CHOICES.right)
        if conflict.stage is Stage.ANSWERING:
            widgets.button(canvas, "escalate", UPPER, "Escalate", self._escalate, "danger", hotkey=Action.ALT)
            widgets.button(canvas, "accept", LOWER, "Accept", self._accept, "brass")
        else:
            self.draw_buttons(canvas, begun=bool(conflict.passes), over=conflict.stage is Stage.OVER)

    def _draw_stakes(self, canvas: Canvas) -> None:
        for side, box in enumerate(columns(CHOICES.inflate(0, 8), 2, 50)[: len(self.sides)]):
            whose = self.arena.corners[side].whose
            tip = f"{whose} pirate dice added\nEach joins this pass only, and is spent."
            added, span = (
                self.conflict.stakes[side].pirate_dice,
                range(self.sides[side].party.pirate_dice + 1),
            )
            self.draw_number(canvas, ("added", side), box, tip, added, span, partial(self._stake, side))

    def _readout(self) -> Readout:
        conflict, corners = self.conflict, self.arena.corners
        lines = [(self.rule, theme.MIST)]
        if conflict.passes:
            lines = [
                (commentary.account(conflict, corners, [side.party for side in self.sides]), theme.CREAM)
            ]
        if conflict.stage is Stage.DECLARING:
            if not self.can_throw:
                lines = [(f"Too few dice to reach {conflict.needed} successes.", theme.CORAL)]
            heading = f"Escalated: pass {conflict.passes + 1}" if conflict.escalated else "First pass"
            return Readout(heading, tuple(lines))
        if conflict.stage is Stage.ANSWERING:
            loser = corners[passes.loser_of(conflict)].name
            chance = f"{widgets.percent(float(self._end))} {self.of_end}"
            lines.append(
                (f"{loser} may accept that, or spend a pirate die to escalate: {chance}.", theme.MIST)
            )
        return Readout(self.verdict(), tuple(lines))

    def _show(self, conflict: Conflict, sides: Sides) -> None:
        self.conflict, self.sides = conflict, sides
        self.arena.show(conflict, sides)
        if conflict.stage is not Stage.OVER:
            self._chances = forecast.this_pass(conflict, sides)
            self._end = forecast.to_the_end(conflict, sides)

    def _count(self, conflict: Conflict, sides: Sides) -> None:
        self.play_pass(conflict)
        self.scene.timeline.call(partial(self._show, conflict, sides))

    def _set(self, side: int, name: str, value: int) -> None:
        self.numbers[side][name] = value
        self.restart()

    def _pick(self, profile: Profile) -> None:
        self.profile = profile
        self.restart()

    def _stake(self, side: int, added: int) -> None:
        self._show(passes.declare(self.conflict, side, Stake(added)), self.sides)

    def _escalate(self) -> None:
        self._show(*passes.escalate(self.conflict, self.sides))

    def _accept(self) -> None:
        self._show(passes.accept(self.conflict), self.sides)


def _corner(name: str, portrait: str) -> Corner:
    art = ASSETS / "portraits" / f"{portrait}.svg"
    return Corner(name, f"{name}’s", art, "Changing one of its numbers starts again.")


class ConflictBench(_PassBench):
    labels = "A wins", "Stalemate", "B wins"
    of_end = "for A if fought to the end"
    rule = "6 or more succeeds. Most successes wins, and the margin comes off the loser’s health."

    def __init__(self, scene: Scene, face: Callable[[int], int]) -> None:
        super().__init__(scene, face, [_corner("Side A", "meridian"), _corner("Side B", "mother_vinegar")])
        self.ships = self.arena.ships = Broadside(scene)

    def play_pass(self, conflict: Conflict) -> None:
        self.arena.play_pass(conflict)

    def verdict(self) -> str:
        winner = self.conflict.winner
        return "Stalemate" if winner is None else f"{self.arena.corners[winner].name} wins"

    def draw(self, canvas: Canvas) -> None:
        self.ships.draw(canvas, self.arena.parties)
        super().draw(canvas)


class CheckBench(_PassBench):
    labels = "Pass", "", "Fail"
    of_end = "to pass if played to the end"
    rule = "6 or more succeeds. Reach the number, or take the shortfall as damage."
    needed = CHECK_DIFFICULTIES["standard"]

    def __init__(self, scene: Scene, face: Callable[[int], int]) -> None:
        super().__init__(scene, face, [_corner("The crew", "meridian")])

    def play_pass(self, conflict: Conflict) -> None:
        pairing = self.arena.pairing
        pairing.tick()
        pairing.fill([slot.center for slot in self._slots()], self._fill)
        if conflict.winner:
            self.arena.play_blow(conflict)
        else:
            self.scene.timeline.call(partial(self.scene.context.audio.play, "win"))

    def verdict(self) -> str:
        return "Failed" if self.conflict.winner else "Passed"

    def draw(self, canvas: Canvas) -> None:
        for place, slot in enumerate(self._slots()):
            draw_slot(canvas, slot, SUCCESSES, UNKNOWN if place < self._filled else None)
        panel = PANELS[1]
        widgets.panel(canvas, panel)
        grades = rows((panel.x + 12, panel.y + 12, panel.w - 24, 254), len(CHECK_DIFFICULTIES), 6)
        for (grade, needed), box in zip(CHECK_DIFFICULTIES.items(), grades, strict=True):
            pick, chosen = partial(self._need, needed), needed == self.needed
            widgets.choice(
                canvas, grade, box, f"{grade} · {needed}", pick, selected=chosen, enabled=not self.scene.busy
            )
        own = Rect(panel.x + 22, panel.bottom - 78, panel.w - 44, 64)
        tip = "Successes needed\nIn one pass."
        self.draw_number(canvas, "needed", own, tip, self.needed, range(1, DICE_CAP + 1), self._need)
        super().draw(canvas)

    def _slots(self) -> list[Rect]:
        return columns(around((640, 106), 64 * self.needed - 8, 56), self.needed, 8)

    def _show(self, conflict: Conflict, sides: Sides) -> None:
        super()._show(conflict, sides)
        if conflict.stage is Stage.DECLARING:
            self._filled = 0

    def _fill(self, place: int) -> None:
        self._filled = place + 1
        self.scene.effects.ring(self._slots()[place].center, theme.TEAL, 50)

    def _need(self, needed: int) -> None:
        self.needed = needed
        self.restart()
