from pathlib import Path
from xml.etree import ElementTree

import classroom
from decks.dictionary import look_up
from decks.safety import is_rude
from games.rules.liftoff.creatures import CREATURES
from games.rules.liftoff.planets import PLANETS

ART = Path(classroom.__file__).parent / "static/art/liftoff"


def parts_in(name):
    return {element.get("id") for element in ElementTree.parse(ART / name).iter()}


def test_there_are_four_new_planets_for_each_of_36_weeks():
    assert len(PLANETS) == sum(map(len, CREATURES.values())) >= 4 * 36


def test_no_two_creatures_share_a_name_or_a_look():
    assert len({planet.creature for planet in PLANETS.values()}) == len(PLANETS)
    assert len({(planet.body, planet.world) for planet in PLANETS.values()}) == len(PLANETS)


def test_a_planets_name_is_no_spelling_word_and_nothing_is_rude():
    for planet in PLANETS.values():
        assert look_up(planet.name) is None
        assert not is_rude(f"{planet.name} {planet.creature} {planet.fact}")


def test_every_part_is_drawn():
    creatures, planets = parts_in("creatures.svg"), parts_in("planets.svg")
    for planet in PLANETS.values():
        assert {f"body-{planet.body}", f"face-{planet.face}", f"hat-{planet.world.key}"} <= creatures
        assert {f"world-{planet.world.key}", f"orbit-{planet.orbit}"} <= planets
