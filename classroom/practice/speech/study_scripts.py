"""What a voice says at each step of a study. It is not translated: the voices are English."""

from classroom.practice.models import Question

_SCRIPTS: dict[str, str] = {
    Question.Step.LOOK: "Look at the word {word}. {sentence}",
    Question.Step.COVER: "Now write the word {word}.",
    Question.Step.SORT: "Tap the pattern for the word {word}.",
    Question.Step.CHUNK: "Tap the missing letters of the word {word}. {sentence}",
    Question.Step.TWIN: "Tap the word that fits. {sentence}",
    Question.Step.SENTENCE: "Write this sentence. {sentence}",
}


def study_script(step: str, word: str, sentence: str) -> str:
    """Empty for a step that is spoken like any other question."""
    return _SCRIPTS.get(step, "").format(word=word, sentence=sentence).strip()
