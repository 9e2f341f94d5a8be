"""The page fetches the files of one language, and keeps them."""

from player import expect_news, until, visit
from playwright.sync_api import expect


def language_files(site):
    return {name for name in site.asked if name.endswith((".ftl", ".otf"))}


def test_only_the_language_in_use_is_fetched_and_it_works_offline(profile, site):
    page = visit(profile(locale="zh-TW"), site.url)
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    expect_news(page, "方向鍵")
    files = {"zh-Hant.ftl", "zh-Hant-Medium.otf"}
    for file in files:
        is_kept = f"caches.match('{file}').then(Boolean)"
        until(lambda is_kept=is_kept: page.evaluate(is_kept))
    assert language_files(site) == files

    site.stop()
    page.reload()
    expect_news(page, "方向鍵")


def test_a_chosen_language_is_fetched_and_a_wrong_response_leaves_english(
    profile, site
):
    site.faults["de.ftl"] = b"<h1>Back soon</h1>"
    page = visit(profile(), site.url)
    assert language_files(site) == set()
    for key in [",", "ArrowDown", "Enter", "ArrowDown", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#details")).to_contain_text("Deutsch could not be downloaded")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    for key in ["Enter", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect_news(page, "Español")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert language_files(site) == {"de.ftl", "es.ftl"}
