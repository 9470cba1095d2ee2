"""The pictures that stars make. Each is a dot-to-dot outline, with its details in art/constellations.svg."""

from typing import NamedTuple

from django.utils.translation import gettext_noop as _

GOLD, CORAL, ORANGE, GREEN = "#ffc933", "#ff7a8a", "#ff9a4d", "#5fd695"
TEAL, BLUE, VIOLET, PINK = "#45d3d3", "#62b0ff", "#a78bff", "#ff8fd8"


class Figure(NamedTuple):
    key: str
    name: str
    colour: str
    # Its stars in the order that they light up, as SVG points in a square of 100.
    outline: str

    @property
    def points(self) -> list[str]:
        return self.outline.split()

    @property
    def size(self) -> int:
        return len(self.points)


# A student's sky is worked out from their count of stars, so changing an outline's length moves every sky.
FIGURES = (
    Figure("kite", _("The Kite"), CORAL, "62,6 88,34 46,70 32,24"),
    Figure("diamond", _("The Diamond"), TEAL, "28,18 72,18 94,42 50,90 6,42"),
    Figure("glider", _("The Glider"), BLUE, "94,12 70,76 50,60 36,76 30,50 8,40"),
    Figure("volcano", _("The Volcano"), ORANGE, "5,90 27,66 38,40 62,40 73,66 95,90"),
    Figure("rocket", _("The Rocket"), CORAL, "50,5 66,27 66,54 82,78 18,78 34,54 34,27"),
    Figure("fox", _("The Fox"), ORANGE, "14,10 38,30 62,30 86,10 91,54 50,91 9,54"),
    Figure("ship", _("The Ship"), BLUE, "50,8 84,60 95,70 76,88 24,88 5,70 18,60"),
    Figure("crown", _("The Crown"), VIOLET, "8,26 30,48 50,14 70,48 92,26 82,82 18,82"),
    Figure("bolt", _("The Bolt"), TEAL, "44,5 76,5 58,36 80,38 32,95 44,54 22,52"),
    Figure("fish", _("The Fish"), PINK, "6,52 26,30 50,26 72,46 94,28 94,76 72,58 38,76"),
    Figure("owl", _("The Owl"), VIOLET, "22,8 50,20 78,8 80,42 84,66 64,88 36,88 16,66 20,42"),
    Figure("castle", _("The Castle"), PINK, "8,90 8,46 20,24 33,48 50,16 67,48 80,24 92,46 92,90"),
    Figure("penguin", _("The Penguin"), BLUE, "50,6 67,18 70,42 88,66 68,88 32,88 12,66 30,42 33,18"),
    Figure("whale", _("The Whale"), BLUE, "5,60 14,40 44,38 68,58 77,46 66,28 96,30 87,52 74,78 22,82"),
    Figure("moth", _("The Moth"), PINK, "50,42 74,14 95,24 76,54 82,84 50,68 18,84 24,54 5,24 26,14"),
    Figure("turtle", _("The Turtle"), GREEN, "5,66 18,56 28,32 54,26 72,48 84,38 96,50 76,62 72,80 26,80"),
    Figure("guitar", _("The Guitar"), ORANGE, "84,6 94,16 62,46 64,62 52,72 38,94 6,62 28,48 38,36 54,38"),
    Figure("robot", _("The Robot"), TEAL, "28,18 72,18 72,50 93,68 70,68 68,92 32,92 30,68 7,68 28,50"),
    Figure("cat", _("The Cat"), VIOLET, "20,7 32,19 46,19 58,7 61,36 52,47 72,70 68,92 24,92 27,47 17,36"),
    Figure(
        "dinosaur",
        _("The Dinosaur"),
        GREEN,
        "5,20 24,8 38,44 62,42 96,72 73,68 70,90 53,73 36,90 24,60 19,27",
    ),
    Figure("shark", _("The Shark"), TEAL, "4,54 28,39 52,16 57,40 78,48 96,26 93,74 78,59 54,66 48,84 26,67"),
    Figure("swan", _("The Swan"), PINK, "5,28 25,9 39,22 35,56 62,28 68,54 96,44 78,86 26,86 15,66 25,29"),
    Figure(
        "bat", _("The Bat"), VIOLET, "40,24 50,35 60,24 64,43 96,24 86,62 66,59 50,82 34,59 14,62 4,24 36,43"
    ),
    Figure(
        "dragon",
        _("The Dragon"),
        GREEN,
        "4,36 18,22 33,10 38,48 56,7 92,16 64,54 96,58 68,73 64,92 49,76 34,92 22,44",
    ),
)
