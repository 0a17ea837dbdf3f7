from PIL import Image

from tools import preview


def pictured(path):
    with Image.open(path) as picture:
        return picture.info["pages"]


def test_the_pictures_show_todays_pages():
    stored = {path: pictured(path) for path in preview.FOLDER.glob("*.png")}
    today = {path: preview.digest(pages) for path, pages in preview.shown_pages().items()}
    assert stored == today, "Run `make preview`."
