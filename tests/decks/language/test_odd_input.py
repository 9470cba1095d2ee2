"""Whatever is typed or pasted, the language code answers."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from decks.blanks import BadFill, fill, matching_form
from decks.cards import MAX_WORD, Cue
from decks.lexicon import compounds
from decks.matching import suggest, suggest_from_dictionary
from decks.safety import is_rude, is_rude_answer
from decks.sounds import homophones, sound_alike
from decks.spelling import (
    FEATURES,
    KINDS,
    PATTERNS,
    differences,
    explain,
    features_of,
    graphemes,
    judge,
    letter_sequences,
    same_spelling,
)
from decks.text import contains_word, gap, hide, normalise
from decks.wordtable import table

WORDS = [word for word, rank in table("words").rows() if int(rank) > 4]
TEXT = st.text(st.characters(exclude_categories=())) | st.text("aeinsgdty' -’*1İß\u0301\u200b", max_size=9)
seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)


@seeded
@given(TEXT)
def test_normalising_twice_changes_nothing(text):
    assert normalise(normalise(text)) == normalise(text)


@seeded
@given(TEXT, TEXT)
@example("night", "a" * 100_000)
@example("night", "e" + "\u0301\u0316" * 50_000)
def test_any_spelling_gets_a_verdict(target, typed):
    verdict = judge(target, typed)
    assert verdict.kind in KINDS
    assert verdict.pattern in ("", *PATTERNS)
    assert verdict.correct == same_spelling(target, typed) >= (normalise(target) == normalise(typed) != "")
    assert "".join(run for run, _ in differences(target, typed)) == target.strip()


@st.composite
def near_misses(draw):
    """Real words and made-up ones, with a few letters changed."""
    word = draw(st.sampled_from(WORDS) | st.text("aeiouyrlsdngtch' -É.", min_size=1, max_size=12))
    start = draw(st.integers(0, len(word)))
    typed = (
        word[:start] + draw(st.text("aeiyrlsdgtch'", max_size=2)) + word[start + draw(st.integers(0, 2)) :]
    )
    return word, typed


@seeded
@given(near_misses() | st.tuples(TEXT, TEXT), st.sampled_from(["us", "uk"]))
def test_any_spelling_can_be_taught_from(pair, accent):
    word, typed = pair
    verdict = judge(word, typed, accent=accent)
    assert set(verdict.features) <= set(FEATURES) - set(verdict.known)
    assert set(verdict.known) <= set(features_of(word, accent))
    assert "".join(one.letters for one in graphemes(word, accent)) in (word, "")
    right, possible = letter_sequences(word, typed)
    assert (right == possible) == verdict.correct
    explanation = explain(word, typed, accent=accent)
    assert (explanation.feature if explanation else None) == next(iter(verdict.features), None)
    if explanation:
        assert "".join(run for run, _ in explanation.parts) == word.strip()


@seeded
@given(TEXT, TEXT)
@example("snow", "s*1 " * 25_000)
def test_any_answer_is_taken_or_refused(word, typed):
    cue = Cue(word, "after")
    with suppress(BadFill):
        assert 1 < len(fill(cue, typed)) <= MAX_WORD
    assert suggest(typed, [word]) in (word, None)
    assert not is_rude(suggest_from_dictionary(typed) or "")
    assert is_rude_answer(cue, typed) >= is_rude(typed)
    assert matching_form(typed, plurals_match=True) == matching_form(f" {typed} ", plurals_match=True)
    assert sound_alike(word, typed) == sound_alike(typed, word)
    assert not any(map(is_rude, homophones(word) + compounds(word, "before")))


@seeded
@given(TEXT, st.text("abcdefghij'", min_size=1).filter(lambda word: word[0] != "'" != word[-1]))
def test_a_gapped_word_is_gone(text, word):
    sentence = f"{text} {word.upper()} {text}"
    assert contains_word(sentence, word)
    assert not contains_word(gap(sentence, word), word)
    assert not contains_word(hide(sentence, word), word)


def test_the_language_code_loads_without_django():
    code = (
        "import sys, decks.blanks, decks.spelling; decks.lexicon.warm_up(); sys.exit('django' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).returncode == 0
