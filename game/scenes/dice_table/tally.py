"""An Action Roll's tally, and the dice flying up to it in rule order (A4, A5)."""

from functools import partial

from game.evening.facts import Rolled
from game.scenes.base import Scene
from game.scenes.dice_table.looks import succeeds
from game.scenes.dice_table.throwing import Thrower
from game.text.catalogue import template, tr
from game.ui import Box, Canvas, Rect, theme
from game.ui.layout import around, columns
from game.ui.motion import between, ease_in_out, lerp, pulse

SUCCESSES, FAILURES = 0, 1
_NAMES = template("Successes"), template("Failures")
_TIPS = (
    template(
        "Successes: {marks} of {limit}\n"
        "Reach {limit} to win. Successes are marked first, and a win forgives that roll’s failures."
    ),
    template(
        "Failures: {marks} of {limit}\n"
        "Reach {limit} and you lose. Short of that, the marks stay and you roll again."
    ),
)
_ICONS, _COLOURS = ("tick", "cross"), (theme.TEAL, theme.CORAL)
_LABEL_WIDTH, _SLOT = 124, 44
_FLIGHT_SECONDS, _ALL_FLIGHTS_SECONDS = 0.24, 1.1
_HIGHEST_NOTE = 7
UNKNOWN = 0
"""The face behind a mark that was made before this screen opened."""
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


class TallyBoard:
    def __init__(self, scene: Scene, thrower: Thrower, box: Box) -> None:
        self._scene, self._thrower = scene, thrower
        self._halves = columns(box, 2, 16)
        self._limits = 1, 1
        self._marks: tuple[list[int], list[int]] = [], []
        self._lying: list[int] = []
        """The dice that are being counted and have not yet left the tray."""
        self._forgiving = False

    def show(self, needed: int, allowed: int, successes: int = 0, failures: int = 0) -> None:
        """Set the board at once. Marks that are already on it keep their faces."""
        self._limits = needed, allowed
        for marks, count in zip(self._marks, (successes, failures), strict=True):
            marks[:] = (marks + [UNKNOWN] * count)[:count]

    def mark(self, after: Rolled) -> None:
        """Queue the marking of the dice that lie in the tray."""
        timeline, dice = self._scene.timeline, self._thrower.dice
        order = sorted(range(len(dice)), key=lambda index: -dice[index].face)
        room = [after.successes - len(self._marks[SUCCESSES]), after.failures - len(self._marks[FAILURES])]
        seconds = min(_FLIGHT_SECONDS, _ALL_FLIGHTS_SECONDS / max(1, sum(room)))
        self._lying = list(order)
        timeline.add(0.3)
        for index in order:
            row = SUCCESSES if succeeds(dice[index]) else FAILURES
            if room[row]:
                room[row] -= 1
                lift, land = partial(self._thrower.tray.hide, index), partial(self._land, index, row)
                timeline.add(seconds, ("flight", index), start=lift, end=land)
        timeline.add(
            0.4, "falling", start=partial(self._let_fall, after.outcome == "won"), end=self._lying.clear
        )

    def draw(self, canvas: Canvas) -> None:
        for row, half in enumerate(self._halves):
            marks, limit, colour = self._marks[row], self._limits[row], _COLOURS[row]
            slots = [self._slot(row, place) for place in range(limit)]
            label = Rect(slots[0].x - _LABEL_WIDTH, half.y, _LABEL_WIDTH - 10, half.h)
            canvas.box(label.union(slots[-1]).inflate(16, 4), theme.INK, radius=14, alpha=200)
            canvas.text(tr(_NAMES[row]), label, theme.LABEL.sized(20), colour, "centre")
            for place, slot in enumerate(slots):
                draw_slot(canvas, slot, row, marks[place] if place < len(marks) else None)
            tip = tr(_TIPS[row], marks=len(marks), limit=limit)
            canvas.explain(("marks", row), label.union(slots[-1]), tip)

    def draw_dice(self, canvas: Canvas) -> None:
        """Over everything else: the dice that are being counted."""
        thrower, progress = self._thrower, self._scene.timeline.progress
        falling = progress("falling")
        for index in self._lying:
            x, y, radius = thrower.tray.spot(index)
            if falling is not None:
                thrower.draw_die(
                    canvas, index, (x, y + 40 * falling**2), 1 - 0.4 * falling, 255 * (1 - falling)
                )
                if self._forgiving and not succeeds(thrower.dice[index]) and radius > 40:
                    words = around((x, y - radius * 1.15), 130, 26)
                    canvas.text(
                        tr("Forgiven"),
                        words,
                        theme.LABEL,
                        align="centre",
                        alpha=round(254 * (1 - falling**3)),
                    )
            elif (share := progress(("flight", index))) is not None:
                row = SUCCESSES if succeeds(thrower.dice[index]) else FAILURES
                slot, along = self._slot(row, len(self._marks[row])), ease_in_out(share)
                size = lerp(1, 0.62 * slot.w / radius, along) + 0.3 * pulse(share)
                thrower.draw_die(canvas, index, between((x, y), slot.center, along), size)
            else:
                thrower.draw_badge(canvas, index)

    def _slot(self, row: int, place: int) -> Rect:
        half, limit = self._halves[row].inflate(-16, 0), self._limits[row]
        step = min(_SLOT + 6, (half.w - _LABEL_WIDTH) / limit)
        left = half.x + _LABEL_WIDTH if row == SUCCESSES else half.right - step * limit
        return around((left + step * (place + 0.5), half.centery), step * _SLOT / (_SLOT + 6))

    def _land(self, index: int, row: int) -> None:
        self._lying.remove(index)
        centre = self._slot(row, len(self._marks[row])).center
        self._marks[row].append(self._thrower.dice[index].face)
        self._scene.effects.ring(centre, _COLOURS[row], 44)
        self._scene.effects.burst(centre, _COLOURS[row], 7, 48)
        note = min(_HIGHEST_NOTE, len(self._marks[row]) - 1 + max(0, 5 - self._limits[row]))
        self._scene.context.audio.play(f"mark_{note}" if row == SUCCESSES else "fail")

    def _let_fall(self, won: bool) -> None:
        self._forgiving = won
        for index in self._lying:
            self._thrower.tray.hide(index)


def draw_slot(canvas: Canvas, slot: Rect, row: int, face: int | None) -> None:
    """Empty for None, and a plain mark for `UNKNOWN`."""
    colour, radius = _COLOURS[row], slot.w / 5
    canvas.box(slot, theme.INK if face is None else colour, colour, radius=radius)
    if not face:
        canvas.icon(_ICONS[row], slot.center, slot.w * 0.5, theme.SLATE if face is None else theme.INK)
        return
    for across, down in (*_CORNERS[: face // 2 * 2], *[(0, 0)] * (face % 2)):
        pip = slot.centerx + across * slot.w * 0.24, slot.centery + down * slot.w * 0.24
        canvas.circle(pip, slot.w * 0.085, theme.INK)
    badge = slot.right - 2, slot.y + 2
    canvas.circle(badge, slot.w * 0.19, theme.CREAM)
    canvas.icon(_ICONS[row], badge, slot.w * 0.24, theme.INK)
