"""The leaderboard."""

from dataclasses import dataclass, replace
from datetime import date

from game.booth.initials import Refusals
from game.saves.format import Format

PLACES = 8
"""How many of a day's scores are shown, and so how good a run must be to be asked for initials."""


@dataclass(frozen=True)
class Score:
    day: date
    initials: str
    points: int
    captain: str
    won: bool


@dataclass(frozen=True)
class Leaderboard:
    scores: tuple[Score, ...] = ()

    def ranked(self, day: date, refused: Refusals | None = None) -> list[Score]:
        """Best first, leaving out `refused` initials. Of equal scores, the earlier stays ahead."""
        shown = (one for one in self.scores if one.day == day and not (refused and one.initials in refused))
        return sorted(shown, key=lambda score: -score.points)

    def has_room_for(self, points: int, day: date, refused: Refusals) -> bool:
        return sum(score.points >= points for score in self.ranked(day, refused)) < PLACES

    def with_score(self, score: Score) -> "Leaderboard":
        return replace(self, scores=(*self.scores, score))

    def without(self, score: Score) -> "Leaderboard":
        return replace(self, scores=tuple(other for other in self.scores if other is not score))


SCORES = Format("scores", Leaderboard)
