"""What the player has chosen on the settings screen."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.placement import Placement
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
    window: Placement | None = None


def _mark_labelled_keys(data: dict[str, Any]) -> dict[str, Any]:
    return data | {"keys_by_label": bool(data.get("keys"))}


SETTINGS = Format("settings", Settings, (_mark_labelled_keys,))
