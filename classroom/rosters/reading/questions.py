"""The points on which a class list can fairly be read two ways."""

from decks.reading.choices import Question
from decks.translation import gettext_noop

SIDE_BY_SIDE = Question(
    "side-by-side",
    (gettext_noop("This was read as several students on each line."), gettext_noop("Read several on a line")),
    (gettext_noop("This was read as one student on each line."), gettext_noop("Read one on a line")),
)
_SWAP = gettext_noop("Swap first and last names")
SURNAME_FIRST = Question(
    "last-first",
    (gettext_noop("The names were read as last name, then first."), _SWAP),
    (gettext_noop("The names were read as first name, then last."), _SWAP),
)
QUESTION_KEYS = (SIDE_BY_SIDE.key, SURNAME_FIRST.key)
# Its answer is not yes or no, but the name of a workbook's sheet.
SHEET = "sheet"
