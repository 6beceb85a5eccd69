"""Translation through gettext.

Translate whole sentences, and name every blank, so that a translator can reorder them:

    tr("{name} is at the gate.", name=lord.name)
    tr_n("Needs {n} coin.", "Needs {n} coins.", price)

What fills a blank is never read as a template, so a player's or a pack's text is safe there.
A blank with a format, such as `{most:,}` or `{share:.1%}`, gets the language's marks.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations
from string import Formatter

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
    return _filled(_translations.gettext(template), blanks)


def tr_n(singular: str, plural: str, n: int, /, **blanks: object) -> str:
    """The form that suits the number, which is also the blank `{n}`."""
    return _filled(_translations.ngettext(singular, plural, n), blanks | {"n": n})


def tr_in(context: str, template: str, /, **blanks: object) -> str:
    """For a word that has several meanings, such as "Back"."""
    return _filled(_translations.pgettext(context, template), blanks)


def template(text: str) -> str:
    """Marks text in a table for extraction. Pass it to `tr` where it is used."""
    return text


def template_in(context: str, text: str) -> str:
    """As `template`, for `tr_in`."""
    return text


def template_n(singular: str, plural: str) -> tuple[str, str]:
    """As `template`, for `tr_n`."""
    return singular, plural


def figure(value: object, spec: str) -> str:
    """As `format`, with the language's marks."""
    marks = {",": tr_in("between thousands", ","), ".": tr_in("before decimals", ".")}
    written = "".join(marks.get(sign, sign) for sign in format(value, spec))
    return tr("{n}%", n=written[:-1]) if written.endswith("%") else written


class _Figures(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return figure(value, format_spec) if format_spec else format(value)


def _filled(text: str, blanks: dict[str, object]) -> str:
    return text.format_map(blanks) if _translations is UNTRANSLATED else _Figures().vformat(text, (), blanks)
