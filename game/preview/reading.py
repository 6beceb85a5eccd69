"""One reading of the pack from disk."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content.examination import Examination, examine
from game.content.faults import Fault, PackError
from game.content.languages import locale_folders, look_in, speak
from game.content.library import Library
from game.content.warnings import PackContents
from game.drivers.pack_check import ScreenTrial, file_warnings, translation_warnings
from game.preview.subjects import ENDING, Subject
from game.text.catalogue import tr


class Reading:
    """Faults are known at once. Warnings take longer, and are found a few at a time by `look_further`."""

    def __init__(self, path: Path, levels_folder: Path, language: str | None, system: Sequence[str]) -> None:
        self.library = Library(levels_folder)
        try:
            found = examine(self.library, path)
        except LookupError as error:
            found = Examination(None, None, [Fault("", "", "", str(error))], [])
        if not (found.level or found.faults):
            advice = tr("only translates, and has no entries; preview a level with --lang to see it")
            found.faults.append(Fault(path.name, "", "", advice))
        look_in(self.library.folders(), system)
        speak(language)
        self.level = None if found.faults else found.level
        self.faults, self.warnings = found.faults, found.warnings
        self._contents: PackContents | None = None
        self._searches = [self._in_files()] if self.level else []
        self._tried: set[Subject] = set()

    @property
    def searching(self) -> bool:
        return bool(self._searches)

    def try_on_screen(self, subject: Subject) -> None:
        if subject not in self._tried:
            self._tried.add(subject)
            self._searches.append(self._on_screen(subject))

    def look_further(self) -> None:
        """Takes about as long as laying out one screen."""
        try:
            if warning := next(self._searches[0]):
                self.warnings.append(warning)
        except StopIteration:
            del self._searches[0]

    def _in_files(self) -> Iterator[Fault | None]:
        assert self.level
        level = self.level
        try:
            self._contents = PackContents(level)
        except (PackError, KeyError, StopIteration):  # Saved again already, so another reading is due.
            return
        self.warnings += file_warnings(self._contents)
        yield None
        if locale_folders(level.folder):
            self.warnings += translation_warnings(level.source, [*self.library.levels(), level])

    def _on_screen(self, subject: Subject) -> Iterator[Fault | None]:
        if not self._contents:
            return
        trial = ScreenTrial(self._contents.level)
        if subject.kind == ENDING:
            yield from trial.of_ending(subject.id)
        for table, entry in self._contents.entries:
            if (table.kind, entry.id) == subject:
                yield from trial.of_entry(table, entry)
