"""Which initials may not go up in a public hall."""

import re
import unicodedata
from collections.abc import Iterable

from game.content.languages import languages, speak
from game.text.catalogue import in_use, tr, tr_in, translated

_LOOKALIKES = str.maketrans("0134578@$!", "OIEASTBASI")
# All of them hold in every language, since a visitor can switch to any.
_REFUSED = {
    "en": """ARS ASS AZZ BUM CNT COC COK CUM DIC DIK DIX FAG FAP FCK FGT FKU FUC FUK FUQ FUX FVK GOK HOE JAP
        JEW JIZ KKK KYS NGA NGR NIG NZI PIS POO SEX SHT SLT SUK TIT TWT VAG WOG WOP WTF XXX""",
    "de": "SS SA NS HH KZ AH HJ 88 18 BDM NPD NSU FIK FTZ SAU",
    "ru": "ХУЙ",
}


def bare(initials: str) -> str:
    """In capitals, without accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", initials).casefold().upper()))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _from_translators() -> list[str]:
    words = []
    with translated(in_use()):
        for language in languages():
            speak(language)
            words += tr_in("more initials to refuse at a booth, parted by spaces", "XXX").split()
    return words


class Refusals:
    def __init__(self, extra: Iterable[str] = ()) -> None:
        words = (*" ".join(_REFUSED.values()).split(), *_from_translators(), *extra)
        self._words = set(filter(None, map(bare, words)))
        self._judged: dict[str, bool] = {}

    def __contains__(self, initials: str) -> bool:
        if initials not in self._judged:  # The board asks about every score of the day, on every frame.
            self._judged[initials] = self._refuses(initials)
        return self._judged[initials]

    def _refuses(self, initials: str) -> bool:
        plain = bare(initials)
        # Digits may stand for letters, and either may pad the other.
        readings = {plain, re.sub(r"\d", "", plain), re.sub(r"\D", "", plain)}
        readings |= {bare(text.translate(_LOOKALIKES)) for text in (initials, plain)}
        return any(
            word in reading and _undoubled(word) == _undoubled(reading)
            for word in self._words
            for reading in readings
        )

    def objection(self, initials: str) -> str | None:
        if not initials.strip():
            return tr("Give at least one letter.")
        return tr("Not those, please.") if initials in self else None
