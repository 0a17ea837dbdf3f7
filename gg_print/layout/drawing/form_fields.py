"""Adds empty text fields that are transparent, and typed in an embedded font.

ReportLab's own fields take only the standard fonts, which it never embeds, so we write the
field's dictionary ourselves (ISO 32000-1, 12.7). An empty field needs no appearance stream.
"""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFStream,
    PDFString,
    PDFZCompress,
)

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import MM, Box
from gg_print.layout.drawing.page import FormField, Page
from gg_print.layout.drawing.typography import font

# PDFium (Chrome, Edge) drops a field's font for Ł or Ж unless it is named like a symbol font.
_FONT_NAME = "Wingdings3"
# The whole face would add 200 kB to the file.
_LETTERS = (
    range(0x20, 0x180),  # Latin, for western and central Europe
    range(0x218, 0x21C),  # Romanian
    range(0x384, 0x3CF),  # Greek
    range(0x400, 0x492),  # Cyrillic
    range(0x2010, 0x2027),  # dashes and quotation marks
    (ord("€"), ord("−")),
)
_PRINTED = 4  # an annotation flag
_QUADDING = {"left": 0, "center": 1, "right": 2}
_MULTILINE, _NO_SPELL_CHECK = 1 << 12, 1 << 22  # field flags: team codes are not words
_NONSYMBOLIC, _ITALIC = 32, 64  # font flags
_LONGEST_BLOCK = 100  # of a character map
_FOR_WORDS = 15 * MM  # a field this wide may be given a long note
_ONE_LINE = 8 * MM


def is_sized_to_fit(box: Box, edition: Edition) -> bool:
    """Say whether a viewer may shrink a field's type. It would go below any least size."""
    return box.width > edition.scaled(_FOR_WORDS) and not edition.measures.lettering.least


def add_field(canvas: Any, field: FormField, page: Page) -> None:
    edition, box = page.edition, field.box._replace(y=page.height - field.box.bottom)
    form, entry = canvas.acroForm, edition.type.entry
    color = " ".join(f"{part:g}" for part in edition.rgb(entry.color))

    def look(size: float) -> PDFString:
        return PDFString(f"/{_FONT_NAME} {size} Tf {color} rg")

    if not form.fields:
        fonts = PDFDictionary({_FONT_NAME: form.getRef(_entry_font(form, entry.face))})
        form.extras["DR"] = PDFDictionary({"Font": fonts})
        form.extras["DA"] = look(entry.size)
    size = entry.size
    wraps = field.align == "left" and box.height > 2 * entry.leading
    if is_sized_to_fit(box, edition):
        size, wraps = 0, box.height < _ONE_LINE
    widget = PDFDictionary(
        {
            "Type": PDFName("Annot"),
            "Subtype": PDFName("Widget"),
            "FT": PDFName("Tx"),
            "T": PDFString(field.name),
            "TU": PDFString(field.tooltip),
            "Rect": PDFArray([round(edge, 1) for edge in (box.x, box.y, box.right, box.bottom)]),
            "F": _PRINTED,
            "Ff": _NO_SPELL_CHECK | (_MULTILINE if wraps else 0),
            "Q": _QUADDING[field.align],
            "DA": look(size),
        }
    )
    canvas._addAnnotation(widget)
    form.fields.append(form.getRef(widget))


def _entry_font(form: Any, face_name: str) -> PDFDictionary:
    """Embed the entry face with Europe's alphabets, since nobody knows what will be typed.

    A letter's code is its Unicode number, so a viewer that ignores our maps still finds it.
    """
    face: Any = font(face_name).face
    codes = [code for block in _LETTERS for code in block if code in face.charToGlyph]
    program, name = face.makeSubset(codes), PDFName(f"FIELDS+{face_name}")
    # A subset numbers its glyphs from 1, in the order in which they were first asked for.
    kept = list(dict.fromkeys(face.charToGlyph[code] for code in codes))
    glyph = {code: kept.index(face.charToGlyph[code]) + 1 for code in codes}
    glyphs = b"".join(glyph.get(code, 0).to_bytes(2) for code in range(codes[-1] + 1))
    widths = " ".join(f"{code}[{face.charWidths[code]:g}]" for code in codes)
    descriptor = {
        "Type": PDFName("FontDescriptor"),
        "FontName": name,
        "Flags": _NONSYMBOLIC | (_ITALIC if face.italicAngle else 0),
        "FontBBox": PDFArray(face.bbox),
        "ItalicAngle": face.italicAngle,
        "Ascent": face.ascent,
        "Descent": face.descent,
        "CapHeight": face.capHeight,
        "StemV": face.stemV,
        "FontFile2": _stream(form, program, Length1=len(program)),
    }
    letters = {
        "Type": PDFName("Font"),
        "Subtype": PDFName("CIDFontType2"),
        "BaseFont": name,
        "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        "CIDToGIDMap": _stream(form, glyphs),
        "W": f"[{widths}]",
        "FontDescriptor": form.getRef(PDFDictionary(descriptor)),
    }
    return PDFDictionary(
        {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type0"),
            "BaseFont": name,
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([form.getRef(PDFDictionary(letters))]),
            "ToUnicode": _stream(form, _to_unicode(codes).encode()),
        }
    )


def _stream(form: Any, content: bytes, **entries: int) -> Any:
    return form.getRef(PDFStream(PDFDictionary(entries), content, [PDFZCompress]))


def _to_unicode(codes: Sequence[int]) -> str:
    """Write the map by which a viewer finds a typed letter's code (ISO 32000-1, 9.10.3)."""
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <FFFF> endcodespacerange",
    ]
    for start in range(0, len(codes), _LONGEST_BLOCK):
        pairs = [f"<{code:04X}> <{code:04X}>" for code in codes[start : start + _LONGEST_BLOCK]]
        lines += [f"{len(pairs)} beginbfchar", *pairs, "endbfchar"]
    return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])
