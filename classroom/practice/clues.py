"""What a voice says of a word that must stay hidden."""

from classroom.practice.speech.study_scripts import study_script
from decks.cards import Accent, HomophoneSet, Word
from decks.clues import clues_for, hidden_sentence, sentence_pieces, twins_of
from decks.sounds import homophones, pronunciations, sound_alike, sound_keys
from decks.starter import starter_sets_with
from decks.text import GAP, contains_word, normalise

# What is spoken is not translated: the voices are English.
_INSTRUCTION = "Spell the word {}"
_REPEAT = "The word is {}"


def stand_in(entry: Word, card: HomophoneSet, accent: Accent) -> str:
    """Another spelling with exactly this word's sound, for a voice to read. Empty if there is none."""
    found = [
        twin.say_as or twin.word for twin in twins_of(entry, card) if _is_true_twin(entry, twin, card, accent)
    ]
    found = found or _dictionary_twins(entry, card, accent)
    safe = [spoken for spoken in [*found, entry.say_as] if spoken and not contains_word(spoken, entry.word)]
    return min(safe, key=lambda spoken: normalise(entry.word) in normalise(spoken), default="")


def browser_script(
    entry: Word, card: HomophoneSet, accent: Accent, *, may_reveal: bool, step: str = ""
) -> str:
    """What the browser's own voice reads. It holds the word only if `may_reveal` and it has no stand-in."""
    spoken = stand_in(entry, card, accent) or (entry.word if may_reveal else "")
    sentence = hidden_sentence(entry, spoken or GAP)
    if script := study_script(step, spoken or GAP, sentence):
        return script
    instruction = _INSTRUCTION.format(spoken) if spoken else "Spell the missing word"
    parts = [instruction, sentence or clues_for(entry).meaning, spoken]
    return " ".join(_with_stop(part) for part in parts if part)


def server_script(entry: Word, step: str = "") -> str:
    """What the server's voice reads. Lone words come out poorly, so the word is always in a phrase."""
    spoken = entry.say_as or entry.word
    sentence = spoken.join(sentence_pieces(entry))
    if script := study_script(step, spoken, sentence):
        return script
    parts = [_INSTRUCTION.format(spoken), sentence or entry.meaning, _REPEAT.format(spoken)]
    return " ".join(_with_stop(part) for part in parts if part)


def _is_true_twin(entry: Word, twin: Word, card: HomophoneSet, accent: Accent) -> bool:
    if card.sound != "same":
        return card.sound == accent
    # A set is "same" when nobody has said otherwise, so the library and the dictionary may know better.
    for known in starter_sets_with(entry.word):
        if normalise(twin.word) in map(normalise, known.spellings):
            return known.sounds_alike_in(accent)
    return bool(twin.say_as) or sound_alike(entry.word, twin.word, accent) is not False


def _dictionary_twins(entry: Word, card: HomophoneSet, accent: Accent) -> list[str]:
    """Only where every voice will agree: one way to say it, and no stress to misplace (guaranty)."""
    sounds = sound_keys(entry.word, accent)
    if (
        entry.say_as
        or len(sounds) != 1
        or sum(phone[-1].isdigit() for phone in pronunciations(entry.word)[0]) > 1
    ):
        return []
    listed = set(map(normalise, card.spellings))
    others = (other for other in homophones(entry.word, accent) if other not in listed)
    return [other for other in others if sound_keys(other, accent) == sounds]


def _with_stop(text: str) -> str:
    return text if text.rstrip("\"'”’").endswith((".", "!", "?")) else f"{text}."
