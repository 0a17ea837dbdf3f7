from PIL import Image

from tools import preview


def test_the_readme_picture_shows_todays_pages():
    with Image.open(preview.PICTURE) as picture:
        assert picture.info["pages"] == preview.digest(preview.shown_pages()), "Run `make preview`."
