"""What a piece of a list is, judged by its English: a word, a label, a form's field or a sentence."""

import re
from functools import lru_cache
from itertools import pairwise

from decks.dictionary import look_up
from decks.lexicon import familiarity, is_word, singular
from decks.reading.titles import NUMBERED_SECTION
from decks.sounds import sound_alike
from decks.wordtable import table


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words that lean on the next one. A run of spelling words has no such ties, and a phrase is full of them.
_LEANING = _words(
    """a an the my your our their his her its this these those each every some any no to of in on at by for
    with from into about without as than is are was were be been being has have had will would can could
    should must may not very too and or but that which who when where if"""
)
_PRONOUNS = _words("i you he she it we they me him us them all do does did so there something someone")
# Beside another word, each of these makes a heading: "Tricky words".
_ABOUT_LISTS = _words(
    """words spelling spellings homophone homophones near-homophones vocabulary vocab homework suffix
    suffixes prefix prefixes vowel vowels consonant consonants plurals contractions nouns verbs adjectives
    adverbs spelt spelled phonics digraph digraphs syllables antonyms synonyms cues signals"""
)
# These often head a list, and are as often on one.
_ABOUT_SCHOOL = _words(
    """word list lists challenge challenges bonus review revision extension extra basic core tricky sound
    sounds pattern patterns rule rules letter letters test tests term group groups class grade week lesson
    unit level focus ending endings plural sentence sentences dictation practice apostrophe apostrophes
    syllable oddball oddballs blends abbreviations reminder reminders directions instructions notes name
    date score total teacher signature elementary primary academy newsletter news compounds statutory
    pretest posttest activities mild spicy hot"""
)
_MORE_WORDS = _words("challenge bonus extra extension review revision")
# What a worksheet asks of a child.
_TASKS = _words(
    """look say cover write check read trace copy spell learn practise practice try attempt test remember
    use put circle underline sort choose complete add find make draw fill return bring ask study again"""
)
_FIELDS = _words(
    """name date class teacher score total mark signed signature test due focus rule objective target note
    notes tip hint directions instructions reminder remember homework room given set tested pattern skill
    page activity student subject sent genre example examples lo walt wilf"""
)
_DAYS = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
_MONTHS = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    "|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_DATE = re.compile(
    rf"\b\d{{1,2}}(?:st|nd|rd|th)? (?:of )?(?:{_MONTHS})\b|\b(?:{_MONTHS})\.? \d"
    r"|\b\d{1,4}[./-]\d{1,2}[./-]\d{1,4}\b|\bw[/.][bc]\b|\bweek (?:of|beginning|commencing|ending)\b",
    re.IGNORECASE,
)
_DAY = re.compile(rf"(?:{_DAYS}|mon|tues?|weds?|thur?s?|fri)\.?", re.IGNORECASE)
_NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_NUMBER = rf"\s*#?(?:\d+\w?|{_NUMBER_WORDS})\b"
_PERIOD = re.compile(
    rf"\b(?:week|wk|unit|lesson|term|module|theme|chapter|block|step|sort|autumn|spring|summer|aut|spr){_NUMBER}"
    r"|\b(?:autumn|fall|winter|spring|summer) (?:half[ -])?term\b",
    re.IGNORECASE,
)
_GROUP = re.compile(
    rf"\b{NUMBERED_SECTION}|\b(?:years|grades|phase|day|part|sheet|ks){_NUMBER}|\b\d(?:st|nd|rd|th) grade"
    r"|\b(?:list|set|group|level|week) (?-i:[A-Z])\b|(?-i:\b[A-Z])\w+ group\b",
    re.IGNORECASE,
)
# A quick test that most text fails, before the slow ones above.
_SIGN_OF_SECTION = re.compile(rf"\d|w[/.][bc]|week|term|list|set|group|level|{_NUMBER_WORDS}")
_LETTER_TO_HOME = re.compile(
    r"(?:dear|hello|hi|please|many thanks|thanks|thank you for|(?:kind|best|warm) (?:regards|wishes)"
    r"|yours|good luck|well done|mr|mrs|ms|miss|dr)\b\.? ?(?:\w|[,!]$)",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"©|www\.|https?:|\w@\w|\w\.(?:pdf|docx?)\b|\d ?[KM]B\b", re.IGNORECASE)
