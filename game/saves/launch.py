"""A data folder whose fullscreen setting has been overruled for one launch."""

from pathlib import Path

from game.saves.settings import Settings
from game.saves.store import Store


class LaunchStore(Store):
    """The choice made at launch holds until the player makes another, and is never saved."""

    def __init__(self, folder: Path, fullscreen: bool | None) -> None:
        super().__init__(folder)
        saved = super().settings
        self._overruled = None if fullscreen is None else saved.model_copy(update={"fullscreen": fullscreen})

    @property
    def settings(self) -> Settings:
        return self._overruled or super().settings

    def save_settings(self, settings: Settings) -> None:
        if self._overruled and settings.fullscreen == self._overruled.fullscreen:
            self._overruled = settings
            settings = settings.model_copy(update={"fullscreen": super().settings.fullscreen})
        else:
            self._overruled = None
        super().save_settings(settings)
