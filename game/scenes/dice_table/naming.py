"""Asking for a character's name, within the table's limits."""

from collections.abc import Callable

from game.evening import cast
from game.evening.history import Change
from game.evening.limits import LONGEST_NAME, MOST_CHARACTERS
from game.scenes.dice_table.desk import Desk
from game.scenes.overlays.name_entry import NameEntryScene
from game.text.catalogue import tr


def ask_name(desk: Desk, on_named: Callable[[str], object], old: str = "") -> None:
    def objection(name: str) -> str | None:
        taken = cast.is_taken(desk.shown, name, but=old)
        return tr("There is already a {name} at the table.", name=name) if taken else None

    desk.open(
        NameEntryScene(desk.scene.context, tr("Name the character"), on_named, old, LONGEST_NAME, objection)
    )


def add_character(desk: Desk, then: Callable[[str], object]) -> None:
    def add(name: str) -> None:
        desk.change(Change.ADD, cast.add(desk.shown, name))
        then(name)

    if len(desk.shown.cast) < MOST_CHARACTERS:
        ask_name(desk, add)
    else:
        full = tr("The table seats {limit} characters. Delete one to make room.", limit=MOST_CHARACTERS)
        desk.scene.context.toast(full)
