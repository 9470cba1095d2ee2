import pytest

from tests import lint_templates


@pytest.mark.parametrize(
    ("markup", "old", "status"),
    [
        (f"<p>{'a' * 113}</p>\n", "", 0),
        (f"<p>{'a' * 114}</p>\n", "", 1),
        ("<p><b>Unclosed</p>\n", "", 1),
        ("<p><b>Unclosed</p>\n", "page.html\n", 0),
    ],
)
def test_a_template_is_linted_unless_it_is_listed_as_old(tmp_path, markup, old, status):
    (tmp_path / "page.html").write_text(markup)
    (tmp_path / "other.html").write_text("<p>Fine</p>\n")
    (tmp_path / "old.txt").write_text(old)
    assert lint_templates.main(tmp_path, tmp_path / "old.txt") == status
