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
from decks.spelling import KINDS, PATTERNS, differences, judge, same_spelling
from decks.text import contains_word, gap, hide, normalise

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
