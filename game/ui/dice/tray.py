"""The dice tray that scenes use. The package's docstring says how."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import pygame
from pygame.typing import RectLike

from game.toss import Box, Floor, Impact, Pose
from game.ui.dice.die import Die, Figure, Point, upright
from game.ui.dice.felt import RIM, draw_felt
from game.ui.dice.grip import CARRIED, HOVERED, PICKED, Grip
from game.ui.dice.painter import Painter
from game.ui.dice.pool import Place, Pool
from game.ui.dice.thrown import Thrown

MARGIN = 5.0  # of bare felt inside the rim, and on each side of the dividing line
TOUCH = 1.15  # how far from its centre a die can be pressed, in radii


class Tray:
    """`rect` includes the rim. All is in layout units, drawn at pixel `origin + unit * scale`."""

    def __init__(self, rect: RectLike, split: bool = False, keep_clear: RectLike | None = None) -> None:
        self.rect = pygame.FRect(rect)
        self.split = split
        self.outlined = False
        self._felt = self.rect.inflate(-2 * RIM, -2 * RIM)
        halves = 2 if split else 1
        left, top, width, height = self._felt.x, self._felt.y, self._felt.width / halves, self._felt.height
        pens = [
            Box(left + half * width + MARGIN, top + MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
            for half in range(halves)
        ]
        self._floor = Floor(pens, Box(*pygame.FRect(keep_clear)) if keep_clear else None)
        self._painter = Painter()
        self._stale: int = 0
        self.clear()

    @property
    def resting(self) -> bool:
        """No throw or trick is under way."""
        return not self._thrown.seconds_left

    @property
    def seconds_left(self) -> float:
        """Until the dice rest."""
        return self._thrown.seconds_left

    @property
    def moving(self) -> bool:
        """The tray needs drawing again."""
        return self._animated() or self._stale > 0

    def clear(self) -> None:
        self._pool = Pool(self._floor)
        self._begin(Thrown(self._floor))

    def lay_out(self, dice: Sequence[Die], places: Sequence[Place] | None = None) -> None:
        """Show the pool that waits to be thrown, in place of the last throw: in rows, or at `places`."""
        if self._thrown.dice:
            self._pool.dismiss(self._seen().values())
            self._begin(Thrown(self._floor))
        self._pool.arrange([self._housed(die) for die in dice], places)

    def throw(
        self, dice: Sequence[Die], seed: int, flick: Point | None = None, down: Collection[int] = ()
    ) -> None:
        """Throw dice onto their faces. `flick`, in units a second, sets only direction and strength.

        The dice with an index in `down` are not thrown. One that already shows that face stays where it is.
        """
        dice = [self._housed(die) for die in dice]
        leaving = list(self._seen().values())
        starts = {}
        for index in down:
            die = dice[index]
            if same := next((figure for figure in leaving if figure.die == die), None):
                leaving.remove(same)
            starts[index] = same or Figure(die, *self._middle(die), 0, upright(die))
        poses = {
            index: Pose((start.x, start.y), start.turn if start.still else upright(start.die))
            for index, start in starts.items()
        }
        self._begin(Thrown(self._floor, dice, seed, flick, poses))
        self._pool.empty()
        self._pool.dismiss(leaving)
        for index, start in starts.items():
            self._glide(index, (start.x, start.y), start.radius / self._thrown.at_rest(index).radius)

    def show(self, dice: Sequence[Die], seed: int = 0) -> None:
        """These dice at rest, at once and in silence."""
        self.throw(dice, seed)
        self.skip()

    def rethrow(self, faces: Mapping[int, int], seed: int, origin: Point | None = None) -> None:
        """Throw these dice onto new faces among the rest, from `origin` or from wherever each is."""
        origins = {index: origin or self._whereabouts(index) for index in faces}
        self._thrown.rethrow(faces, origins, seed)
        for index in faces:
            self._release(index).start_from((0, 0), 0.5 if origin else None)

    def throw_in(self, die: Die, seed: int, origin: Point) -> int:
        """Throw a new die in from any point, and return its index."""
        index = self._thrown.add(replace(self._housed(die), face=1), origin)  # gives no face away
        self.rethrow({index: die.face}, seed, origin)
        return index

    def spark(self, parent: int, die: Die, seed: int) -> int:
        """Throw a new die out of one that jumps, and return its index."""
        self.jump(parent)
        return self.throw_in(die, seed, self._whereabouts(parent))

    def set_down(self, die: Die, near: Point | None = None, origin: Point | None = None) -> int:
        """Put a new die at a free spot, and return its index. It glides from `origin`, or else drops in."""
        die = self._housed(die)
        near = near or origin or self._middle(die)
        index = self._thrown.add(die, near)
        self._thrown.set_down(index, near)
        self._glide(index, origin or self.spot(index)[:2], 0.5 if origin else 0, CARRIED)
        return index

    def change(self, faces: Mapping[int, int]) -> None:
        """The dice with these indices hop and land on new faces, no longer dimmed or hidden."""
        self._thrown.turn_over(faces)
        for index in faces:
            self.dim(index, 0)
            self.hide(index, False)

    def seat(self, index: int, centre: Point, radius: float) -> None:
        """Take a die off the felt. It glides to a socket and sits there at this size."""
        self._thrown.away.add(index)
        self._grips[index].aim(0, centre, radius)

    def take(self, index: int, to: Point | None = None) -> None:
        """Take a die off the felt. It shrinks to nothing, where it is or on its way `to` a point."""
        self.seat(index, to or self._grips[index].point or self.spot(index)[:2], 0)

    def put_back(self, index: int) -> None:
        """A die that is off the felt glides to its old spot, or to the nearest that is free."""
        if index in self._thrown.away:
            start = self._whereabouts(index)
            self._thrown.set_down(index, self.spot(index)[:2])
            self._release(index)
            self._glide(index, start)

    def on_felt(self, index: int) -> bool:
        return index not in self._thrown.away

    def die_at(self, point: Point) -> int | None:
        """The nearest die whose spot is under a point, thrown or waiting. Seated dice are left out."""
        reaches = [
            (math.dist(point, (figure.x, figure.y)) / figure.radius, index)
            for index, figure in enumerate(self._homes())
            if self.on_felt(index) and not self._grips[index].hidden and figure.radius > 0
        ]
        reach, index = min(reaches, default=(math.inf, 0))
        return index if reach <= TOUCH else None

    def handle(
        self,
        hovered: int | None = None,
        picked: Collection[int] = (),
        carried: tuple[int, Point] | None = None,
        along: Sequence[int] = (),
        radius: float | None = None,
    ) -> None:
        """Say all that the hand is doing now. Any die on the felt that is not named springs back."""
        partners = [index for index in along if carried and index != carried[0]]
        for index in filter(self.on_felt, range(len(self._thrown.dice) or len(self._pool))):
            if carried and carried[0] == index:
                self._grips[index].aim(PICKED if radius else CARRIED, carried[1], radius)
            elif carried and index in partners:
                behind = (radius or self.spot(index)[2]) * 1.4 * (1 + partners.index(index))
                self._grips[index].aim(PICKED, (carried[1][0] - behind, carried[1][1] + behind / 4), radius)
            else:
                self._grips[index].aim(PICKED if index in picked else HOVERED if index == hovered else 0)

    def jump(self, index: int) -> None:
        """A die jumps in place and keeps its face. Nothing need wait for it."""
        self._grips[index].jump()

    def dim(self, index: int, amount: float) -> None:
        """Darken a die, from 0 (not at all) to 1."""
        amount = pygame.math.clamp(amount, 0, 1)
        if amount != self._grips[index].dim:
            self._grips[index].dim = amount
            self._touch()

    def hide(self, index: int, hidden: bool = True) -> None:
        """Leave a die out of `draw`, while the scene draws it with `draw_die`. It keeps its spot."""
        if hidden != self._grips[index].hidden:
            self._grips[index].hidden = hidden
            self._touch()

    def update(self, dt: float) -> list[Impact]:
        """Advance by `dt` seconds, and return the knocks to be heard. A long stall skips most of them."""
        self._stale = int(self._animated() or self._stale > 1)
        rolling = not self.resting
        impacts = self._thrown.update(dt)
        self._pool.update(dt)
        self._update_grips(dt, rolling)
        return impacts

    def skip(self) -> None:
        """Finish all movement."""
        self._touch()
        self._thrown.skip()
        self._pool.update(math.inf)
        self._update_grips(math.inf, True)

    def top_faces(self) -> list[int]:
        """The face that each thrown die's last pose leaves on top, on the felt or off it."""
        return self._thrown.top_faces()

    def spot(self, index: int) -> tuple[float, float, float]:
        """Where a die comes to rest, or waits, and its radius."""
        figure = self._at_rest(index)
        return figure.x, figure.y, figure.radius

    def shown_at(self, index: int) -> tuple[float, float, float]:
        """Where a die is drawn now, and how large: for a badge or a line that follows it."""
        return self._grips[index].applied(self._homes()[index]).seen_at

    def draw_felt(self, surface: pygame.Surface, scale: float, origin: Point) -> None:
        draw_felt(surface, _pixels(self.rect, scale, origin), scale, self.split)

    def draw(self, surface: pygame.Surface, scale: float, origin: Point) -> None:
        """Shadows and dice. Dice that are flying in are drawn beyond the rim."""
        figures = [figure for index, figure in self._seen().items() if not self._grips[index].raised]
        self._stale = 0
        self._paint(
            surface, scale, origin, self._pool.leaving() + figures, _pixels(self._felt, scale, origin)
        )

    def draw_raised(self, surface: pygame.Surface, scale: float, origin: Point) -> None:
        """The dice that are carried, seated or on their way. Call it after drawing the sockets."""
        if any(grip.raised for grip in self._grips.values()):
            figures = [figure for index, figure in self._seen().items() if self._grips[index].raised]
            self._paint(surface, scale, origin, figures, surface.get_rect())

    def draw_die(
        self,
        surface: pygame.Surface,
        scale: float,
        origin: Point,
        index: int,
        centre: Point,
        size: float = 1.0,
        alpha: float = 255,
    ) -> None:
        """Draw one die as it rests, hidden or not, anywhere."""
        if size > 0 and alpha > 0:
            x, y, dim = *centre, self._grips[index].dim
            figure = replace(self._at_rest(index), x=x, y=y, alpha=min(alpha / 255, 1), dim=dim)
            self._painter.draw_alone(surface, scale, origin, figure, size)

    def _paint(
        self, surface: pygame.Surface, scale: float, origin: Point, figures: list[Figure], shaded: pygame.Rect
    ) -> None:
        self._painter.draw(surface, scale, origin, figures, shaded, outlined=self.outlined)
        if self._painter.owing:
            self._touch()

    def _begin(self, thrown: Thrown) -> None:
        self._thrown = thrown
        self._grips: defaultdict[int, Grip] = defaultdict(Grip)
        self._touch()

    def _touch(self) -> None:
        """Ask for a redraw. The request outlives one update, and lapses if nobody draws."""
        self._stale = 2

    def _animated(self) -> bool:
        grips = (self._grips[index] for index in range(len(self._thrown.dice) or len(self._pool)))
        return not self.resting or self._pool.moving or any(grip.moving for grip in grips)

    def _update_grips(self, dt: float, rolling: bool) -> None:
        # While dice roll, the spot or the size that a held die is measured from may change.
        if busy := {index for index, grip in self._grips.items() if grip.moving or (rolling and grip.point)}:
            for index, home in enumerate(self._homes()):
                if index in busy:
                    self._grips[index].update(dt, home)

    def _release(self, index: int) -> Grip:
        self.dim(index, 0)
        self.hide(index, False)
        self._grips[index].aim()
        return self._grips[index]

    def _glide(self, index: int, start: Point, size: float | None = None, lift: float | None = None) -> None:
        home = self._homes()[index]
        self._grips[index].start_from((start[0] - home.x, start[1] - home.y), size, lift)

    def _whereabouts(self, index: int) -> Point:
        (x, y, _), (across, down) = self.spot(index), self._grips[index].offset
        return x + across, y + down

    def _housed(self, die: Die) -> Die:
        return die if self.split else replace(die, half=0)

    def _middle(self, die: Die) -> Point:
        left, top, width, height = self._floor.pens[die.half]
        return left + width / 2, top + height / 2

    def _at_rest(self, index: int) -> Figure:
        return self._thrown.at_rest(index) if self._thrown.dice else self._pool.place(index)

    def _homes(self) -> list[Figure]:
        """Every die as it would be now if no hand had touched it."""
        return self._thrown.figures() if self._thrown.dice else self._pool.waiting()

    def _seen(self) -> dict[int, Figure]:
        figures = ((index, self._grips[index].applied(home)) for index, home in enumerate(self._homes()))
        return {
            index: figure for index, figure in figures if figure.visible and not self._grips[index].hidden
        }


def _pixels(rect: pygame.FRect, scale: float, origin: Point) -> pygame.Rect:
    left, top, width, height = (length * scale for length in rect)
    return pygame.Rect(round(origin[0] + left), round(origin[1] + top), round(width), round(height))
