"""Builds the Word and PDF files that the readers' tests open."""

import io

from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fpdf import FPDF

from tests.decks.reading.workbooks import unzipped, zipped

_NAMESPACES = (
    f'{nsdecls("w")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)


def docx(*blocks, change=None):
    """A block is a paragraph's text, a table's rows, or XML."""
    document = Document()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(len(block), max(map(len, block)))
            for row, texts in zip(table.rows, block, strict=True):
                for cell, text in zip(row.cells, texts, strict=False):
                    cell.text = text
        elif block.startswith("<"):
            for element in parse_xml(f"<w:body {_NAMESPACES}>{block}</w:body>"):
                document.element.body.sectPr.addprevious(element)
        else:
            document.add_paragraph(block)
    if change:
        change(document)
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def pdf(*pages, change=None):
    """A page is a list of lines, of ruled tables' rows, and of (x, y, text) in millimetres."""
    document = FPDF()
    document.set_font("helvetica", size=12)
    for page in pages:
        document.add_page()
        document.set_y(30)
        for block in page:
            if isinstance(block, tuple):
                document.text(*block)
            elif isinstance(block, list):
                with document.table(block, text_align="LEFT"):
                    pass
            else:
                document.cell(h=8, text=block, new_x="LMARGIN", new_y="NEXT")
    if change:
        change(document)
    return bytes(document.output())


def across(rows, lefts=(20, 70, 120, 165), top=50):
    """Columns with no ruling, drawn row by row."""
    return [
        (left, top + 8 * line, text)
        for line, row in enumerate(rows)
        for left, text in zip(lefts, row, strict=False)
        if text
    ]


def down(*columns, lefts=(20, 110, 160), top=50):
    """Columns with no ruling, drawn one after another."""
    return [
        (left, top + 8 * line, text)
        for left, column in zip(lefts, columns, strict=False)
        for line, text in enumerate(column)
    ]


def pdf_of_stream(packed, filters):
    return (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R>>endobj\n"
        b"4 0 obj<</Length %d/Filter[%s]>>\nstream\n%s\nendstream\nendobj\ntrailer<</Root 1 0 R>>\n%%%%EOF"
    ) % (len(packed), filters, packed)


def docx_of_body(xml):
    parts = unzipped(docx("badge"))
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"<w:body>", b"<w:body>" + xml.encode())
    return zipped(parts)
