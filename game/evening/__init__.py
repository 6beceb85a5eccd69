"""A game master's evening at the dice table, by the plain tabletop rules.

Every change is a function from one `Evening` to the next. One that the rules forbid raises `ValueError`.
"""
