import pytest

from tests.support.browser import lab_named, open_chapter

pytestmark = pytest.mark.browser


def test_a_lab_hands_over_its_file(page, course):
    open_chapter(page, course.address, "12-your-own-agent")
    with page.expect_download() as download:
        lab_named(page, "one-page").get_by_role("button", name="Save the report").click()
    assert download.value.suggested_filename.endswith(".html")
    assert download.value.path().read_text(encoding="utf-8").rstrip().endswith("</html>")
