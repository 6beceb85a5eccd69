"""Every instrument, ready to be given a part."""

from tools.sound import guests, instruments
from tools.sound.instruments import played

THEREMIN = instruments.theremin
BRUSHES = instruments.brushes
BASS = played(instruments.bass)
BONGO = played(instruments.bongo)
CONCERTINA = played(instruments.concertina)
DRUM = played(instruments.drum)
GUITAR = played(instruments.guitar)
MARIMBA = played(instruments.marimba)
TWANG = played(instruments.twang)
VIBRAPHONE = played(instruments.vibraphone)
WHISTLE = played(guests.whistle)
CLARINET = played(guests.clarinet)
HARMONICA = played(guests.harmonica)
HORN = played(guests.horn)
TUBA = played(guests.tuba)
STRINGS = played(guests.strings)
ORGAN = played(guests.organ)
ELECTRIC_PIANO = played(guests.electric_piano)
MUSIC_BOX = played(guests.music_box)
STEEL_PAN = played(guests.steel_pan)
BANJO = played(guests.banjo)
HARPSICHORD = played(guests.harpsichord)
PIZZICATO = played(guests.pizzicato)
TIMPANI = played(guests.timpani)
SNARE = played(guests.snare)
SHAKER = played(guests.shaker)
WOODBLOCK = played(guests.woodblock)
ANVIL = played(guests.anvil)
