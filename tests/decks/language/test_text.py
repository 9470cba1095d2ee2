import pytest

from decks.text import contains_word, gap, hide, normalise


@pytest.mark.parametrize(
    "typed",
    ["They’re ", "THEY'RE", "they´re", "they`re", "theyʼre", "\ufeffthey\u200b're\xa0", "ｔｈｅｙ＇ｒｅ"],
)
def test_ways_of_typing_one_word_compare_equal(typed):
    assert normalise(typed) == "they're"


def test_spaces_are_tidied_and_accents_kept():
    assert normalise(" Cafe\u0301 \t\n au  lait") == "café au lait"


@pytest.mark.parametrize(
    ("sentence", "word", "gapped"),
    [
        ("Two and two, too.", "two", "_____ and _____, too."),
        ("They’re here, and they're late.", "they're", "_____ here, and _____ late."),
        ("They're here.", "they’re", "_____ here."),
        ("The knight's horse.", "knight", "The _____'s horse."),
        ("We won, so I won't cry.", "won", "We _____, so I won't cry."),
        ("She said 'sea' in the season.", "sea", "She said '_____' in the season."),
        ("A kni\xadght and a ﬂower.", "knight", "A _____ and a flower."),
        ("A cafe\u0301.", "café", "A _____."),
        ("Ice  cream!", "ice cream", "_____!"),
        ("Any text.", "", "Any text."),
        ("Any text.", ".*", "Any text."),
    ],
)
def test_gap(sentence, word, gapped):
    assert gap(sentence, word) == gapped
    assert contains_word(sentence, word) == ("_____" in gapped)


@pytest.mark.parametrize(
    ("word", "form"),
    [
        ("knight", "Knights"), ("knight", "knighthood"), ("write", "writing"), ("bury", "buried"),
        ("sun", "sunny"), ("sun", "sunshine"), ("die", "dying"), ("leaf", "leaves"), ("color", "colours"),
        ("be", "being"), ("they're", "theyre"), ("sea", "sea’s"),
    ],
)  # fmt: skip
def test_hide_covers_forms_that_give_the_spelling_away(word, form):
    assert hide(f"Think of {form}.", word) == "Think of _____."


@pytest.mark.parametrize(
    ("word", "text"), [("ant", "I want a plant."), ("be", "The best bed."), ("to", "A toy.")]
)
def test_hide_leaves_words_that_only_share_letters(word, text):
    assert hide(text, word) == text
