"""Words that are said in more than one way. They are listed, since most of CMUdict's variants are slight."""

from decks.speech.recorded import Pronunciation, pronunciations

_RECORDED = """
    bass bow bowed bowing close closer dove lead live lives minute misread polish read sow
    tear tearing tears wind winds wound abuse excuse excuses misuse reuse use uses
    address attribute combine compact compound compress conduct conflict console construct content contest
    contract contrast converse convert convict defect desert deserts digest extract import incline increase
    insert insult invalid object objects perfect permit present presents produce progress project projects
    protest rebel record records refill refund refuse reject resume subject subjects survey suspect
    alternate appropriate associate deliberate duplicate estimate graduate moderate separate
    aunt aunts data either neither pecan route routes vase vases
"""
# CMUdict lacks one of the ways, or has it only unstressed.
_UNRECORDED = {
    "row": "R OW1, R AW1",
    "rows": "R OW1 Z, R AW1 Z",
    "bows": "B OW1 Z, B AW1 Z",
    "sows": "S OW1 Z, S AW1 Z",
    "leads": "L IY1 D Z, L EH1 D Z",
    "because": "B IH0 K AH1 Z, B IH0 K AO1 Z",
    "was": "W AH1 Z, W AA1 Z",
    "wasn't": "W AH1 Z AH0 N T, W AA1 Z AH0 N T",
}
_LISTED = frozenset(_RECORDED.split())


def ways_to_say(word: str) -> tuple[Pronunciation, ...]:
    """Empty for a plain word that is said in one way."""
    if word in _UNRECORDED:
        return tuple(tuple(way.split()) for way in _UNRECORDED[word].split(","))
    return pronunciations(word) if word in _LISTED else ()
