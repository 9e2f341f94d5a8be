"""The page fetches the phrases of one language, and keeps them."""

from player import until
from playwright.sync_api import expect


def language_files(site):
    return {name for name in site.asked if name.endswith(".ftl")}


def test_only_the_language_in_use_is_fetched_and_it_works_offline(visit, site):
    page = visit("", locale="zh-TW")
    page.expect_root("lang", "zh-Hant")
    page.expect_news("方向鍵")
    url = next(site.folder.rglob("zh-Hant.ftl")).relative_to(site.folder)
    until(lambda: page.evaluate(f"caches.match('{url}').then(Boolean)"))
    assert language_files(site) == {"zh-Hant.ftl"}

    site.stop()
    page.reload()
    page.expect_news("方向鍵")


def test_a_chosen_language_is_fetched_and_a_wrong_response_leaves_english(visit, site):
    site.faults["de.ftl"] = b"<h1>Back soon</h1>"
    page = visit("")
    assert language_files(site) == set()
    page.keys(",")
    page.get_by_role("combobox", name="Language").select_option(label="Deutsch")
    page.expect_dialog("Deutsch could not be downloaded")
    page.expect_root("lang", "en")
    page.get_by_role("combobox", name="Language").press("ArrowDown")
    expect(page.get_by_role("combobox", name="Idioma")).to_be_focused()
    page.expect_root("lang", "es")
    assert language_files(site) == {"de.ftl", "es.ftl"}
