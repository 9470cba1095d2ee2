"""What to say about each kind of mistake. These describe one spelling, never the child."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from decks.translation import gettext
from decks.translation import gettext_noop as _


@dataclass(frozen=True)
class Advice:
    """Holds the English, and gives each line in the language in use when it is read."""

    _label: str
    _for_child: str
    _tip: str

    @property
    def label(self) -> str:
        return gettext(self._label)

    @property
    def for_child(self) -> str:
        return gettext(self._for_child)

    @property
    def tip(self) -> str:
        return gettext(self._tip)


class Lines(Mapping[str, str]):
    """Holds English lines, and gives each in the language in use when it is looked up."""

    def __init__(self, **lines: str) -> None:
        self._lines = lines

    def __getitem__(self, key: str) -> str:
        return gettext(self._lines[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


REMINDERS = Lines(
    capital=_("Remember the capital letter."),
    accent=_("This word can be written with or without an accent. Your list has the accent."),
)

KINDS: dict[str, Advice] = {
    "right": Advice(
        _("Right"),
        _("You spelled it right!"),
        _("Ask for the word again in a few days, in a new sentence."),
    ),
    "twin": Advice(
        _("Sound-alike word"),
        _("That word sounds like this one, but it means something else."),
        _(
            "Teach the words side by side, each with a picture and a sentence. Then give gapped sentences, "
            "and ask which spelling fits and why."
        ),
    ),
    "other_country": Advice(
        _("Other country's spelling"),
        _("Britain and America spell this word differently. Your list uses the other spelling."),
        _(
            "Show the British and American spellings side by side, and say which one your class writes. "
            "Books, games and spellcheckers often use the other."
        ),
    ),
    "apostrophe": Advice(
        _("Apostrophe"),
        _("Your letters are right. Now check the apostrophe."),
        _(
            "Write the long form (they are), cross out the letters that go, and put the apostrophe in their "
            "place. For belonging, ask who owns it."
        ),
    ),
    "ending": Advice(
        _("Word ending"),
        _("Good start! Look at how the ending joins on."),
        _(
            "Build word sums, such as hope + ing, run + ing and baby + es. Ask what changes at the join, and "
            "point out that an ending keeps its spelling when its sound changes (jumped, played)."
        ),
    ),
    "letter_order": Advice(
        _("Letter order"),
        _("You have all the right letters. Some need to swap places."),
        _(
            "Build the word from letter tiles while saying it slowly. Then cover it, write it, and check it "
            "letter by letter."
        ),
    ),
    "sounds_right": Advice(
        _("Sounds right"),
        _("That is how it sounds! This word uses different letters."),
        _(
            "Praise the listening, and mark only the part to be learned. Sort words by how they spell that "
            "sound, and link the word to others with the same letters."
        ),
    ),
    "sound_changed": Advice(
        _("Sound missed or changed"),
        _("Say the word slowly, and check your letters for each sound."),
        _(
            "Say the word together, and draw a box for each sound before writing. Bear in mind that the "
            "spelling may match the student's own accent."
        ),
    ),
    "unclear": Advice(
        _("Unclear"),
        _("This one is tricky. Let's look at it together."),
        _(
            "Ask the student which word they meant. They may have misheard it, not known it, or slipped on "
            "the keyboard."
        ),
    ),
}

PATTERNS: dict[str, Advice] = {
    "silent_letter": Advice(
        _("Silent letter"),
        _("This word has a letter that you can't hear."),
        _(
            "Collect words with the same silent letter (knee, knot, knight). Say them as they are spelled, "
            "or find a relative in which the letter is heard (sign, signal)."
        ),
    ),
    "vowel_team": Advice(
        _("Vowel team"),
        _("Look at the letters that team up to make the vowel sound."),
        _(
            "Sort words with one vowel sound by their spelling (rain, day, eight), and notice where in a "
            "word each spelling tends to come."
        ),
    ),
    "doubling": Advice(
        _("Doubling"),
        _("One letter or two? Check for double letters."),
        _(
            "Compare pairs such as hopping and hoping, or dinner and diner. A doubled consonant usually "
            "follows a short, stressed vowel."
        ),
    ),
    "final_e": Advice(
        _("Final e"),
        _("Check whether this word needs a quiet e."),
        _(
            "Read pairs such as hop and hope. The e usually goes before an ending that starts with a vowel "
            "(hoping), and stays before a consonant (hopeful)."
        ),
    ),
}
