"""What a teacher chooses for a session."""

from msgspec import Struct


class Options(Struct, frozen=True):
    # Deck ids, by kind.
    decks: dict[str, int] = {}
    # In a game of each player's own words: each plays their list for this week, and no deck is chosen.
    own_lists: bool = False
    table_size: int = 4
    # Computer players always make up a legal table. With this on, they make up a full one.
    fill: bool = False
    by_hand: bool = False
    minutes: int = 0
    exit_words: int = 10
    # The id of the list that the exit check asks, or 0 for the game's cards.
    exit_deck: int = 0
    tips: bool = False
    house_rules: dict[str, bool | int | str] = {}
