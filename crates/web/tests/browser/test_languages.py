"""The page fetches the phrases of one language, and keeps them."""

from player import expect_news, until, visit
from playwright.sync_api import expect


def language_files(site):
    return {name for name in site.asked if name.endswith(".ftl")}


def test_only_the_language_in_use_is_fetched_and_it_works_offline(profile, site):
    page = visit(profile(locale="zh-TW"), site.url)
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    expect_news(page, "方向鍵")
    url = next(site.folder.rglob("zh-Hant.ftl")).relative_to(site.folder)
    until(lambda: page.evaluate(f"caches.match('{url}').then(Boolean)"))
    assert language_files(site) == {"zh-Hant.ftl"}

    site.stop()
    page.reload()
    expect_news(page, "方向鍵")


def test_a_chosen_language_is_fetched_and_a_wrong_response_leaves_english(
    profile, site
):
    site.faults["de.ftl"] = b"<h1>Back soon</h1>"
    page = visit(profile(), site.url)
    assert language_files(site) == set()
    page.keyboard.press(",")
    page.get_by_role("combobox", name="Language").select_option(label="Deutsch")
    expect(page.get_by_role("dialog")).to_contain_text(
        "Deutsch could not be downloaded"
    )
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.get_by_role("combobox", name="Language").press("ArrowDown")
    expect(page.get_by_role("combobox", name="Idioma")).to_be_focused()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert language_files(site) == {"de.ftl", "es.ftl"}
