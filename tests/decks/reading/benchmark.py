"""Times large reads and refusals: python -m tests.decks.reading.benchmark"""

import time
from contextlib import suppress

from decks.cards import HomophoneSet, Word
from decks.export import to_csv
from decks.reading import MAX_BYTES, Unreadable, read_cards
from tests.decks.reading.workbooks import ods, ods_row, xlsx, xlsx_with_rows


def cases():
    clues = ("a meaning of about the usual length", "Here is a sentence that the word fits into.")
    sets = [HomophoneSet((Word(f"sea{n}", *clues), Word(f"see{n}", *clues))) for n in range(2000)]
    exported = to_csv("homophones", sets)
    rows = [line.split(",") for line in exported.decode("utf-8-sig").splitlines()]
    wide_row = f"<row>{'<c><v>1</v></c>' * 20}</row>"
    return {
        "Read 2,000 homophone sets, CSV": exported,
        "Read 2,000 homophone sets, XLSX": xlsx({"Deck": rows}),
        "Read 2,000 homophone sets, ODS": ods(*(ods_row(*row) for row in rows)),
        "Refuse a file over 5 MB": b"a" * (MAX_BYTES + 1),
        "Refuse 60 MB unpacked": xlsx_with_rows(" " * 60_000_000),
        "Refuse 10,001 rows, CSV": b"Word,Meaning\n" + b"cat,an animal\n" * 10_001,
        "Refuse 10,001 rows of 20 columns, XLSX": xlsx_with_rows(wide_row * 10_002),
        "Refuse a cell at XFD1048576": xlsx_with_rows('<row><c r="XFD1048576"><v>1</v></c></row>'),
        "Refuse a row repeated a billion times, ODS": ods(ods_row("cat", repeats=10**9)),
    }


def seconds(data):
    start = time.process_time()
    with suppress(Unreadable):
        read_cards("homophones", data)
    return time.process_time() - start


if __name__ == "__main__":
    print("| Case | Seconds |\n| --- | --- |")
    for name, data in cases().items():
        print(f"| {name} | {min(seconds(data) for _ in range(3)):.3f} |")
