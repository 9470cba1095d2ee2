import pytest

from decks.cards import Cue, Signal, Word
from decks.reading import Unreadable, read_cards

WORDS = [Word("because"), Word("friend"), Word("people")]
DEFINED = [Word("queue", "a line of people, waiting"), Word("sign", "a board with words")]
CUES = [Cue("snow", "after", ("ball", "man")), Cue("light", "before", ("sun", "moon"))]
SIGNALS = [Signal("castle", ("knight", "reign")), Signal("ocean", ("sea", "whale"))]


@pytest.mark.parametrize(
    "text",
    [
        "because\nfriend\npeople",
        "because\r\rfriend\r\n \npeople  \n\n",
        "because, friend, people",
        "because, friend and people.",
        "because, friend, and people.",
        "because;friend;people;",
        "because\tfriend\tpeople",
        "because friend people",
        "because,\nfriend,\npeople",
        "because, friend\npeople",
        "1. because\n2) friend\n(3) people",
        "1.because\n2.friend\n3.people",
        "1.\tbecause\n2.\tfriend\n3.\tpeople",
        "1 because\n2 friend\n3 people",
        "1,because\n2,friend\n3,people",
        "1 - because\n2 - friend\n3 - people",
        "a) because\nb) friend\nc) people",
        "1. because 2. friend 3. people",
        "1. because\t2. friend\n3. people",
        "• because\n\uf0b7\tfriend\n- people",
        "-because\n-friend\n-people",
        "* because\n* friend\n* people",
        "- [ ] because\n- [ ] friend\n- [x] people",
        "**because**\n**friend**\n**people**",
        '"because"\n"friend"\n"people"',
        "“because”, “friend”, “people”",
        "Word\nbecause\nfriend\npeople",
        "Spelling words\n1. because\n2. friend\n3. people",
        "Week 3 spellings\nbecause\nfriend\npeople",
        "Week 3 spellings\nbecause, friend, people",
        "Year 4 - Autumn 1\n\nbecause\nfriend\npeople",
        "Tricky Ones\n\nbecause\nfriend\npeople",
        "Learn these:\nbecause\nfriend\npeople",
        "Week 1\nbecause\nfriend\n\nWeek 2\npeople",
        "Week 1: because, friend, people",
        "Week 1,Week 2\nbecause,friend\npeople,",
        "Week 1\tWeek 2\tWeek 3\nbecause\tfriend\tpeople",
        "No.,Word\n1,because\n2,friend\n3,people",
        "# Exported: today\n# From: here\nbecause\nfriend\npeople",
        "```\nbecause\nfriend\npeople\n```",
        "\ufeffbecause\u200b\n\xa0friend\x00\npeople\x1a",
        "because\nfriend\nbecause\npeople",
    ],
)
def test_a_list_of_words_however_it_is_typed(text):
    assert read_cards("words", text).items == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "queue\ta line of people, waiting\nsign\ta board with words",
        "queue - a line of people, waiting\nsign - a board with words",
        "queue: a line of people, waiting\nsign – a board with words",
        "queue = a line of people, waiting\nsign—a board with words",
        "queue (a line of people, waiting)\nsign (a board with words)",
        "queue (n.) - a line of people, waiting\nsign (noun) - a board with words",
        "queue,a line of people, waiting\nsign,a board with words",
        'queue,"a line of people, waiting"\nsign,a board with words',
        "queue;a line of people, waiting\nsign;a board with words",
        "queue\ta line of people, waiting;sign\ta board with words;",
        "queue\tnoun\ta line of people, waiting\nsign\tnoun\ta board with words",
        "a line of people, waiting\tqueue\na board with words\tsign",
        "1. queue - a line of people, waiting\n2. sign - a board with words",
        "1. **queue**: a line of people, waiting\n2. **sign**: a board with words",
        "queue\ta line of people, waiting\tweek3\nsign\ta board with words\tweek3",
        "#separator:tab\nqueue;a line of people, waiting\nsign;a board with words",
        "Term\tDefinition\nqueue\ta line of people, waiting\nsign\ta board with words",
        "Word - Meaning\nqueue - a line of people, waiting\nsign - a board with words",
        "Word,Meaning\nqueue,a line of people, waiting\nsign,a board with words",
        'MEANING , word\n"a line of people,\nwaiting" , queue\na board with words, sign',
        "sep=;\nWord;Meaning\nqueue;a line of people, waiting\nsign;a board with words\n;\n",
        'My list,\n,\nWord,Meaning\nqueue,"a line of people, waiting"\nsign,a board with words',
        "| Word | Meaning |\n|---|---|\n| queue | a line of people, waiting |\n| sign | a board with words |",
        "queue\ta line of people,<br>waiting\n<b>sign</b>\ta board&nbsp;with words[sound:a.mp3]",
        "#separator:Semicolon\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\n"
        'Basic;Week 3;queue;"<div class=""a"">a line of people,</div><div>waiting</div>";x\n'
        "Basic;Week 3;sign;a board with words;",
        "#separator:tab\n#columns:Back\tFront\na line of people, waiting\tqueue\na board with words\tsign",
    ],
)
def test_words_with_meanings_however_they_are_typed(text):
    assert read_cards("words", text).items == DEFINED


