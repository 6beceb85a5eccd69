"""Numbers and dates as the language writes them."""

from datetime import date

from game.text.catalogue import figure, tr, tr_in


def number(value: int) -> str:
    return figure(value, ",")


def per_cent(value: int | str) -> str:
    return tr("{n}%", n=value)


def calendar_day(day: date) -> str:
    return tr_in(
        "a date, in figures", "{year}-{month}-{day}", year=day.year, month=f"{day:%m}", day=f"{day:%d}"
    )
