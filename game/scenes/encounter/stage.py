"""Our ship and what it has met, idling and reacting."""

import math
from pathlib import Path

from game.scenes.base import Scene
from game.scenes.encounter.places import STAGE
from game.scenes.parts.hull import Jumps, draw_built_ship
from game.scenes.table.speech import Mood, portrait
from game.ui import Canvas
from game.ui.layout import around
from game.ui.motion import ease_out, pulse
from game.voyage.view import View

CREATURE = STAGE.right - 192, STAGE.centery - 4
SHIP = STAGE.x + 112, STAGE.centery + 34
_REACTION, _ENTRANCE = 0.8, 0.7


class Stage:
    def __init__(self, scene: Scene, art: Path, *, is_portrait: bool = False) -> None:
        self.standing = 0
        """How it has gone for the ship: 1 or −1 once it is over."""
        self.beside_paragraph = False
        self._scene, self._art, self._is_portrait = scene, art, is_portrait
        self._age, self._since, self._reaction = 0.0, _REACTION, 0

    def react(self, standing: int) -> None:
        """It bounces when won over, lunges when it wins, and shakes itself for another roll."""
        self.standing, self._reaction, self._since = standing, standing, 0

    def update(self, dt: float) -> bool:
        moving = self._age < _ENTRANCE or self._since < _REACTION
        self._age, self._since = self._age + dt, self._since + dt
        return moving

    def draw(self, canvas: Canvas, view: View, jumps: Jumps) -> None:
        calm, time = self._scene.effects.calm, canvas.ambient()
        share = 1 if calm else min(1, self._since / _REACTION)
        away = 0 if calm else 1 - ease_out(self._age / _ENTRANCE)
        x, y = CREATURE[0] + 3 * math.sin(time * 0.6) + 90 * away, CREATURE[1] + 5 * math.sin(time * 1.1)
        ship_x, ship_y, heading = SHIP[0] - 70 * away, SHIP[1] + 3 * math.sin(time * 1.4 + 2), 4.0
        if self._reaction > 0:
            y -= 26 * abs(math.sin(share * math.tau * 1.5)) * (1 - share)
            ship_x += 26 * pulse(share)
        elif self._reaction < 0:
            x -= 70 * pulse(share * 2)
            ship_x -= 34 * pulse(share * 1.3 - 0.3)
            heading += 4 * round(3 * pulse(share * 1.3 - 0.3))
        else:
            x += 10 * math.sin(share * math.tau * 3) * (1 - share)
        size = canvas.grown(0.64, 0.26) if self.beside_paragraph else canvas.grown(1, 0.68)
        x, ship_x = (STAGE.right - (STAGE.right - across) * size for across in (x, ship_x))
        y += 30 if self.beside_paragraph else canvas.grown(0, 30)
        flame = 0.6 + 0.15 * math.sin(time * 9) + 0.5 * (self.standing > 0)
        draw_built_ship(canvas, view, (ship_x, ship_y), 250 * size, flame=flame, heading=heading, jumps=jumps)
        if self._is_portrait:
            moods: tuple[Mood, ...] = ("pleased", "calm", "dismayed")
            canvas.picture(portrait(self._art, moods[self.standing + 1]), around((x, y - 6), 204 * size))
        else:
            canvas.picture(self._art, around((x, y), 368 * size, 230 * size))