@pytest.mark.parametrize(
    "words",
    [
        ["because", "word", "sentence", "meaning"],
        ["ice cream", "word", "list", "class"],
        ["February", "Wednesday", "I'll", "o'clock", "well-known", "Mrs."],
        ["true", "null", "none", "nan", "total"],
        ["-ing", "-ed", "jump", "hop"],
    ],
)
@pytest.mark.parametrize("separator", ["\n", ", "])
def test_no_word_is_mistaken_for_layout(words, separator):
    assert read_cards("words", separator.join(words)).items == list(map(Word, words))


def test_a_first_card_is_not_mistaken_for_headings():
    assert read_cards("words", "term\tpart of a year\nsign\ta board").items[0] == Word(
        "term", "part of a year"
    )


def test_a_sentence_is_told_from_a_meaning():
    assert read_cards("words", "sign\tRead the sign.\nqueue\tJoin the queue.").items[0] == Word(
        "sign", sentence="Read the sign."
    )


def test_a_line_without_a_tab_continues_the_meaning_with_a_note():
    reading = read_cards("words", "rhythm\ta beat\nin music\nqueue\ta line\nsign\ta board")
    assert reading.items[0] == Word("rhythm", "a beat in music")
    assert reading.notes == ["Line 2 has no tab, so it continues the meaning of “rhythm”."]


def test_a_stray_quote_swallows_nothing():
    reading = read_cards("words", 'greet\t"hello" is one way\ninch\t"about a thumb\nsign\ta board')
    assert [card.meaning for card in reading.items] == ['"hello" is one way', '"about a thumb', "a board"]


def test_markup_outside_flashcards_stays_text():
    assert read_cards("words", "Word,Meaning\nbold,<b>x</b> &amp;").items == [Word("bold", "<b>x</b> &amp;")]


def test_every_skipped_row_has_its_line_and_reason():
    reading = read_cards("words", f'Word,Meaning\nok,"a\nb"\n\n,lost\n{"x" * 41},\nlong,{"y" * 301}\nok,a b')
    assert reading.items == [Word("ok", "a b")]
    assert [row.line for row in reading.skipped] == [5, 6, 7, 8]
    for row, cause in zip(reading.skipped, ["no word", "at most 40", "at most 300", "line 2"], strict=True):
        assert cause in row.reason


def test_columns_are_shown_and_can_be_corrected():
    text = "big\tlarge\ntiny\tvery small"
    guess = read_cards("words", text).columns
    assert [(c.heading, c.samples, c.role) for c in guess] == [
        ("Column 1", ("big", "tiny"), "word"),
        ("Column 2", ("large", "very small"), "meaning"),
    ]
    assert read_cards("words", text, ["meaning", "word"]).items[0] == Word("large", "big")
    assert len(read_cards("words", text, ["word", "word"]).items) == 4
    assert read_cards("words", "big\ntiny").columns == []


