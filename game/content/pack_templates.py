"""A pack's text as empty PO entries, with notes for the translator."""

import polib

from game.content.level import Level
from game.content.passages import Passage, passages

LONGER = 1.4
"""How far a translation may pass the limit on the original."""

_NAME = "It is put into sentences as it is, with no article and no ending."
_NOTES = {
    "name": _NAME,
    "tag": "A kind of approach, as in: Lends a d6 for calm.",
    "signature": "The name of the lord's rule.",
    "ship_names": "A whole name for the player's ship.",
    "tags": "Why it helps in an encounter, shown beside its name.",
    "lines": "Why this good helps with this approach, shown beside its name.",
    "burn_line": "What burning a crate of it does in a fight.",
    "hail": "Said on meeting.",
    "gloat": "Said on beating the player.",
    "sulk": "Said on losing.",
    "yelp": "Said when a weapon is wrecked.",
    "won": "Shown when the player has won.",
    "lost": "Shown when the player has lost.",
}


def entries_by_file(level: Level) -> dict[str, list[polib.POEntry]]:
    """By the TOML file that they come from."""
    files: dict[str, list[polib.POEntry]] = {}
    for passage in {(one.context, one.text): one for one in passages(level)}.values():
        entry = polib.POEntry(msgctxt=passage.context, msgid=passage.text, comment=_note(passage))
        files.setdefault(passage.file, []).append(entry)
    return files


def _note(passage: Passage) -> str:
    limit = passage.limit
    notes = [_NOTES[part] for part in passage.context.split()[-1].split(".") if part in _NOTES]
    return " ".join([*notes[:1], f"Aim for {limit} characters, {int(limit * LONGER)} at most."])
