"""Keys are named by position, as on a US keyboard, and labelled as the player's own layout has them."""

import string

import pygame

# SDL numbers positions as USB does: the letters from 4, and then the top row.
_POSITIONS = dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A))
_POSITIONS |= dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS))
_POSITIONS |= {
    pygame.KSCAN_NONUSBACKSLASH: "<",
    pygame.KSCAN_INTERNATIONAL1: "intl 1",
    pygame.KSCAN_INTERNATIONAL3: "intl 3",
}
SCANCODES = {name: scancode for scancode, name in _POSITIONS.items()}
# Latin, Greek and Cyrillic, which the fonts can draw. Other scripts' keyboards carry the US letters too.
_LETTERS = [code for code in range(0x21, 0x500) if chr(code).isprintable()]
_ALIASES = {"enter": "return", "esc": "escape", "comma": ",", "dot": "."}

Layout = dict[str, str]
"""The character on each key that types one, by position."""


def read_layout() -> Layout:
    # pygame's only way to ask where a character is: this tuple is indexed by key code, through the layout.
    where = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {_POSITIONS[at]: chr(code).lower() for code in _LETTERS if (at := where[code]) in _POSITIONS}


def pressed(event: pygame.Event) -> str:
    """Keys that type nothing go by meaning, so that a Caps Lock which the system turns into Esc is Esc."""
    return _POSITIONS.get(event.scancode) or pygame.key.name(event.key, use_compat=False).lower()


def labelled(label: str, layout: Layout) -> str | None:
    """The position of the key that types this character."""
    return next((position for position, there in layout.items() if there == label.lower()), None)


def named(written: str, layout: Layout) -> str | None:
    """The key that a name in the settings means, in any letter case, or None if no key has that name."""
    name = written.strip().lower()
    name = _ALIASES.get(name, name)
    if name in SCANCODES:
        return name
    if len(name) == 1:
        return labelled(name, layout)
    try:
        name = pygame.key.name(pygame.key.key_code(name), use_compat=False).lower()
    except ValueError:
        return None
    return name if len(name) > 1 else None
