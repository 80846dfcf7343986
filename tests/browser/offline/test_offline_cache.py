"""The offline cache: downloading it, using it with the server stopped, and removing it."""

import re

from playwright.sync_api import expect

from browser_helpers import find_accessibility_violations
from courses import Site
from offline_helpers import (
    click_button,
    count_service_workers,
    go_offline,
    list_cached_urls,
    locate_offline_panel,
    save_course,
    wait_until,
)
from practice_helpers import (
    answer_question,
    locate_practice,
    open_quiz,
    press_button,
    read_local_storage,
)
from widget_helpers import WidgetDriver, navigate_instantly

SUM_CACHED_BYTES = """async (urls) => {
    const sizes = urls.map(async (url) => (await (await caches.match(url)).blob()).size);
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
}"""


def read_displayed_size(page):
    return float(re.search(r"needs ([\d.]+) MB", locate_offline_panel(page).inner_text())[1]) * 1e6


def test_caching_is_opt_in_and_the_cached_course_works_offline(server, page, releases):
    expect(locate_offline_panel(page)).to_contain_text("not saved")
    assert count_service_workers(page) == 0 and list_cached_urls(page) == []
    assert server.requested_paths
    assert not [
        path for path in server.requested_paths if re.search("worker.js|jsonz|lesson|python/", path)
    ]
    assert find_accessibility_violations(page) == []
    displayed_size = read_displayed_size(page)
    save_course(page)
    assert abs(page.evaluate(SUM_CACHED_BYTES, list_cached_urls(page)) - displayed_size) < 0.1e6
    go_offline(server, page)

    page.goto(server.url + "lesson?h=cost")
    open_quiz(page)
    answer_question(page, Site(releases[0]))
    press_button(page, "Check")
    expect(page.locator(".ml-feedback")).to_be_visible()
    navigate_instantly(page, server.url + "practice/cards/")
    expect(locate_practice(page).get_by_role("button").first).to_be_visible()
    navigate_instantly(page, server.url + "practice/exam/")
    press_button(page, "Start the clock")
    expect(page.get_by_role("timer")).to_be_visible()
    navigate_instantly(page, server.url + "widgets/")
    tally = WidgetDriver(page, "try-tally").root
    tally.get_by_role("button", name="Many").tap()
    expect(tally).to_contain_text("They add up to 54.")
    tally.locator("textarea").fill("1, 2")
    expect(tally).to_contain_text("Python could not be loaded")
    page.get_by_role("button", name="Search").tap()
    page.keyboard.type("outliers")
    expect(page.get_by_role("dialog", name="Search")).to_contain_text("Preparing")

    page.goto(server.url + "manual/notes/")
    expect(page.get_by_role("heading")).to_have_text("You are offline")
    page.goto(server.url + "offline/")
    expect(locate_offline_panel(page)).to_contain_text("The course is saved")
    progress = read_local_storage(page)
    click_button(page, "Remove the copy")
    expect(locate_offline_panel(page)).to_contain_text("connect to the internet")
    assert (
        count_service_workers(page) == 0
        and list_cached_urls(page) == []
        and read_local_storage(page) == progress
    )


def test_python_can_be_added_used_offline_and_removed(server, page):
    save_course(page)
    urls_without_python = list_cached_urls(page)
    server.requested_paths.clear()
    locate_offline_panel(page).get_by_role("checkbox").check()
    click_button(page, "Add Python")
    expect(locate_offline_panel(page)).to_contain_text("saved on this device, with Python")
    assert not [path for path in server.requested_paths if path.endswith((".html", ".jsonz"))]
    go_offline(server, page)
    page.goto(server.url + "widgets/")
    tally = WidgetDriver(page, "try-tally").root
    tally.locator("textarea").fill("1, 2")
    expect(tally).to_contain_text("They add up to 3.")

    server.start()
    page.goto(server.url + "offline/")
    locate_offline_panel(page).get_by_role("checkbox").uncheck()
    click_button(page, "Remove Python")
    expect(locate_offline_panel(page)).to_contain_text("saved on this device.")

    def is_python_deleted():
        urls = set(list_cached_urls(page))
        return bool(urls) and urls <= set(urls_without_python)

    wait_until(page, is_python_deleted)


def test_a_download_shows_progress_and_resumes_after_a_stop_and_a_failure(server, page):
    pending_routes = []
    page.route("**/search_index.json?*", lambda route: pending_routes.append(route))
    click_button(page, "Save the course")

    def is_almost_complete():
        return pending_routes and page.evaluate("document.querySelector('progress').value > .9")

    wait_until(page, is_almost_complete)
    expect(locate_offline_panel(page)).to_contain_text(re.compile(r"[\d.]+ MB of [\d.]+ MB"))
    assert find_accessibility_violations(page) == []
    click_button(page, "Stop")
    expect(locate_offline_panel(page)).to_contain_text("still to download")
    page.unroute("**/search_index.json?*")
    server.stop()
    click_button(page, "Save the course")
    expect(locate_offline_panel(page).get_by_role("alert")).to_contain_text("The download failed")
    assert count_service_workers(page) == 0
    server.start()
    server.requested_paths.clear()
    click_button(page, "Try again")
    expect(locate_offline_panel(page)).to_contain_text("The course is saved")
    assert (
        "search/search_index.json" in server.requested_paths
        and "index.html" not in server.requested_paths
    )


def test_an_exceeded_quota_is_reported_and_the_course_fits_without_python(server, page):
    quota = {"origin": server.url.removesuffix("/course/"), "quotaSize": 8e6}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    locate_offline_panel(page).get_by_role("checkbox").check()
    click_button(page, "Save the course")
    expect(locate_offline_panel(page).get_by_role("alert")).to_contain_text("not enough space")
    assert count_service_workers(page) == 0
    locate_offline_panel(page).get_by_role("checkbox").uncheck()
    click_button(page, "Try again")
    expect(locate_offline_panel(page)).to_contain_text("The course is saved")


def test_an_evicted_file_is_reported_and_downloaded_again(server, page):
    save_course(page)
    (lesson_url,) = (url for url in list_cached_urls(page) if "/lesson/" in url)
    delete_entry = "async (url) => (await caches.open((await caches.keys())[0])).delete(url)"
    assert page.evaluate(delete_entry, lesson_url)
    page.reload()
    click_button(page, "Repair the copy")
    expect(locate_offline_panel(page)).to_contain_text("The course is saved")
    assert lesson_url in list_cached_urls(page)


def test_two_courses_on_one_host_have_separate_caches(server, page, releases):
    server.sites["course-two"] = releases[1]
    other_url = server.url.replace("course", "course-two")
    save_course(page)
    page.goto(other_url + "offline/")
    save_course(page)
    page.goto(server.url + "offline/")
    click_button(page, "Remove the copy")
    expect(locate_offline_panel(page)).to_contain_text("not saved")
    go_offline(server, page)
    page.goto(other_url + "second/")
    expect(page.locator("article")).to_contain_text("The lesson is new.")
    cached_urls = list_cached_urls(page)
    assert count_service_workers(page) == 1
    assert cached_urls and all(url.startswith(other_url) for url in cached_urls)


def test_a_preview_at_the_same_url_uninstalls_the_cache(server, page, releases, tmp_path):
    save_course(page)
    server.deploy(releases[1])
    server.overrides = {
        "release.json": tmp_path,
        "offline-worker.js": tmp_path,
    }  # absent in a preview
    page.goto(server.url + "second/")
    assert "The lesson is new." in page.locator("article").inner_text()
    assert count_service_workers(page) == 0 and list_cached_urls(page) == []
