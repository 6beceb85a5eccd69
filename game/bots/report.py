"""What a batch of simulated voyages came to."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.text.catalogue import template_in, tr, tr_in

_ERRORS_LISTED = 10

FATES = {
    "triumph": template_in("an ending", "triumph"),
    "beaten": template_in("an ending", "beaten"),
    "bankrupt": template_in("an ending", "bankrupt"),
}


class Result(NamedTuple):
    """Of one voyage."""

    seed: int
    captain: str
    won: bool
    ending: str
    """How and where it ended, such as "beaten in sector 2"."""
    score: int
    commands: int
    error: str | None
    counts: Counter[str]
    """Whatever a watcher counted."""


@dataclass(frozen=True)
class Report:
    level: str
    bot: str
    difficulty: str
    results: list[Result]
    seconds: float
    notoriety: int = 0

    @property
    def runs(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def errors(self) -> list[Result]:
        return [result for result in self.results if result.error]

    def as_json(self) -> dict[str, Any]:
        runs, wins = (
            Counter(r.captain for r in self.results),
            Counter(r.captain for r in self.results if r.won),
        )
        return {
            "level": self.level,
            "bot": self.bot,
            "difficulty": self.difficulty,
            "notoriety": self.notoriety,
            "runs": self.runs,
            "wins": self.wins,
            "errors": len(self.errors),
            "error_seeds": [{"seed": r.seed, "captain": r.captain, "error": r.error} for r in self.errors],
            "endings": dict(sorted(Counter(result.ending for result in self.results).items())),
            "captains": {captain: {"runs": runs[captain], "wins": wins[captain]} for captain in runs},
            "mean_score": round(sum(result.score for result in self.results) / self.runs),
            "seconds": round(self.seconds, 1),
        }

    def as_text(self) -> str:
        figures, share = self.as_json(), self.wins / self.runs
        doubt = 1.96 * math.sqrt(share * (1 - share) / self.runs)
        terms = (
            tr("{difficulty}, notoriety {n}", difficulty=self.difficulty, n=self.notoriety)
            if self.notoriety
            else self.difficulty
        )
        lines = [
            tr(
                "{bot} on {level} ({terms}), {seconds:.1f} s",
                bot=self.bot,
                level=self.level,
                terms=terms,
                seconds=self.seconds,
            ),
            tr(
                "Won {wins} of {runs}: {share:.1%} ± {doubt:.1%}. Mean score {mean_score}.",
                wins=self.wins,
                runs=self.runs,
                share=share,
                doubt=doubt,
                mean_score=figures["mean_score"],
            ),
            "",
            *(f"  {_told(ending):<24}{count:>6}" for ending, count in figures["endings"].items()),
            "",
            *(
                f"  {captain:<24}"
                + tr("{share:>6.0%} of {runs}", share=row["wins"] / row["runs"], runs=row["runs"])
                for captain, row in figures["captains"].items()
            ),
            "",
            tr("Errors: {count}", count=len(self.errors)),
            *(
                "  " + tr("seed {seed}, {captain}: {error}", seed=r.seed, captain=r.captain, error=r.error)
                for r in self.errors[:_ERRORS_LISTED]
            ),
        ]
        return "\n".join(lines)


def _told(ending: str) -> str:
    """An ending is kept in English, since it is a key of the JSON too."""
    fate, *rest = ending.split()
    if fate not in FATES:
        return ending
    return tr("{fate} in sector {n}", fate=tr_in("an ending", FATES[fate]), n=rest[-1])
