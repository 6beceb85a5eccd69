"""English plurals, for the screens of a voyage whose sentences are not yet in the catalogue."""


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
