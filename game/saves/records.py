"""The file of past voyages and the logbook."""

from game.progress.records import Records
from game.saves.format import Format

RECORDS = Format("records", Records, (lambda data: data,))
