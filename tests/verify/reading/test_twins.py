from gg_print import print_kit
from gg_print.layout.drawing.document import Part, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.page import Page
from gg_print.verify.reading.pdf_file import read_pdf


def test_every_page_of_a_part_is_known_in_the_kit(pages_of):
    kit = {page.content for page in pages_of("kit")}
    for part in ("rulebook", "highlights", "charts", "tracker", "squares", "sideline"):
        contents = {page.content for page in pages_of(part)}
        assert contents <= kit and len(contents) == len(pages_of(part))


def test_so_it_is_when_the_teams_are_named_in_several_alphabets(tmp_path):
    names = ["Šibenik Žraloci", "Москва Медведи", "Αθήνα Γλαύκες", "Łódź Źrebce"]
    names += ["Київ Їжаки", "Malmö Älgar", "São Paulo Onças", "Reykjavík Þrumur"]
    rows = [f"{name},T{number}" for number, name in enumerate(names)]
    (tmp_path / "league.csv").write_text("\n".join(["Team,Code", *rows]), encoding="utf-8")
    known = {}
    files = {
        path.stem: read_pdf(path, known)
        for path in print_kit(tmp_path, league=tmp_path / "league.csv")
    }
    kit = {page.content for page in files.pop("kit")}
    assert all(page.content in kit for pages in files.values() for page in pages)
    squares = " ".join(page.prose for page in files["squares"])
    assert all(name.split()[-1] in squares for name in names)


def test_a_page_is_known_only_if_its_codes_stand_for_the_same_letters(tmp_path):
    """A rare letter takes the next free code, so these three first pages are the same bytes."""
    known = {}

    def first_page(*names):
        pages = [Page(Edition(), name) for name in names]
        for page in pages:
            page.text(100, 100, page.name, page.type.prose)
        (tmp_path / "a.pdf").write_bytes(to_pdf("Names", [Part("Names", tuple(pages))]))
        return read_pdf(tmp_path / "a.pdf", known)[0]

    alone, with_more, other = first_page("Šimon"), first_page("Šimon", "Ж"), first_page("Łimon")
    assert len(known) == 2
    assert with_more.content is alone.content
    assert (with_more.prose, other.prose) == ("Šimon", "Łimon")
