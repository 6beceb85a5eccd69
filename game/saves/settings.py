"""What the player has chosen on the settings screen."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.placement import Placement
from game.saves.format import Format

Volume = Annotated[int, Field(ge=0, le=10)]
TextScale = Literal[100, 125, 150]
"""Per cent."""


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    language: str | None = None
    """Until one is chosen, the system's."""
    fullscreen: bool = False
    music: Volume = 6
    effects: Volume = 8
    speed: Literal["normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    text_scale: TextScale = 100
    high_contrast: bool = False
    hints: bool = True
    all_unlocked: bool = False
    """No captain, piece or step of notoriety waits to be earned."""
    taught: tuple[str, ...] = ()
    """The hints already given."""
    keys: dict[str, str] = Field(default_factory=dict)
    """Remapped keys, by action. Each is named by what a US keyboard has in its position."""
    keys_by_label: bool = False
    """Version 1 named keys by their labels. The app, which knows the layout, renames them by position."""
    buttons: dict[str, str] = Field(default_factory=dict)
    """Remapped pad buttons, by action."""
    packs: tuple[str, ...] = ()
    """The ids of those that are switched on."""
    window: Placement | None = None


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    kept = {name: value for name, value in data.items() if name != "large_text"}
    scale = 125 if data.get("large_text") else 100
    return kept | {"keys_by_label": bool(data.get("keys")), "text_scale": scale}


SETTINGS = Format("settings", Settings, (_from_version_1,))
