"""The rules that every dictionary entry keeps. Run it to list the lines that break them."""

import re
import sys
from collections import Counter
from functools import cache

from decks.dictionary import grade_of
from decks.dictionary.inflections import regular_forms
from decks.dictionary.source import ACCENTS, entries_in, files, in_accent
from decks.lexicon import familiarity, is_word
from decks.safety import is_rude
from decks.text import GAP, gap, hide, normalise, without_accents
from decks.wordtable import table

MOST_MEANING_WORDS = 18
SENTENCE_WORDS = range(6, 21)
HARDEST_GRADE_IN_A_MEANING = 4
FORM_NEEDS_A_SENTENCE_AT = 5
MOST_ALIKE_OPENINGS = 8

# Each is right in both countries, in one of its senses at least.
SPELLED_SO_IN_BOTH = """axe axes barbecue catalogue check checked checker checkers checking checks curb
dialogue disc discs disk doughnut doughnuts draft license licensed meter practice practices program programs
racket rackets stories story tire tired tires tiring glamour"""
AMERICAN_WORDING = """mom mommy sidewalk diaper faucet vacation candy trash garbage recess soccer flashlight
math gasoline mailbox closet eraser sneakers pants fries ladybug gotten backyard downtown principal dollar
cent highway apartment elevator stroller yard"""
BRITISH_WORDING = (
    "mum pavement nappy lorry petrol maths rubbish trainers crisps ladybird fortnight wellies pence"
)
SUFFIXES = re.compile(r"(?:ies|ied|ier|iest|ily|iness|ings?|ed|es|ers?|est|ly|ful|less|ness|ment|ion|[sye])$")
AFFIXES = set("""un re dis mis pre non in im s es ed er ers est ing y ly ful less ness ment ish en or able ist
n't 's 'll 're 've 'd al ous th""".split())  # fmt: skip # noqa: SIM905


is_known = cache(is_word)


def words_of(text):
    return re.findall(r"[a-z]+(?:'[a-z]+)?", without_accents(normalise(text)))


@cache
def stems(word):
    stem = SUFFIXES.sub("", word)
    return {word, stem, re.sub(r"(.)\1$", r"\1", stem)}


def gives_away(clue_word, word):
    """Whether it is the base of the word, a part of it or a close relative."""
    if len(clue_word) > 4 and clue_word[:5] == word[:5]:
        return True
    for stem in stems(clue_word):
        if len(stem) > 3 and stem in word and (stem == clue_word or len(stem) > 4 or word.startswith(stem)):
            return True
    for part in {clue_word, clue_word.removesuffix("s")}:
        if len(part) == 3 and part != "the" and part != "and":
            joins = (part, part + part[-1], part[:-1] + "i" if part[-1] == "y" else part)
            rests = {*(word.removeprefix(join) for join in joins), word.removesuffix(part)} - {word}
            if any(rest in AFFIXES or (len(rest) > 2 and familiarity(rest) > 3) for rest in rests):
                return True
    return False


@cache
def foreign_words(accent):
    pairs = dict(table("us-spellings").rows())
    spellings = (
        set(pairs) if accent == "us" else {us for us in pairs.values() if not re.search("iz[eai]", us)}
    )
    if accent == "uk":
        spellings |= {us for uk, us in pairs.items() if re.search("iz[eai]", us) and "iz" not in uk}
    wording = (BRITISH_WORDING if accent == "us" else AMERICAN_WORDING).split()
    return (spellings - set(SPELLED_SO_IN_BOTH.split())) | {*wording, *(word + "s" for word in wording)}


