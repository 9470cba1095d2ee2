"""Works out what each column of a table in a spelling list holds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from decks.reading import english
from decks.reading.choices import SECOND_IS_MEANING, Chooser
from decks.reading.grids import CLUES, SAMPLE, Grid
from decks.reading.habits import Habits
from decks.reading.headings import is_about_words, names_groups, role_of
from decks.reading.lines import Line, read_line
from decks.reading.marks import has_letters, split_marker
from decks.reading.spellings import is_phonetic

_TAG = re.compile(r"[a-z]\S*(?:[a-z_-]\d|[a-z]_[a-z]{2}|::)|\S+::")


@dataclass
class _Column:
    at: int
    heading: str
    cells: list[str]
    habits: Habits

    @cached_property
    def lines(self) -> list[Line]:
        return [read_line(cell[:400], self.habits) for cell in self.cells]

    def share(self, test: Callable[[Line], object]) -> float:
        return sum(bool(test(line)) for line in self.lines) / max(len(self.lines), 1)

    @property
    def wordiness(self) -> float:
        """0 for a column of single words, and 1 for a column of phrases."""
        terms = self.share(lambda line: line.words and all(" " in word.word for word in line.words))
        tied = self.share(lambda line: line.is_entry and english.ties(line.words[0].word))
        return self.share(lambda line: not line.words) + 0.6 * terms + 0.4 * tied

    @property
    def holds_lists(self) -> bool:
        return self.share(lambda line: len(line.words) > 1 and not line.is_entry) > 0.5

    @property
    def repeats_itself(self) -> bool:
        different = len({line.text for line in self.lines})
        return len(self.lines) > (1 if different == 1 else 3) and different <= len(self.lines) / 2


def guess_roles(grid: Grid, habits: Habits, reserved: Sequence[int], is_flashcards: bool) -> list[str]:
    """A key of ROLES for each column. `reserved` columns hold a flashcard program's own data."""
    # Looking a column over must not put questions to the teacher.
    quiet = Habits(Chooser({}), defines=habits.defines)
    roles = [""] * grid.width
    columns = []
    for at in range(grid.width):
        cells = [cell for row in grid.rows[:SAMPLE] if (cell := row.cell(at)) and at not in reserved]
        column = _Column(at, grid.heading(at), cells, quiet)
        stated = _stated_role(column)
        if stated is not None:
            roles[at] = stated
        elif at == 0 and column.share(_names_a_row) > 0.6:
            roles[at] = "group"
        elif column.lines and (
            column.share(_is_filler) < 0.6 or (at == 0 and column.share(_is_grammar) > 0.6)
        ):
            columns.append(column)
    if "word" in roles:
        # Beside a column of words, another is a list only if its heading says something of the kind.
        is_plain_list = not any(role in CLUES for role in roles)
        for column in columns:
            # A heading that is merged over several columns is stored above the first.
            is_under_merged = not column.heading and roles[column.at - 1] == "word" and column.at > 0
            if (
                is_plain_list
                and column.wordiness < 0.5
                and (is_under_merged or _heads_a_list(column.heading))
            ):
                roles[column.at] = "word"
            elif (
                column.heading
                and "sentence" not in roles
                and _holds_sentences(grid, column.at, roles.index("word"))
            ):
                roles[column.at] = "sentence"
        return roles
    for at, role in _roles_by_content(columns, grid, habits, is_flashcards).items():
        roles[at] = "" if role in CLUES and role in roles[:at] and roles.count("word") < 2 else role
    return roles


def _stated_role(column: _Column) -> str | None:
    role = role_of("words", column.heading)
    if role == "word" and re.fullmatch("terms?", column.heading, re.IGNORECASE) and column.repeats_itself:
        return "group"
    if role == "sentence" and "example" in column.heading.lower() and column.holds_lists:
        return "word"
    if role:
        return role
    if names_groups(column.heading):
        is_list = column.share(lambda line: line.words and line.text.islower()) > 0.5
        return None if is_list and not column.repeats_itself else "group"
    return "" if is_about_words(column.heading) else None


def _is_grammar(line: Line) -> bool:
    """With no word before it, "noun" is a word and not its part of speech."""
    return (
        len(line.text) > 3 and english.PART_OF_SPEECH.fullmatch(line.text) is not None and line.text.isalpha()
    )


def _names_a_row(line: Line) -> bool:
    return english.is_date(line.text) or english.is_spelling_pattern(line.text)


def _heads_a_list(heading: str) -> bool:
    return english.is_label(heading) or english.is_pattern(heading) or english.heading_weight(heading) > 0


