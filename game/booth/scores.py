"""The leaderboard."""

import unicodedata
from dataclasses import dataclass, replace
from datetime import date

from game.saves.format import Format

PLACES = 8
"""How many of a day's scores are shown, and so how good a run must be to be asked for initials."""

_LOOKALIKES = str.maketrans("0134578@$!", "OIEASTBASI")
_RUDE = """
    ARS ASS AZZ BUM CNT COC COK CUM DIC DIK DIX FAG FAP FCK FGT FKU FUC FUK FUQ FUX FVK GOK HOE JAP JEW JIZ
    KKK KYS NGA NGR NIG NZI PIS POO SEX SHT SLT SUK TIT TWT VAG WOG WOP WTF XXX ХУЙ
"""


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

    def ranked(self, day: date) -> list[Score]:
        """Best first. Of equal scores, the earlier stays ahead."""
        return sorted((score for score in self.scores if score.day == day), key=lambda score: -score.points)

    def has_room_for(self, points: int, day: date) -> bool:
        return sum(score.points >= points for score in self.ranked(day)) < PLACES

    def with_score(self, score: Score) -> "Leaderboard":
        return replace(self, scores=(*self.scores, score))

    def without(self, score: Score) -> "Leaderboard":
        return replace(self, scores=tuple(other for other in self.scores if other is not score))


def objection(initials: str) -> str | None:
    """Why these initials cannot go up in a public hall."""
    if not initials.strip():
        return "Give at least one letter."
    plain = unicodedata.normalize("NFKD", initials).encode("ascii", "ignore").decode()
    spellings = {spelling.upper().translate(_LOOKALIKES) for spelling in (initials, plain)}
    return "Not those three, please." if spellings.intersection(_RUDE.split()) else None


SCORES = Format("scores", Leaderboard)
