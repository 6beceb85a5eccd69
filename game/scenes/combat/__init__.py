"""Fights, showdowns and haggles, on one screen.

scene                       wires the parts below to the table's kit
story                       what sets the three apart: `fight`, `showdown` and `haggle`
model, outlook, matchups    what is shown of a view: odds, the result of firing, crew against stations
brief, weapons, foe         the stakes, the weapons' cards and the foe's face
arming, attacks, ways       choices before a throw, where to attack, and the buttons
exchange                    the count, played back
stage                       ships, crew and score, which duels share
"""
