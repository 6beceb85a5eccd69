"""Entering a seed or a voyage's code."""

from collections.abc import Callable, Sequence

from game.content.level import Level
from game.progress.setups import LETTERS, LONGEST_CODE, BadCodeError, Setup, seed_or_setup
from game.scenes.base import Context
from game.scenes.overlays.name_entry import NameEntryScene
from game.text.catalogue import tr


class CodeEntryScene(NameEntryScene):
    def __init__(
        self, context: Context, levels: Sequence[Level], on_done: Callable[[int | Setup], object]
    ) -> None:
        def objection(typed: str) -> str | None:
            try:
                seed_or_setup(typed, levels)
            except BadCodeError as error:
                return str(error)
            return None

        def done(typed: str) -> None:
            on_done(seed_or_setup(typed, levels))

        super().__init__(context, tr("Seed or code"), done, limit=LONGEST_CODE, objection=objection)

    @property
    def keys(self) -> str:
        return LETTERS + "-"

    @property
    def capitals(self) -> bool:
        return True

    def caption(self) -> str:
        return tr("A number is a seed. A code from an ending replays that set-up.")
