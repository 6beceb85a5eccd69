"""A made-up language that is wordier than English, to show which screens a translation would break."""

import re
from gettext import NullTranslations

_GROWTH = 0.4
_BLANK_OR_WORD = re.compile(r"\{[^{}]*\}|([^\W\d_]+)")


def lengthened(template: str) -> str:
    """40% longer, by repeating letters in each word. Blanks and line breaks are kept."""
    letters = sum(len(word) for word in _BLANK_OR_WORD.findall(template))
    extra = _GROWTH * len(re.sub(r"\{[^{}]*\}", "", template))
    seen = added = 0

    def stretch(match: re.Match[str]) -> str:
        nonlocal seen, added
        if not (word := match[1]):
            return match[0]
        seen += len(word)
        more = round(extra * seen / letters) - added
        added += more
        return word + (word * more)[:more].lower()

    return _BLANK_OR_WORD.sub(stretch, template)


class PseudoLanguage(NullTranslations):
    def gettext(self, message: str) -> str:
        return lengthened(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return lengthened(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return lengthened(message)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self.ngettext(msgid1, msgid2, n)
