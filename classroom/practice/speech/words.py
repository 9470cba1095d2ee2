"""The clips that say practice words."""

from concurrent.futures import wait

from classroom.practice.clues import server_script
from classroom.practice.models import Question
from classroom.practice.speech import clips
from classroom.practice.speech.voices import VoiceError
from decks.starter import starter_cards


def question_clip(question: Question, accent: str) -> clips.Clip | None:
    return clips.clip_for(server_script(question.card.entry_for(question.word), question.step), accent)


def prepare_starter_words(accent: str) -> int:
    """Make every starter word's clip that is not made yet, one after another, and count them all."""
    entries = [
        *starter_cards("words"),
        *(word for card in starter_cards("homophones") for word in card.words),
    ]
    wanted = {clip for entry in entries if (clip := clips.clip_for(server_script(entry), accent))}
    for clip in wanted:
        if making := clips.prepare(clip):
            wait([making])
        if not clip.file.exists():
            raise VoiceError(f"A clip could not be saved in {clip.file.parent}. Is the disk full?")
    return len(wanted)
