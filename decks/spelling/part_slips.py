"""Traces a slip to a prefix, an ending, or the join between a base and its suffix."""

from decks.spelling.misspelling import Misspelling
from decks.spelling.slips import Slip
from decks.spelling.spots import ENDINGS, Spot


def part_to_blame(miss: Misspelling, slip: Slip) -> Spot | None:
    joins = (spot for spot in miss.spots if _breaks_the_join(spot, slip))
    affixes = (spot for spot in miss.spots if _spoils_the_affix(spot, slip))
    return next(joins, None) or next(affixes, None)


def _breaks_the_join(spot: Spot, slip: Slip) -> bool:
    wanted, typed = slip.wanted, slip.typed
    is_here = spot.covers(slip.start, slip.end)
    match spot.feature, spot.case:
        case "suffix_double", _:
            return is_here and slip.is_doubling
        case "suffix_drop_e", "drop" | "odd_drop":
            cut = spot.start + 1 - slip.start
            return 0 <= cut <= len(wanted) and typed == f"{wanted[:cut]}e{wanted[cut:]}"
        case "suffix_drop_e", _:
            return is_here and wanted == typed + "e"
        case "suffix_y_to_i", "change":
            return is_here and "y" in typed and "i" not in typed
        case "suffix_y_to_i", "keep":
            return is_here and "y" not in typed and ("i" in typed or not typed)
        case "suffix_y_to_i", _:
            return is_here
        # A letter doubled or lost where two parts meet: dissagree, mispell, finaly.
        case "prefix", _:
            return slip.is_doubling and slip.start <= spot.end <= slip.end
        case "suffix", "meets":
            return slip.is_doubling and is_here
    return False


def _spoils_the_affix(spot: Spot, slip: Slip) -> bool:
    if spot.feature not in (*ENDINGS, "prefix"):
        return False
    if spot.covers(slip.start, slip.end):
        return True
    if slip.wanted or spot.feature in ("prefix", "ing_ending"):
        return False
    # Letters added at the edge of an ending are part of the try at it: doges, stashune, gentlely.
    return slip.start in (spot.start, spot.end) and (slip.typed in "aeiouy" or spot.case == "drop_le")