def faults_of(entry, accent):
    word, meaning, sentence = (
        in_accent(text, accent) for text in (entry.word, entry.meaning, entry.sentence)
    )
    plain = without_accents(normalise(word))
    if re.search("[{}/_]", word + meaning + sentence):
        yield "has a stray { } / or _"
    if not re.fullmatch("[nva]+|x", entry.parts_of_speech or "x") or not 1 <= entry.grade <= 7:
        yield "needs parts of speech from n, v, a or x, and a grade from 1 to 7"
    if not 1 < len(meaning.split()) <= MOST_MEANING_WORDS or meaning.endswith("."):
        yield f"needs a meaning of 2 to {MOST_MEANING_WORDS} words, with no full stop"
    gapped = gap(sentence, word)
    if sentence or entry.word == entry.headword:
        if gapped.count(GAP) != 1:
            yield "needs a sentence that holds it exactly once"
        if len(sentence.split()) not in SENTENCE_WORDS or not re.fullmatch(r'"?[A-Z].*[.!?]"?', sentence):
            yield "needs a whole sentence of 6 to 20 words"
    clues = f"{meaning} {gapped}"
    clue_words = words_of(clues)
    if telling := [one for one in clue_words if gives_away(one, plain)]:
        yield f"is given away by {', '.join(telling)}"
    elif (hidden := hide(clues, word)) != clues:
        yield f"is given away by its clues: {hidden}"
    if foreign := foreign_words(accent).intersection(clue_words):
        yield f"shows {', '.join(sorted(foreign))} to a {accent.upper()} class"
    if unknown := [one for one in re.findall(r"(?<![\w'])[a-z][a-z']+\b", clues) if not is_known(one)]:
        yield f"has an unknown word in its clues: {', '.join(unknown)}"
    if is_rude(f"{word} {meaning} {sentence}"):
        yield "is held by the rude-word filter"


@cache
def is_hard(word):
    return (grade_of(word) or 9) > HARDEST_GRADE_IN_A_MEANING


def hard_words(entry):
    meanings = " ".join(in_accent(entry.meaning, accent) for accent in ACCENTS)
    plain = {one.removesuffix("'s") for one in words_of(meanings) if len(one) > 1}
    return sorted(one for one in plain if is_hard(one))


def faults(letters="", easy_words=True):
    by_file = {file: list(entries_in(file)) for file in files()}
    everything = [entry for entries in by_file.values() for entry in entries]
    spellings = Counter(word for entry in everything for word in {in_accent(entry.word, a) for a in ACCENTS})
    with_sentences = {in_accent(one.word, a).lower() for one in everything if one.sentence for a in ACCENTS}
    meanings = Counter(entry.meaning for entry in everything if entry.word == entry.headword)
    frames = {
        entry: gap(in_accent(entry.sentence, "us"), in_accent(entry.word, "us")) for entry in everything
    }
    sentences = Counter(frames.values())
    openings = Counter(tuple(frame.lower().split()[:4]) for frame in frames.values())

    def faults_among_others(entry):
        own = {in_accent(entry.word, accent) for accent in ACCENTS}
        if any(spellings[word] > 1 for word in own):
            yield "is listed twice"
        if entry.word == entry.headword and meanings[entry.meaning] > 1:
            yield "shares its meaning with another word"
        if entry.sentence and sentences[frames[entry]] > 1:
            yield "shares its sentence with another word"
        if entry.sentence and openings[tuple(frames[entry].lower().split()[:4])] > MOST_ALIKE_OPENINGS:
            yield "opens its sentence as many others do"
        forms = regular_forms(in_accent(entry.word, "us").lower(), entry.parts_of_speech) - with_sentences
        if common := sorted(form for form in forms if familiarity(form) >= FORM_NEEDS_A_SENTENCE_AT):
            yield f"needs a sentence for {', '.join(common)}"
        if easy_words and (hard := hard_words(entry)):
            yield f"has a hard word in its meaning: {', '.join(hard)}"

    for file, entries in by_file.items():
        if not letters or file.stem in letters:
            for entry in entries:
                own = [fault for accent in accents_to_check(entry) for fault in faults_of(entry, accent)]
                for fault in dict.fromkeys([*own, *faults_among_others(entry)]):
                    yield f"{file.name}: {entry.word} {fault}"


def accents_to_check(entry):
    text = entry.word + entry.meaning + entry.sentence
    differs = "{" in text or not foreign_words("uk").isdisjoint(words_of(text))
    return ACCENTS if differs else ("us",)


if __name__ == "__main__":
    found = list(faults("".join(sys.argv[1:2]), easy_words="--any-words" not in sys.argv))
    print(*found, f"{len(found)} faults", sep="\n")
    sys.exit(bool(found))
