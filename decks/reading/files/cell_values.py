"""Writes the value of a workbook's cell as the sheet shows it."""

import re
from datetime import date


def shown(value: object, number_format: str = "") -> str:
    match value:
        case None:
            return ""
        case bool():
            # Spreadsheets turn the spelling words "true" and "false" into these.
            return str(value).lower()
        case date():
            return value.isoformat()[:10]
        case float() if not value.is_integer():
            return f"{value:.15g}"
        case int() | float():
            return _with_leading_zeros(str(int(value)), number_format[:100])
    return str(value)


def _with_leading_zeros(digits: str, number_format: str) -> str:
    """A format such as 00000, 000-000 or "S"0000 is how a sheet shows an id's leading zeros."""
    code = re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", number_format).partition(";")[0]
    if not re.fullmatch(r"[0\- ]*0[0\- ]*", code):
        return digits
    template = re.sub(r'\[[^\]]*\]|["\\]', "", number_format).partition(";")[0].split("0")
    digits = digits.zfill(len(template) - 1)
    extra = len(digits) - len(template) + 1
    return template[0] + digits[:extra] + "".join(map(str.__add__, digits[extra:], template[1:]))