def _is_filler(line: Line) -> bool:
    """A number, a date, a part of speech, a transcription or a tag."""
    text = line.text
    if not has_letters(text) or english.PART_OF_SPEECH.fullmatch(text) or is_phonetic(text):
        return True
    if text.startswith("+") or english.is_spelling_pattern(text):
        return True
    return _TAG.match(text) is not None or (english.is_date(text) and not english.is_period(text))


def _roles_by_content(
    columns: list[_Column], grid: Grid, habits: Habits, is_flashcards: bool
) -> dict[int, str]:
    roles: dict[int, str] = {}
    if len(columns) > 1 and _labels_its_rows(columns):
        roles[columns[0].at], columns = "group", columns[1:]
    if len(columns) < 2:
        return roles | {column.at: "word" for column in columns}
    most = 0.34 if len(columns) == 2 else 0.5
    words = [column for column in columns if column.wordiness <= (0.6 if column is columns[0] else most)]
    words = words or [min(columns, key=lambda column: column.wordiness)]
    if (
        words[0].share(lambda line: line.words) <= 0.5
        and words[0].share(lambda line: line.text.count(" ") > 2) >= 0.5
    ):
        # A table of instructions.
        return roles
    if words[0].holds_lists or (roles and len(words) > 1):
        return roles | {column.at: "word" for column in words}
    has_clues = len(words) < len(columns)
    if not has_clues and not _second_is_meaning(columns, grid, habits, is_flashcards):
        return roles | {column.at: "word" for column in columns}
    places = [columns.index(column) for column in words]
    take_turns = (
        has_clues
        and places[0] == 0
        and all(place + 1 < len(columns) and place + 1 not in places for place in places)
    )
    owner = words[0]
    for column in columns:
        if column is words[0] or (take_turns and column in words):
            roles[column.at], owner = "word", column
            continue
        role = "sentence" if _holds_sentences(grid, column.at, owner.at) else "meaning"
        taken = [roles.get(at) for at in range(owner.at if take_turns else 0, column.at)]
        has_better = column in words and any(
            other not in words and not _holds_sentences(grid, other.at, owner.at) for other in columns
        )
        roles[column.at] = "" if role in taken or has_better else role
    return roles


def _labels_its_rows(columns: list[_Column]) -> bool:
    first, *rest = columns
    if first.share(lambda line: english.is_section(line.text)) > 0.6:
        return True
    lists_follow = len(rest) > 1 or rest[0].holds_lists
    is_plain = all(
        column.wordiness < 0.3 and column.share(lambda line: line.text.islower()) > 0.7 for column in rest
    )
    if is_plain and (first.repeats_itself or first.share(lambda line: english.is_label(line.text)) > 0.6):
        return True
    has_capitals = first.share(lambda line: not line.text[:1].islower()) == 1
    return is_plain and lists_follow and has_capitals and (len(first.lines) > 1 or first.wordiness > 0)


def _second_is_meaning(columns: list[_Column], grid: Grid, habits: Habits, is_flashcards: bool) -> bool:
    """Where every column holds single words."""
    first, second, *rest = columns
    if is_flashcards:
        return True
    if any(grid.headings) or second.share(lambda line: line.marker) > 0.5:
        return False
    if rest and not all(column.repeats_itself or column.share(_is_filler) > 0.4 for column in rest):
        return False
    rows = grid.rows[:SAMPLE]
    has_numbers = any(not has_letters(row.cell(second.at - 1)) for row in rows if row.cell(second.at - 1))
    pairs = [
        (row.cell(first.at), row.cell(second.at))
        for row in rows
        if row.cell(first.at) and row.cell(second.at)
    ]
    if has_numbers or not pairs or sum(map(_go_together, pairs)) >= len(pairs) / 2:
        return False
    evidence = sum(english.explains(gloss, word) for word, gloss in pairs) / len(pairs)
    evidence += second.wordiness + second.share(lambda line: len(line.words) > 1 and not line.is_entry)
    # Tags come from a flashcard program, whose second field is the back of the card.
    evidence += any(has_letters(cell) for row in rows for cell in row.cells[second.at + 1 :])
    evidence -= len(pairs) < len(first.lines)
    return habits.chooser.decide(SECOND_IS_MEANING, evidence >= 0.45, [gloss for _, gloss in pairs])


def _go_together(pair: tuple[str, str]) -> bool:
    return english.are_related(*pair) or english.is_contraction_of(*pair[::-1])


def _holds_sentences(grid: Grid, at: int, word_at: int) -> bool:
    pairs = [(row.cell(word_at), row.cell(at)) for row in grid.rows[:SAMPLE] if row.cell(at)]
    using = sum(
        english.uses(text, split_marker(word)[1]) or "__" in text for word, text in pairs if " " in text
    )
    return using > len(pairs) / 2
