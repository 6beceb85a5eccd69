"""What a batch of simulated voyages came to."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

_ERRORS_LISTED = 10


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
        terms = f"{self.difficulty}, notoriety {self.notoriety}" if self.notoriety else self.difficulty
        lines = [
            f"{self.bot} on {self.level} ({terms}), {self.seconds:.1f} s",
            f"Won {self.wins} of {self.runs}: {share:.1%} ± {doubt:.1%}. Mean score {figures['mean_score']}.",
            "",
            *(f"  {ending:<24}{count:>6}" for ending, count in figures["endings"].items()),
            "",
            *(
                f"  {captain:<24}{row['wins'] / row['runs']:>6.0%} of {row['runs']}"
                for captain, row in figures["captains"].items()
            ),
            "",
            f"Errors: {len(self.errors)}",
            *(f"  seed {r.seed}, {r.captain}: {r.error}" for r in self.errors[:_ERRORS_LISTED]),
        ]
        return "\n".join(lines)
