"""Whether text, or an answer beside its cue, should be kept from classmates."""

import re
from itertools import groupby, islice, pairwise

from decks.cards import Cue
from decks.known_words import is_common, is_word
from decks.safety.disguises import in_plain_letters, readings, whole_readings
from decks.safety.misspellings import is_misspelt_rude_word, is_slip_from_rude_word
from decks.safety.wordlist import rude_words

_MIDDLE_FINGER = "\U0001f595"
_PUNCTUATION = ".,!?;:\"'()"
# Past these lengths, only undisguised words are looked for.
_LONGEST_TEXT = 2000
_LONGEST_WORD = 100
# Weighing a misspelling is slow, so only this many unknown words of a text are weighed.
_MOST_UNKNOWN_WORDS = 8


def is_rude(text: str) -> bool:
    """Profanity, sexual words and slurs, also disguised or misspelt. A word that contains one passes."""
    plain = in_plain_letters(text)
    if _MIDDLE_FINGER in plain:
        return True
    tokens = plain[:_LONGEST_TEXT].split()
    if any(map(_is_rude_token, tokens)) or _has_misspelling(tokens):
        return True
    if plain.isalpha() and len(plain) <= _LONGEST_TEXT:
        return False
    words = re.findall("[a-z]+(?:'[a-z]+)?", plain)
    return not rude_words().words.isdisjoint(words) or _has_phrase(words) or _is_spaced_out(tokens)


def is_rude_answer(cue: Cue, word: str) -> bool:
    """Alone, or joined to its cue as a compound or a phrase."""
    if is_rude(word):
        return True
    if cue.pattern:
        return False  # Its answer is the whole word already.
    parts = [in_plain_letters(cue.word), in_plain_letters(word)[:_LONGEST_WORD]]
    if cue.blank == "before":
        parts.reverse()
    if _has_phrase(" ".join(parts).split()):
        return True
    # Letters that meet by chance at the join ("fish" + "it") spell nothing, so the whole must be listed.
    joined = "".join(parts).replace(" ", "")
    if all(map(is_word, parts)):
        if _is_unknown(joined) and is_slip_from_rude_word(joined):
            return True
        return joined in rude_words().words or (is_word(joined) and is_rude(joined))
    return is_rude(joined) and not is_rude(cue.word)


def _is_rude_token(token: str) -> bool:
    listed = rude_words()
    if len(token) > _LONGEST_WORD:
        token = re.sub(r"(.)\1{3,}", r"\1\1\1", token)
        if len(token) > _LONGEST_WORD:
            return listed.anywhere.search(token) is not None
    if token.isalpha() and token.isascii():
        return listed.holds(token) or _is_lettered_disguise(token)
    # Without their apostrophes, "he'll" and "who're" would be held.
    bare = token.strip(_PUNCTUATION)
    if "'" in bare and is_word(bare):
        return listed.holds(bare.partition("'")[0])
    return any(map(listed.holds, readings(token)))


def _has_misspelling(tokens: list[str]) -> bool:
    bare = (token.strip(_PUNCTUATION) for token in tokens if len(token) <= _LONGEST_WORD)
    forms = (form for token in bare if not is_word(token) for form in sorted(whole_readings(token)))
    return any(map(_is_misspelt, islice(filter(_is_unknown, forms), _MOST_UNKNOWN_WORDS)))


def _is_misspelt(letters: str) -> bool:
    """Alone, or as part of an insult."""
    rests = filter(_is_unknown, rude_words().without_insult_part(letters))
    return is_misspelt_rude_word(letters) or any(map(is_slip_from_rude_word, rests))


def _is_unknown(letters: str) -> bool:
    """Whether these could be a try at a word, but are none."""
    is_plain = re.fullmatch("[a-z]{3,20}", letters) is not None
    return is_plain and not is_word(letters) and letters not in rude_words().innocent


def _is_lettered_disguise(word: str) -> bool:
    """One letter standing for another that it looks or sounds like: v for u, l for i, z for s."""
    if is_word(word):
        return False
    swaps = (("v", "u"), ("l", "i"), ("z", "s"), ("ph", "f"), ("kk", "ck"), ("cc", "ck"))
    forms = {word.replace(*swap) for swap in swaps} - {word}
    return any(len(form) > 3 and form in rude_words().words for form in forms)


def _has_phrase(words: list[str]) -> bool:
    return not rude_words().phrases.isdisjoint(map(" ".join, pairwise(words)))


def _is_spaced_out(tokens: list[str]) -> bool:
    """Split into single letters, or in two. Two real words ("pen is") are taken as they stand."""
    for is_single, run in groupby(tokens, key=lambda token: len(token.strip(".,-_")) <= 1):
        letters = "".join(run)
        # The first may be a word of its own: "a", "I".
        if is_single and len(letters) > 2 and (_is_rude_token(letters) or _is_rude_token(letters[1:])):
            return True
    pieces = (tokens[at : at + size] for size in (2, 3) for at in range(len(tokens) - size + 1))
    return any(
        len(joined := "".join(piece)) > 2 and joined in rude_words().words and not all(map(is_common, piece))
        for piece in pieces
    )
