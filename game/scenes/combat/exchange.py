"""The count as it is seen: weapons wrecked, shots that land, and weapons that fire back."""

from functools import partial

from game.engagement.passes import referee
from game.rules.health import Health
from game.scenes.combat.foe import Reactions
from game.scenes.combat.model import CombatModel
from game.scenes.combat.stage.places import CREW, SCORE
from game.scenes.combat.story import Story
from game.scenes.table.scene import TableScene
from game.text.catalogue import tr
from game.text.terms import signed
from game.ui import theme
from game.voyage.phases import clashes


class Exchange:
    """`health` is each side's on the profile in play, and falls shot by shot."""

    def __init__(self, scene: TableScene, story: Story, reactions: Reactions) -> None:
        self._scene, self._ships, self._reactions = scene, story.ships, reactions
        self._faces = CREW.center, story.corner.face.center
        self.health: list[Health] = []
        self.counted = False

    def on_view(self, model: CombatModel) -> None:
        self.health = [side.party.health[model.profile] for side in model.sides] if model.profile else []
        self.counted = False

    def count(self, model: CombatModel) -> None:
        conflict, timeline, ships = clashes.conflict_of(model.view), self._scene.timeline, self._ships
        swing, _, _, winner = referee(conflict, model.sides)(conflict.table)
        self.counted = True
        timeline.add(0.15, start=partial(self._scene.effects.ring, SCORE.center, theme.BRASS, 150))
        filled = {die.socket for die in conflict.table[0]}
        for key in (socket.key for socket in model.weapons if socket.key in filled):
            timeline.call(partial(self._reactions.to_wreck, model.foe))
            if ships:
                ships.wreck(1, key)
        timeline.call(partial(setattr, self._reactions, "ahead", winner))
        if not swing.margin:
            self._level()
            return
        side, damage = int(swing.margin < 0), swing.dealt + swing.taken
        if ships:
            station = conflict.profile if ships.vessels[1 - side].stations else None
            ships.shoot(side, damage, station, partial(self._hurt, 1 - side, 1))
        else:
            for point in range(damage):
                timeline.add(0.22, start=partial(self._rap, 1 - side, point))
        at = ships.spot(1 - side, 0.5, 0.2) if ships else self._faces[1 - side]
        told = signed(-damage) if damage else tr("Padded")
        timeline.add(0.3, start=partial(self._scene.effects.float_text, told, at, theme.CREAM, theme.TITLE))

    def discharge(self, model: CombatModel, key: str) -> None:
        weapon = next(socket.weapon for socket in model.weapons if socket.key == key)
        self._scene.timeline.call(partial(self._scene.board.swell, key))
        if self._ships and weapon:
            self._ships.discharge(1, key)
            self._scene.timeline.call(partial(self._hurt, 0, weapon.damage))
            self._scene.shows.come_from(self._ships.spot(0, 0.5))

    def _level(self) -> None:
        if self._ships:
            self._ships.shoot(0, 0)
            self._ships.shoot(1, 0)

    def _rap(self, side: int, point: int) -> None:
        self._scene.context.audio.play(f"mark_{min(point, 7)}")
        self._hurt(side, 1)

    def _hurt(self, side: int, damage: int) -> None:
        standing, self.health[side] = self.health[side].points, self.health[side].hurt(damage)
        if standing and not self.health[side].points:
            self._scene.context.audio.play("knockout")
