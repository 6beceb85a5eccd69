"""Translation through gettext.

Translate whole sentences, and name every blank, so that a translator can reorder them:

    tr("{name} is at the gate.", name=lord.name)
    tr_n("Needs {n} coin.", "Needs {n} coins.", price)

What fills a blank is never read as a template, so a player's or a pack's text is safe there.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations

UNTRANSLATED = NullTranslations()

_translations = UNTRANSLATED


def in_use() -> NullTranslations:
    return _translations


def use(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


@contextmanager
def translated(translations: NullTranslations) -> Iterator[None]:
    """Use this catalogue inside the block."""
    before = _translations
    use(translations)
    try:
        yield
    finally:
        use(before)


def tr(template: str, /, **blanks: object) -> str:
    return _translations.gettext(template).format(**blanks)


def tr_n(singular: str, plural: str, n: int, /, **blanks: object) -> str:
    """The form that suits the number, which is also the blank `{n}`."""
    return _translations.ngettext(singular, plural, n).format(n=n, **blanks)


def tr_in(context: str, template: str, /, **blanks: object) -> str:
    """For a word that has several meanings, such as "Back"."""
    return _translations.pgettext(context, template).format(**blanks)


def template(text: str) -> str:
    """Marks text in a table for extraction. Pass it to `tr` where it is used."""
    return text


def template_n(singular: str, plural: str) -> tuple[str, str]:
    """As `template`, for `tr_n`."""
    return singular, plural
