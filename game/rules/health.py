"""A profile's health (C7, C8)."""

from dataclasses import dataclass

USUAL_HEALTH = 4
RECOVERY = 2
"""What a breather or a day restores."""
BACK_ON_FEET = 2


@dataclass(frozen=True, slots=True)
class Health:
    points: int = USUAL_HEALTH
    most: int = USUAL_HEALTH
    knocked_out: bool = False

    @property
    def wounded(self) -> bool:
        return self.points < self.most

    def hurt(self, damage: int) -> "Health":
        points = max(0, self.points - damage)
        return Health(points, self.most, self.knocked_out or points == 0)

    def rested(self, amount: int = RECOVERY) -> "Health":
        points = min(self.most, self.points + amount)
        return Health(points, self.most, self.knocked_out and points < BACK_ON_FEET)