_SIGN_OFF = re.compile(
    r"(?:(?:many )?thanks|thank you|(?:\w+ )?(?:regards|wishes)|(?:yours )?sincerely|best|warmly|love),", re.I
)
_PATTERNS = _words(
    """ai ay ee ea ie ei ey oa oe ow ou oi oy oo ue ew ui au aw ar er ir ur sh ch th wh ph ng ck ed ing
    le el al il es est un re dis mis ible cious tious ation ssion tion sion cian ture dge tch igh ough
    augh eigh kn gn wr mb ff ll ss zz ly ful ous ment ness"""
)
_PATTERN = re.compile(r"-[a-z]{1,6}|[a-z]{1,6}-|/[^/ ]{1,5}/|[aeiou][_-]e|[b-hj-z]")
_CONTRACTED = {"n't": "not", "'ve": "have", "'ll": "will shall", "'re": "are", "'m": "am"}
_CONTRACTED |= {"'d": "would had did", "'s": "is has us"}
PART_OF_SPEECH = re.compile(
    r"\(?(?:n|v|vb|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|pronoun|preposition|conjunction)\.?\)?",
    re.IGNORECASE,
)
_SINGLE = re.compile(r"[-'=+@]*[^\W_]++(?:['.-][^\W_]++)*+['.-]?")
# A label is short, so this much of any text is enough to judge it by.
_ENOUGH = 400
_LONGEST_LABEL = 150
# Several rules ask the same of one line, one after another.
_remembered = lru_cache(maxsize=16)


def tokens(text: str) -> list[str]:
    """The words of the text in lower case, without the punctuation round them."""
    return re.findall(r"[^\W_]+(?:['-][^\W_]+)*", text[:_ENOUGH].lower())


def is_single(text: str) -> bool:
    return _SINGLE.fullmatch(text) is not None and any(map(str.isalpha, text))


def is_term(text: str) -> bool:
    """Whether it could be one thing to spell: "badge", "ice cream", "a lot"."""
    parts = text[:_ENOUGH].split()
    if len(parts) < 2:
        return is_single(text)
    if len(parts) > 3 or not all(map(is_single, parts)) or text[-1] == ".":
        return False
    return not is_label(text) and (len(parts) == 2 or not ties(text) or text.istitle())


@_remembered
def ties(text: str) -> int:
    """How often a small word leans on a content word, as in "of people". Zero for a run of spellings."""
    return sum(
        first in _LEANING and second not in _LEANING and second not in _PRONOUNS
        for first, second in pairwise(tokens(text))
    )


def is_pattern(text: str) -> bool:
    """Whether it names letters or a sound rather than a word: "-tion", "dge", "/ai/", "a_e"."""
    text = text.strip("'\"“”:,()").lower()
    if is_spelling_pattern(text):
        return True
    return len(text) < 5 and text.isascii() and text.isalpha() and not is_word(text) and not is_title_of(text)


def is_spelling_pattern(text: str) -> bool:
    """Like `is_pattern`, but never true of a mere typo or a made-up word."""
    return text in _PATTERNS or _PATTERN.fullmatch(text) is not None


def is_title_of(text: str) -> bool:
    """Whether it is the title of a person or a street, which the word data lacks."""
    return text.lower().rstrip(".") in ("mr", "mrs", "ms", "dr", "st", "rd", "ave", "jr", "sr")


def is_period(text: str) -> bool:
    return _PERIOD.search(text[:_ENOUGH]) is not None


def is_date(text: str) -> bool:
    return _DATE.search(text[:_ENOUGH]) is not None


def is_day(text: str) -> bool:
    return _DAY.fullmatch(text) is not None


def is_group(text: str) -> bool:
    return _GROUP.search(text[:_ENOUGH]) is not None


@_remembered
def is_section(text: str) -> bool:
    """Whether it numbers or dates a part of the list: "Week 3", "Red Group", "w/c 8th May"."""
    may_be = _SIGN_OF_SECTION.search(text[:_LONGEST_LABEL].lower()) is not None
    return may_be and (is_period(text) or is_group(text) or is_date(text))


@_remembered
def is_label(text: str) -> bool:
    """Whether several words talk about the list, and so are not on it."""
    parts = tokens(text)
    if is_section(text):
        return True
    if len(parts) < 2:
        return False
    if not _ABOUT_LISTS.isdisjoint(parts) or is_letter_to_home(text) or is_task(text):
        return True
    about_school = sum(part in _ABOUT_SCHOOL for part in parts)
    if about_school > 1 or (about_school and not text[:1].islower()):
        return True
    if sum(map(is_spelling_pattern, re.split("[ ,/]+", text[:_ENOUGH].replace(" and ", " ")))) > 0.6 * len(
        parts
    ):
        return True
    if parts[0] in ("long", "short", "soft", "hard", "silent", "magic", "double") and len(parts[1]) == 1:
        return True
    has_pattern = any(map(is_pattern, text[:_ENOUGH].split()))
    return has_pattern and (about_school > 0 or not text[:1].islower() or parts[0] in ("long", "short"))


