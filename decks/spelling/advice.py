"""What to say about each kind of mistake. These describe one spelling, never the child."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Advice:
    label: str
    for_child: str
    tip: str


KINDS: dict[str, Advice] = {
    "right": Advice(
        "Right",
        "You spelled it right!",
        "Ask for the word again in a few days, in a new sentence.",
    ),
    "twin": Advice(
        "Sound-alike word",
        "That word sounds like this one, but it means something else.",
        "Teach the words side by side, each with a picture and a sentence. Then give gapped sentences, "
        "and ask which spelling fits and why.",
    ),
    "apostrophe": Advice(
        "Apostrophe",
        "Your letters are right. Now check the apostrophe.",
        "Write the long form (they are), cross out the letters that go, and put the apostrophe in their "
        "place. For belonging, ask who owns it.",
    ),
    "ending": Advice(
        "Word ending",
        "Good start! Look at how the ending joins on.",
        "Build word sums, such as hope + ing, run + ing and baby + es. Ask what changes at the join, and "
        "point out that an ending keeps its spelling when its sound changes (jumped, played).",
    ),
    "letter_order": Advice(
        "Letter order",
        "You have all the right letters. Some need to swap places.",
        "Build the word from letter tiles while saying it slowly. Then cover it, write it, and check it "
        "letter by letter.",
    ),
    "sounds_right": Advice(
        "Sounds right",
        "That is how it sounds! This word uses different letters.",
        "Praise the listening, and mark only the part to be learned. Sort words by how they spell that "
        "sound, and link the word to others with the same letters.",
    ),
    "sound_changed": Advice(
        "Sound missed or changed",
        "Say the word slowly. Is there a letter for each sound?",
        "Say the word together, and draw a box for each sound before writing. Bear in mind that the "
        "spelling may match the student's own accent.",
    ),
    "unclear": Advice(
        "Unclear",
        "This one is tricky. Let's look at it together.",
        "Ask the student which word they meant. They may have misheard it, not known it, or slipped on "
        "the keyboard.",
    ),
}

PATTERNS: dict[str, Advice] = {
    "silent_letter": Advice(
        "Silent letter",
        "This word has a letter that you can't hear.",
        "Collect words with the same silent letter (knee, knot, knight). Say them as they are spelled, or "
        "find a relative in which the letter is heard (sign, signal).",
    ),
    "vowel_team": Advice(
        "Vowel team",
        "Look at the letters that team up to make the vowel sound.",
        "Sort words with one vowel sound by their spelling (rain, day, eight), and notice where in a word "
        "each spelling tends to come.",
    ),
    "doubling": Advice(
        "Doubling",
        "One letter or two? Check for double letters.",
        "Compare pairs such as hopping and hoping, or dinner and diner. A doubled consonant usually "
        "follows a short, stressed vowel.",
    ),
    "final_e": Advice(
        "Final e",
        "Check whether this word needs a quiet e.",
        "Read pairs such as hop and hope. The e usually goes before an ending that starts with a vowel "
        "(hoping), and stays before a consonant (hopeful).",
    ),
}
