"""The planets that crews can find, in the order that a class comes to them.

templates/games/liftoff/planet.html and creature.html draw one.
"""

from collections.abc import Iterator
from itertools import cycle

from msgspec import Struct

from games.rules.liftoff.creatures import CREATURES
from games.rules.shared import gettext_noop as _


class World(Struct, frozen=True):
    """A kind of planet. It gives the planet its surface, and the creature its hat."""

    key: str
    title: str
    grounds: tuple[str, ...]


class Planet(Struct, frozen=True):
    """`creature`, `fact` and the world's title are translated where they are shown."""

    # What a class's collection stores.
    key: str
    name: str
    world: World
    creature: str
    fact: str
    # The parts and colours of its pictures.
    body: str
    face: str
    orbit: str
    ground: str
    coat: str
    trim: str


# Neighbours differ, because a flight visits them side by side.
WORLDS = (
    World("ice", _("Ice world"), ("#8fd8ff", "#a9c4ff", "#8fe9e4")),
    World("jungle", _("Jungle world"), ("#6fd67f", "#a4dd5a", "#4fd0a5")),
    World("sweet", _("Sweet world"), ("#ff9ec4", "#c98a5e", "#ffb98a")),
    World("lava", _("Lava world"), ("#e8553d", "#c2436a", "#f07a2e")),
    World("ocean", _("Ocean world"), ("#3d9bf0", "#25b8cf", "#5f7ff5")),
    World("clockwork", _("Clockwork world"), ("#d9a441", "#aab4cc", "#d98a62")),
    World("toadstool", _("Toadstool world"), ("#f2646b", "#b583e8", "#e8964a")),
    World("cloud", _("Cloud world"), ("#9cc9ff", "#d3b8ff", "#ffbfd2")),
    World("desert", _("Desert world"), ("#f2b65a", "#ee9a68", "#e3c565")),
    World("crystal", _("Crystal world"), ("#b48cff", "#52d6d0", "#f78ad8")),
    World("music", _("Music world"), ("#ff8fa3", "#ffc933", "#62d6b4")),
    World("glow", _("Glow world"), ("#6a58e0", "#3f6fd1", "#9a4fd0")),
)
_FACES = ("smile", "one-eye", "laugh", "three-eyes", "wink", "fangs", "wonder")
_ORBITS = ("ring", "moon", "stars", "moons", "comet")
# Pairs of a coat and its trim. All are pale enough for a dark face, and for a night sky behind.
_COLOURS = (
    ("#8fd0ff", "#e2f1fd"),
    ("#8fe39b", "#ffe27a"),
    ("#ffb38a", "#ff7a8a"),
    ("#ffd75e", "#ff9a52"),
    ("#c9adff", "#7fe3d4"),
    ("#ffb3d1", "#b48cff"),
    ("#7fe3d4", "#5fa8ff"),
    ("#fff1d6", "#ff9ec4"),
    ("#c6e86b", "#3fc1a0"),
    ("#ff9a8f", "#ffe9a8"),
    ("#b3c2ff", "#ffc933"),
)


def _planets() -> Iterator[Planet]:
    """One from each world in turn. The cycles have unlike lengths, so looks seldom come round together."""
    faces, orbits, colours = cycle(_FACES), cycle(_ORBITS), cycle(_COLOURS)
    for lap, rows in enumerate(zip(*(CREATURES[world.key] for world in WORLDS), strict=True)):
        for world, (name, body, creature, fact) in zip(WORLDS, rows, strict=True):
            ground = world.grounds[lap % len(world.grounds)]
            looks = (body, next(faces), next(orbits), ground, *next(colours))
            yield Planet(name.lower(), name, world, creature, fact, *looks)


PLANETS: dict[str, Planet] = {planet.key: planet for planet in _planets()}
