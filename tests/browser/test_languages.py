"""The switch between editions."""

import pytest
from playwright.sync_api import expect

from goldfish.course.chapters import find_chapter
from tests.support.browser import lab_named, open_chapter

pytestmark = pytest.mark.browser
SLUG = "04-window-fills"


def test_the_switch_keeps_the_chapter_and_the_learners_answer(page, course):
    open_chapter(page, course.address, SLUG)
    guess = lab_named(page, "allergy")
    guess.get_by_label("Nothing warns you").check()
    guess.get_by_role("button", name="Lock in my guess").click()
    expect(guess.locator(".gf-good")).to_be_visible()

    for language, axis in (("zh", "调用"), ("ru", "Вызов")):
        page.locator(f".gf-editions a[hreflang={language}]").click()
        edition = find_chapter(SLUG, language)
        expect(page.locator("h1")).to_have_text(edition.text["title"])
        feedback = edition.text["predictions"]["allergy"]["options"]["nothing"]["feedback"]
        expect(guess.locator(".gf-good")).to_contain_text(feedback)
        ledger = lab_named(page, "scrubber")
        expect(ledger.locator(".xtitle")).to_contain_text(axis)
        expect(ledger.locator(".ytick").first).not_to_contain_text("allergy")
        ledger.locator(".gf-control-conversation button").nth(3).click()
        expect(ledger.locator(".gf-card").first).not_to_contain_text("You are")
        expect(page.locator(".gf-slot .gf-view[data-draws]")).to_have_count(
            page.locator(".gf-slot").count()
        )
        expect(page.locator(".gf-notice.gf-bad:visible")).to_have_count(0)
