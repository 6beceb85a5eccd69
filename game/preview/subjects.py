"""What can be previewed, and which of those an author means by a name."""

from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from game.content.level import Level, in_play
from game.text.catalogue import tr
from game.vocabulary.fields import bare, fold
from game.voyage.state.phases import Fate

ENDING = "ending"
KINDS = (
    *("encounter", "dilemma", "check", "pirate", "lord", "weapon", "dealer", "good", "perk", "recruit"),
    *("captain", "port", "sector", "modifier", "news", "errand", ENDING),
)
_SUGGESTIONS = 3


class Subject(NamedTuple):
    kind: str
    id: str

    def __str__(self) -> str:
        return f"{self.kind}/{self.id}"

    def title(self, level: Level) -> str:
        if self.kind == ENDING:
            epilogue = getattr(level.manifest.ending, self.id)
            return str((epilogue and epilogue.title) or self.id)
        return level.name_of(self.kind, self.id)

    def art(self, level: Level) -> Path | None:
        if self.kind == ENDING:
            return getattr(getattr(level.manifest.ending, self.id), "art", None)
        return getattr(level.entries()[self.kind][self.id], "art", None)


def all_subjects(level: Level) -> list[Subject]:
    entries = level.entries()
    found = [Subject(kind, one.id) for kind in KINDS if kind != ENDING for one in in_play(entries[kind])]
    return [*found, *(Subject(ENDING, fate.value) for fate in Fate)]


def own_subjects(level: Level) -> list[Subject]:
    """Those that the level's own pack brings or changes."""
    pack = level.packs[-1]
    own = {Subject(kind, entry.id) for kind, entry in pack.entries}
    own |= {Subject(change.kind, change.entry) for change in pack.changes}
    own |= {Subject(ENDING, fate) for fate in level.own_endings}
    return [subject for subject in all_subjects(level) if subject in own]


def find_subject(level: Level, name: str) -> Subject:
    """By `id`, `pack:id`, or either after `kind/`. Raises LookupError with a message for the author."""
    kind, _, wanted = str(fold(name)).rpartition("/")
    known = all_subjects(level)
    found = [one for one in known if kind in ("", one.kind) and wanted in (one.id, bare(one.id))]
    # As in the pack's files, its own entry hides an inherited one.
    found = [one for one in found if one.id.startswith(f"{level.id}:")] or found
    if len(found) == 1:
        return found[0]
    if found:
        choices = ", ".join(_shortest(one, known) for one in found)
        raise LookupError(
            tr("'{name}' could be several entries; write one of {choices}", name=name, choices=choices)
        )
    raise LookupError(_why_not(level, name, wanted, known))


def _why_not(level: Level, name: str, wanted: str, known: list[Subject]) -> str:
    for kind, entries in level.entries().items():
        for entry in (one for one in entries.values() if wanted in (one.id, bare(one.id))):
            if entry.retired:
                return tr("'{name}' is retired, and so cannot be previewed", name=name)
            if kind not in KINDS:
                return tr("'{name}' is a [[{kind}]], which has no screen of its own", name=name, kind=kind)
    by_word = {word: one for one in known for word in (str(fold(one.title(level))), bare(one.id))}
    close = get_close_matches(bare(wanted), by_word, _SUGGESTIONS)
    close += [word for word in by_word if wanted and wanted in word]
    if choices := [*dict.fromkeys(_shortest(by_word[word], known) for word in close)][:_SUGGESTIONS]:
        return tr(
            "there is no entry '{name}'; the nearest are: {choices}", name=name, choices=", ".join(choices)
        )
    return tr("there is no entry '{name}'; leave the id out to pick from a list", name=name)


def _shortest(subject: Subject, known: list[Subject]) -> str:
    """The least that names it and no other."""
    kinds = [one.kind for one in known if bare(one.id) == bare(subject.id)]
    if len(kinds) == 1:
        return bare(subject.id)
    return f"{subject.kind}/{bare(subject.id)}" if kinds.count(subject.kind) == 1 else str(subject)
