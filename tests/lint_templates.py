"""Lints every template that old_templates.txt does not list: `python -m tests.lint_templates`."""

import subprocess
import sys
from pathlib import Path

TEMPLATES = Path(__file__).resolve().parent.parent / "templates"
OLD_TEMPLATES = Path(__file__).with_name("old_templates.txt")
LONGEST_LINE = 120


def main(folder=TEMPLATES, old_templates=OLD_TEMPLATES):
    old = {folder / line for line in old_templates.read_text(encoding="utf-8").splitlines()}
    templates = sorted(set(folder.rglob("*.html")) - old)
    status = subprocess.call([sys.executable, "-m", "djlint", "--lint", "--profile=django", *templates])
    # djlint's own limit on a line only steers its reformatter.
    too_long = [
        f"{template}:{number}: the line has {len(line)} characters, and the limit is {LONGEST_LINE}"
        for template in templates
        for number, line in enumerate(template.read_text(encoding="utf-8").splitlines(), start=1)
        if len(line) > LONGEST_LINE
    ]
    for complaint in too_long:
        print(complaint)
    return 1 if status or too_long else 0


if __name__ == "__main__":
    sys.exit(main())
