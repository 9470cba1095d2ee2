"""What a table of Perfect Pair gives to the projector's word talk."""

from collections import Counter

from games.rules.pair.state import State
from games.rules.shared import Slide


def slides(state: State) -> tuple[Slide, ...]:
    """Each cue with the words that matched on it. A word that one student wrote alone may be a mistake."""
    found = []
    for played in state.played:
        counts = Counter(one.word for one in played.answers if one.word and not (one.hidden or one.struck))
        found.append(
            Slide(played.cue, None, tuple(word for word, count in counts.most_common() if count > 1))
        )
    return tuple(slide for slide in found if slide.words)
