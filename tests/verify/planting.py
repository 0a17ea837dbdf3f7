"""Edits a finished PDF as a person or a layout bug might, to plant a fault in it."""

from io import BytesIO
from pathlib import Path

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ByteStringObject, FloatObject, NameObject
from reportlab.pdfgen.canvas import Canvas

from gg_print.verify.reading.fonts import Font
from gg_print.verify.reading.pdf_file import read_pdf
from tools.checking import check_pages


class Copy:
    """A PDF to spoil. `pages` is the unspoiled reading, by which to find things."""

    def __init__(self, path, pages, oracle, known, folder):
        self.writer = PdfWriter(clone_from=path)
        self.pages, self.oracle, self.known, self.path = pages, oracle, known, folder / path.name
        self.original, self.record = path, path.with_suffix(".json")

    def titled(self, title):
        return next(page for page in self.pages if title in page.banners)

    def with_line(self, text):
        return next(page for page in self.pages if any(t.text == text for t in page.texts))

    def result(self):
        self.writer.write(self.path)
        if self.record.exists():
            self.path.with_suffix(".json").write_bytes(self.record.read_bytes())
        return check_pages(self.path, read_pdf(self.path, self.known), self.oracle)

    def _edit(self, page, change):
        sheet = self.writer.pages[page.number - 1]
        contents = sheet.get_contents()
        change(contents.operations, sheet)
        sheet.replace_contents(contents)

    def _edit_line(self, page, line, change):
        """`change` gets the operations from the line's Tm on, by operator, and the page's fonts."""

        def edit(operations, sheet):
            wanted = line.box.left, float(sheet.mediabox.height) - line.box.bottom
            (start,) = [
                n
                for n, (operands, operator) in enumerate(operations)
                if operator == b"Tm"
                and all(abs(a - b) < 0.01 for a, b in zip(operands[4:], wanted, strict=True))
            ]
            own = {op: operands for operands, op in reversed(operations[start : start + 5])}
            fonts = {
                name: Font(font.get_object()) for name, font in sheet["/Resources"]["/Font"].items()
            }
            change(own, fonts)

        self._edit(page, edit)

    def retype(self, page, line, words=None, face=None):
        """Other words, or the face whose (italic, bold) is given."""

        def change(own, fonts):
            letters = set(words or line.text)
            codes = {
                name: {f.read(bytes([n]))[0]: n for n in range(256)} for name, f in fonts.items()
            }
            wanted = face or (line.italic, line.bold)
            name = next(
                name
                for name in [own[b"Tf"][0], *fonts]
                if (fonts[name].italic, fonts[name].bold) == wanted
                and letters <= codes[name].keys()
            )
            own[b"Tf"][0] = NameObject(name)
            own[b"Tj"][0] = ByteStringObject(bytes(codes[name][c] for c in words or line.text))

        self._edit_line(page, line, change)

    def move(self, page, line, right=0, down=0):
        def change(own, fonts):
            x, y = own[b"Tm"][4:]
            own[b"Tm"][4:] = FloatObject(x + right), FloatObject(y - down)

        self._edit_line(page, line, change)

    def erase(self, page, line):
        def change(own, fonts):
            own[b"Tj"][0] = ByteStringObject(b"")

        self._edit_line(page, line, change)

    def unpaint(self, page, shape):
        """Leave out the path that starts where this shape does."""

        def edit(operations, sheet):
            x, y = shape.outline.loops[0][0]
            y = float(sheet.mediabox.height) - y
            starts = [
                n
                for n, (operands, operator) in enumerate(operations)
                if operator in (b"m", b"re") and abs(operands[0] - x) + abs(operands[1] - y) < 0.01
            ]
            painters = (b"f", b"f*") if shape.fill else (b"S",)
            for start in starts:
                end = next(
                    n
                    for n in range(start, len(operations))
                    if operations[n][1] in (b"f", b"f*", b"S", b"B*")
                )
                if operations[end][1] in painters:
                    operations[end] = ([], b"n")

        self._edit(page, edit)

    def stamp(self, page, draw):
        """`draw` gets a canvas, and a function from our heights to the canvas's."""
        sheet, file = self.writer.pages[page.number - 1], BytesIO()
        width, height = float(sheet.mediabox.width), float(sheet.mediabox.height)
        canvas = Canvas(file, (width, height))
        draw(canvas, lambda y: height - y)
        canvas.save()
        sheet.merge_page(PdfReader(file).pages[0])

    def patch(self, page, box, words=""):
        def draw(canvas, up):
            canvas.setFillGray(1)
            canvas.rect(box.left - 1, up(box.bottom + 1), box.width + 2, box.height + 2, 0, 1)
            canvas.setFillGray(0)
            canvas.setFont("Helvetica-Bold", 9)
            canvas.drawCentredString(box.x, up(box.bottom), words)

        self.stamp(page, draw)


def places(result, kind=None):
    return {(f.page, f.chart, f.roll, f.column) for f in result.findings if kind in (None, f.kind)}


def write_all(folder: Path, files):
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder
