"""Reads and writes a translator's PO files."""

import gettext
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from string import Formatter

import polib

from game.text.catalogue import tr

TWO_FORMS = "nplurals=2; plural=(n != 1);"
PLURAL_FORMS = "Plural-Forms"
LANGUAGE_NAME = "X-Language-Name"

Key = tuple[str | None, str]

_PACK_CONTEXT = re.compile(r"pack \S+ (name|text|ending\.\S+)|\w+ \S+:\S+ \S+")
_PERCENT_BLANK = re.compile(r"%(?:\(\w+\))?[sr]")


@dataclass
class Reading:
    """What a file holds that can be used, and what is wrong with the rest."""

    entries: list[polib.POEntry] = field(default_factory=list)
    plural_forms: str = TWO_FORMS
    problems: list[str] = field(default_factory=list)


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def forms_of(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def is_from_a_pack(entry: polib.POEntry) -> bool:
    return bool(entry.msgctxt and _PACK_CONTEXT.fullmatch(entry.msgctxt))


def parse(raw: bytes) -> polib.POFile:
    """Raises ValueError with the reason, worded to follow the file's name."""
    try:
        text = unicodedata.normalize("NFC", raw.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        number = raw.count(b"\n", 0, error.start) + 1
        advice = tr("is not UTF-8 text (line {line}); save it again with the encoding UTF-8", line=number)
        raise ValueError(advice) from error
    lines = [line.strip() for line in text.splitlines()]
    for number, line in enumerate(lines, 1):
        # polib would take the last letter of such a line for the closing quote.
        if line and not line.startswith("#") and not re.fullmatch(r'[\w\[\]]*\s*"(?:[^"\\]|\\.)*"', line):
            advice = tr(
                'line {line}: the text should stand between two " and have \\" for any inside it: {text}',
                line=number,
                text=line[:80],
            )
            raise ValueError(advice)
    try:
        # polib opens its argument if that names a file, which a comment never does.
        return polib.pofile("\n".join(lines) + "\n#", encoding="utf-8")
    except (OSError, ValueError, LookupError) as error:
        raise ValueError(tr("is not a valid PO file: {reason}", reason=error)) from error


def read(raw: bytes) -> Reading:
    try:
        catalogue = parse(raw)
        plural_forms = catalogue.metadata.get(PLURAL_FORMS, TWO_FORMS)
        count = _count_forms(plural_forms)
    except ValueError as error:
        return Reading(problems=[str(error)])
    reading = Reading(plural_forms=plural_forms)
    for entry in catalogue.translated_entries():
        if problem := _problem(entry, count):
            reading.problems.append(tr("line {line}: {problem}", line=entry.linenum, problem=problem))
        else:
            reading.entries.append(entry)
    return reading


def _count_forms(rule: str) -> int:
    found = re.fullmatch(r"nplurals *= *(\d) *; *plural=([^;]+);?", rule)
    try:
        if found and set(map(gettext.c2py(found[2]), range(1000))) <= set(range(int(found[1]))):
            return int(found[1])
    except (ValueError, ArithmeticError):
        pass
    raise ValueError(tr("the header Plural-Forms should be a rule such as: {rule}", rule=TWO_FORMS))


def _problem(entry: polib.POEntry, count: int) -> str | None:
    forms = forms_of(entry)
    if entry.msgid_plural and sorted(entry.msgstr_plural) != list(range(count)):
        return tr("Plural-Forms asks for msgstr[0] to msgstr[{last}]", last=count - 1)
    if any(unicodedata.category(sign) == "Cc" and sign != "\n" for form in forms for sign in form):
        return tr("the translation has an invisible control character")
    if is_from_a_pack(entry) and " ending." not in str(entry.msgctxt):
        return None  # It has no blanks, and is shown as it is.
    blanks = _percent_blanks if _PERCENT_BLANK.search(entry.msgid) else _blanks
    wanted = blanks(entry.msgid_plural or entry.msgid)
    # "One coin" needs no number.
    optional = {"{n}"} if entry.msgid_plural else set()
    for found in map(blanks, forms):
        if [one for one in found if one not in optional] != [one for one in wanted if one not in optional]:
            return tr(
                "the translation has the blanks [{found}], but the original has [{wanted}]",
                found=" ".join(found),
                wanted=" ".join(wanted),
            )
    return None


def _percent_blanks(text: str) -> list[str]:
    """Those of argparse's own messages, where a stray % would be a blank too."""
    return sorted(re.findall(r"%(?:\(\w*\))?.?", text))


def _blanks(text: str) -> list[str]:
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        return ["{" if text.count("{") > text.count("}") else "}"]
    return sorted(
        {
            "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
            for _, name, spec, conversion in parts
            if name is not None
        }
    )


def headed(
    entries: Iterable[polib.POEntry], language: str, name: str, plural_forms: str = TWO_FORMS
) -> polib.POFile:
    """With no date and no wrapping, so that a file changes only where its text does."""
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Language": language,
        LANGUAGE_NAME: name,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        PLURAL_FORMS: plural_forms,
    }
    catalogue.extend(entries)
    return catalogue
