"""Everything that the booth keeps on disk, in a folder of its own."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from game.booth.figures import FIGURES, Figures, Run
from game.booth.scores import SCORES, Leaderboard
from game.booth.spreadsheet import Spreadsheet
from game.saves.disk import reason
from game.saves.folder import SaveFolder
from game.saves.format import Format
from game.saves.reports import RecentPlay, error_summary, write_report
from game.saves.settings import Settings, Volume
from game.text.catalogue import template, tr


@dataclass(frozen=True)
class Sound:
    volume: Volume = 8


SOUND = Format("sound", Sound)


class BoothFiles:
    """Trouble with the files is for the operator's eyes, so it waits in `notices`."""

    def __init__(self, data_folder: Path, csv_separator: str = ",") -> None:
        self.folder = data_folder / "booth"
        self.faults = 0
        self._files = SaveFolder(self.folder)
        self._scores, self._figures = self._files.slot(SCORES), self._files.slot(FIGURES)
        self._sound = self._files.slot(SOUND)
        self._notices: dict[str, None] = {}
        self._sheet = Spreadsheet(self.folder, self.figures, csv_separator, self._files.tell)
        self._export()

    @property
    def board(self) -> Leaderboard:
        return self._scores.value or Leaderboard()

    def save_board(self, board: Leaderboard) -> None:
        self._scores.save(board)

    @property
    def volume(self) -> int:
        return (self._sound.value or Sound()).volume

    def save_volume(self, volume: int) -> None:
        self._sound.save(Sound(volume))

    @property
    def figures(self) -> Figures:
        return self._figures.value or Figures()

    def record(self, run: Run, instead_of: Run | None = None) -> None:
        """Adds a run, or brings one up to date."""
        others = (other for other in self.figures.runs if other is not instead_of)
        self._figures.save(replace(self.figures, runs=(*others, run)))
        self._scores.catch_up()
        self._sound.catch_up()
        self._export()

    def _export(self) -> None:
        if self._figures.on_disk:
            self._sheet.follow(self.figures)

    def report(
        self, error: Exception, session: RecentPlay | None, screens: Iterable[object], settings: Settings
    ) -> None:
        self.faults += 1
        try:
            write_report(self.folder, error, session, screens, settings)
        except OSError as trouble:
            notice = template("No report of a fault ({fault}) could be written: {reason}.")
            self._files.tell(tr(notice, fault=error_summary(error), reason=reason(trouble)))

    def tell(self, notice: str) -> None:
        self._files.tell(notice)

    def notices(self) -> list[str]:
        """All since launch, each once."""
        self._notices |= dict.fromkeys(self._files.take_notices())
        return list(self._notices)

    def close(self) -> None:
        self._figures.close()
        self._export()
        self._files.close()
