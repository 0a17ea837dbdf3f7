from io import BytesIO

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from pypdf import PdfReader


def typed(pdf, number, entries):
    """Click on a page's fields in turn and type in them, as in Chrome. Return the saved copy."""
    fields, saved = PdfReader(BytesIO(pdf)).pages[number]["/Annots"], BytesIO()
    with pdfium.PdfDocument(pdf) as document:
        document.init_forms()
        form, page = document.formenv, document[number]
        for field, text in zip(fields, entries, strict=False):
            left, bottom, right, top = field["/Rect"]
            place = (left + right) / 2, (bottom + top) / 2
            raw.FORM_OnLButtonDown(form, page, 0, *place)
            raw.FORM_OnLButtonUp(form, page, 0, *place)
            for letter in text:
                raw.FORM_OnChar(form, page, ord(letter), 0)
            raw.FORM_ForceToKillFocus(form)
        document.save(saved)
    return saved.getvalue()