def is_letter_to_home(text: str) -> bool:
    """A greeting, a request, a signature or an address."""
    if " " not in text:
        return is_sign_off(text) or is_address(text)
    return not text[:1].islower() and (is_address(text) or _LETTER_TO_HOME.match(text[:_ENOUGH]) is not None)


def is_address(text: str) -> bool:
    """Whether it has a web or email address, or names a file to download."""
    return _ADDRESS.search(text[:_ENOUGH]) is not None


def is_sign_off(text: str) -> bool:
    return text[:1].isupper() and _SIGN_OFF.fullmatch(text) is not None


def names_more_words(label: str) -> bool:
    """Whether even one word after it is a word to spell, and not a topic: "Extra credit: tsunami"."""
    return "word" in label.lower() or not _MORE_WORDS.isdisjoint(tokens(label))


def is_task(text: str) -> bool:
    """Whether it only tells a child what to do: "Look, cover, write", "Trace it", "2nd try"."""
    parts = [part for part in tokens(text) if part not in ("it", "and", "then") and not part[0].isdigit()]
    return bool(parts) and all(part in _TASKS or part in ("first", "second", "third") for part in parts)


def is_instruction(text: str) -> bool:
    """A whole sentence that starts by telling a child what to do: "Remember to read every night!"."""
    return is_sentence(text) and not _TASKS.isdisjoint(tokens(text)[:1])


def is_field(text: str) -> bool:
    """Whether a form or a letter would put it before a colon: "Name", "Test date", "Monday"."""
    parts = tokens(text)
    return 0 < len(parts) < 4 and (is_day(parts[0]) or parts[-1] in _FIELDS) and not is_period(text)


def heading_weight(word: str) -> int:
    """From 0 to 2: how readily this word alone would head a list."""
    word = word.lower()
    return 2 if word in _ABOUT_LISTS else int(word in _ABOUT_SCHOOL)


def is_name(text: str) -> bool:
    """Whether English gives it a capital wherever it stands."""
    first = "".join(tokens(text)[:1]).partition("'")[0]
    return first == "i" or is_title_of(first) or table("names").get(first) is not None


def is_sentence(text: str) -> bool:
    return " " in text and text.rstrip("\"'”)")[-1:] in (".", "!", "?") and not text[:1].islower()


def uses(text: str, word: str) -> bool:
    """Whether the text has the word, or the word with an ending, in it."""
    wanted = " ".join(tokens(word))
    stem = re.escape(wanted.removesuffix("e") if len(wanted) > 3 else wanted)
    ending = r"e?(?:'s|s|\w?ed|\w?ing|ly)?" if len(wanted) > 3 else "(?:'s|s)?"
    said = " ".join(tokens(text))
    return bool(wanted) and (
        f" {wanted} " in f" {said} " or (stem in said and re.search(rf"\b{stem}{ending}\b", said) is not None)
    )


def is_example(text: str, word: str) -> bool:
    """A sentence uses its word or leaves a gap for it, and a meaning does neither."""
    return " " in text and ("__" in text or (uses(text, word) and not text[:1].islower()))


def is_contraction_of(short: str, full: str) -> bool:
    short, parts = short.lower(), tokens(full.lower().replace("cannot", "can not"))
    endings = next((whole for end, whole in _CONTRACTED.items() if short.endswith(end)), "")
    return len(parts) == 2 and parts[1] in endings.split() and short[:1] == parts[0][:1]


def are_related(first: str, second: str) -> bool:
    """Whether two words are forms or twins of each other, so that neither is the other's meaning."""
    first, second = sorted((first.lower(), second.lower()), key=len)
    stem = first[:-1] if len(first) > 3 or first.endswith("y") else first
    if len(first) > 1 and (second.startswith(stem) or second.endswith(first)):
        return True
    return singular(second) == first or singular(first) == second or bool(sound_alike(first, second))


def explains(gloss: str, word: str) -> float:
    """From 0 to 1: how much one word looks like the meaning of another. A meaning is the easier word."""
    for one, other in ((word, gloss), (gloss, word)):
        if (entry := look_up(one)) and other.lower() in tokens(entry.meaning):
            return 1
    return 0.6 if familiarity(gloss) >= max(familiarity(word) + 1, 6) else 0
