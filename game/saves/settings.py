"""What the player has chosen on the settings screen."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.saves.format import Format

Volume = Annotated[int, Field(ge=0, le=10)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    fullscreen: bool = False
    music: Volume = 6
    effects: Volume = 8
    speed: Literal["normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    hints: bool = True
    taught: tuple[str, ...] = ()
    """The hints already given."""
    keys: dict[str, str] = Field(default_factory=dict)
    """Remapped keys, by action."""
    buttons: dict[str, str] = Field(default_factory=dict)
    """Remapped pad buttons, by action."""


SETTINGS = Format("settings", Settings)