@pytest.mark.parametrize("columns", [["", ""], ["word"], ["word", "cue"]])
def test_an_unusable_choice_is_refused_with_the_columns(columns):
    with pytest.raises(Unreadable, match="Choose") as refusal:
        read_cards("words", "big\tlarge\ntiny\tsmall", columns)
    assert len(refusal.value.columns) == 2


@pytest.mark.parametrize(
    "text",
    [
        'Cue,Answers\nsnow ___,"ball, man"\n___ light,sun; moon',
        "Cue,Answers\nsnow ___,ball,man\n___ light,sun,moon",
        "Cue,Answer 2,Answer 1\nsnow ___,man,ball\n___ light,moon,sun",
        "Word,Blank,Answers\nsnow,After,ball/man\nlight,before,sun|moon",
        "SNOW ___: ball, man\n___ LIGHT: sun, moon",
        "Snow… - ball, man\n…light - sun, moon",
        "snow ___ (ball, man)\n___ light (sun, moon)",
        "snow ___ ball, man\n___ light, sun, moon",
        "snow_\tball\tman\n_light\tsun\tmoon",
        "1. snow _ _ _,ball,man\n2. ... light,sun,moon",
        "Our cues\n\n- snow --- = ball; man\n- [ ] ___ light = sun; moon",
    ],
)
def test_cues_however_they_are_typed(text):
    assert read_cards("cues", text).items == CUES


def test_cues_on_one_line():
    assert read_cards("cues", "snow ___, ___ light").items == [Cue("snow", "after"), Cue("light", "before")]


@pytest.mark.parametrize(
    ("line", "cause"), [("rain", "no blank"), ("a ___ b", "middle"), ("___ a ___", "more than one")]
)
def test_a_cue_needs_one_blank_at_an_end(line, cause):
    reading = read_cards("cues", f"snow ___\n{line}\n___ light")
    assert len(reading.items) == 2
    assert cause in reading.skipped[0].reason


@pytest.mark.parametrize(
    "text",
    [
        "Signal,Links\ncastle,knight; reign\nocean,sea; whale",
        "castle: knight, reign\nocean: sea, whale",
        "castle (knight, reign)\nocean (sea, whale)",
        "castle,knight,reign\nocean,sea,whale",
        'Earth words\tWord\n"knight\nreign"\tcastle\nsea, whale\tocean',
    ],
)
def test_signals_however_they_are_typed(text):
    assert read_cards("signals", text).items == SIGNALS


@pytest.mark.parametrize("text", ["castle\nocean\nice cream", "castle, ocean, ice cream"])
def test_signals_need_no_links(text):
    assert read_cards("signals", text).items == [Signal("castle"), Signal("ocean"), Signal("ice cream")]


def test_a_book_is_refused():
    with pytest.raises(Unreadable, match="limit is 200,000 characters"):
        read_cards("words", ("It was the end of a long day " * 80 + "at last.\n") * 100)


@pytest.mark.parametrize("joint", ["\t", ",", ", ", "    "])
def test_a_grid_of_signals_is_not_taken_for_links(joint):
    words = ["castle", "ocean", "bakery", "forest", "garden", "winter"]
    text = f"{joint.join(words[:3])}\n{joint.join(words[3:])}"
    reading = read_cards("signals", text)
    assert reading.items == list(map(Signal, words))
    [choice] = reading.choices
    switched = read_cards("signals", text, None, {choice.key: choice.other})
    assert switched.items[0] == Signal("castle", ("ocean", "bakery"))


def test_a_title_case_phrase_amid_the_words_can_be_made_a_heading():
    text = "cake\nbike\nTwo Bee\nrubber\nribbon"
    [choice] = read_cards("words", text).choices
    switched = read_cards("words", text, None, {choice.key: choice.other})
    assert [card.word for card in switched.items] == ["cake", "bike", "rubber", "ribbon"]
