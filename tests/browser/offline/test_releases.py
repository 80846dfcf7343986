"""Deploying a second release while a tab is open, with and without the offline cache."""

import shutil

import pytest
from playwright.sync_api import expect

from browser_helpers import find_accessibility_violations
from courses import Site
from offline_helpers import (
    accept_update,
    click_button,
    get_release_id,
    go_offline,
    list_cached_urls,
    locate_offline_panel,
    locate_update_prompt,
    reopen_page,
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

OLD_TEXT, NEW_TEXT = "The lesson goes on.", "The lesson is new."


def locate_article(page):
    return page.locator("article")


def follow_link(page, text):
    page.get_by_role("link", name=text, include_hidden=True).first.dispatch_event("click")


def enter_custom_values(page):
    tally = WidgetDriver(page, "try-tally").root
    tally.locator("textarea").fill("1, 2")
    return tally


def test_only_changes_are_fetched_and_each_tab_keeps_its_release(server, page, releases):
    save_course(page)
    page.goto(server.url + "second/")
    other_tab = page.context.new_page()
    other_tab.goto(server.url + "far/")
    cached_before, first_release = list_cached_urls(page), get_release_id(page)
    server.deploy(releases[1])
    reopen_page(page)
    expect(locate_update_prompt(page)).to_be_visible()
    assert find_accessibility_violations(page) == []
    fetched_pages = {path for path in server.requested_paths if path.endswith(".html")}
    assert fetched_pages == {"second/index.html", "widgets/index.html", "far/index.html"}
    assert not [
        path for path in server.requested_paths if path.endswith((".css", ".woff2", ".wasm"))
    ]

    go_offline(server, page)
    page.reload()
    expect(locate_article(page)).to_contain_text(OLD_TEXT)
    accept_update(page)
    expect(locate_article(page)).to_contain_text(NEW_TEXT)
    navigate_instantly(page, server.url + "lesson/")  # unchanged, but served as the new release
    assert get_release_id(page) != first_release
    expect(WidgetDriver(other_tab, "try-tally").root).to_contain_text("They add up to 10.")

    other_tab.close()
    page.reload()

    def are_stale_entries_deleted():
        return 0 < len(list_cached_urls(page)) <= len(cached_before)

    wait_until(page, are_stale_entries_deleted)


def test_closing_the_last_tab_activates_the_new_release(server, page, releases):
    save_course(page)
    server.deploy(releases[1])
    page.goto(server.url + "second/")
    click_button(page, "Later")
    go_offline(server, page)
    new_tab = page.context.new_page()
    page.close()

    def shows_new_release():
        new_tab.goto("about:blank")
        new_tab.wait_for_timeout(500)
        return NEW_TEXT in new_tab.goto(server.url + "second/").text()

    wait_until(new_tab, shows_new_release)


def test_a_partial_deployment_is_never_cached(server, page, releases):
    save_course(page)
    page.goto(server.url + "second/")
    server.deploy(releases[1])
    server.overrides = {"second/index.html": releases[0]}
    reopen_page(page)
    click_button(page, "Update now")
    expect(locate_update_prompt(page)).to_contain_text("The site is being updated")
    navigate_instantly(page, server.url + "widgets/")
    expect(locate_article(page)).to_contain_text("They add up to")
    navigate_instantly(page, server.url + "second/")
    server.overrides = {}
    accept_update(page)
    expect(locate_article(page)).to_contain_text(NEW_TEXT)


def test_a_stale_http_cache_entry_is_never_copied_to_the_offline_cache(server, page, releases):
    page.goto(server.url + "second/index.html")
    page.goto(server.url + "offline/")
    expect(locate_offline_panel(page)).to_contain_text("not saved")
    server.deploy(releases[1])
    with page.expect_event("load"):
        click_button(page, "Save the course")
    expect(locate_offline_panel(page)).to_contain_text("The course is saved")
    server.stop()
    assert NEW_TEXT in page.goto(server.url + "second/index.html").text()


def test_python_from_the_network_runs_the_code_of_the_cached_release(server, page, releases):
    save_course(page)
    server.deploy(releases[1])
    page.goto(server.url + "widgets/")
    expect(enter_custom_values(page)).to_contain_text("They add up to 3.")


@pytest.mark.parametrize("is_cached", [True, False], ids=["cached", "uncached"])
def test_an_update_preserves_exam_answers_and_the_exam_timer(server, page, releases, is_cached):
    if is_cached:
        save_course(page)
    page.goto(server.url + "practice/exam/")
    press_button(page, "Start the clock")
    answer_question(page, Site(releases[0]))
    first_release = get_release_id(page)
    server.deploy(releases[1])
    reopen_page(page)
    if is_cached:
        expect(page.locator(".ml-release")).to_be_attached()
    expect(locate_update_prompt(page)).to_be_hidden()
    press_button(page, "Next")
    answer_question(page, Site(releases[0]))
    records = {
        key: value for key, value in read_local_storage(page).items() if key.startswith("mlcalc:")
    }
    assert any("deadline" in record for record in records.values())

    if is_cached:
        navigate_instantly(page, server.url)
        accept_update(page)
    else:
        with page.expect_event("load"):
            follow_link(page, "Home")
    page.goto(server.url + "practice/exam/")
    page.reload()
    press_button(page, "Overview")
    assert get_release_id(page) != first_release
    expect(locate_practice(page)).to_contain_text("2 answered")
    expect(page.get_by_role("timer")).to_contain_text("1:5")
    assert read_local_storage(page).items() >= records.items()


def test_an_uncached_tab_reloads_when_it_navigates_to_a_new_release(server, page, releases):
    navigate_instantly(page, server.url + "widgets/")
    server.deploy(releases[1])
    with page.expect_event("load"):
        follow_link(page, "Preparing")
    expect(page.get_by_text(NEW_TEXT)).to_be_visible()
    assert page.url == server.url + "second/" and not page.evaluate("window.sameDocument")


def test_an_uncached_tab_rejects_questions_of_a_new_release(server, page, releases):
    page.goto(server.url + "second/")
    click_button(page, "Show the question")  # the tab has now cached its release's manifest
    page.wait_for_selector(".ml-question")
    navigate_instantly(page, server.url + "lesson/")
    server.deploy(releases[1])
    click_button(page, "Open the quiz")
    expect(locate_update_prompt(page)).to_contain_text("The course has changed")
    expect(locate_practice(page)).to_contain_text("could not be loaded")
    page.evaluate("scrollTo(0, 0)")
    accept_update(page)
    open_quiz(page)
    press_button(page, "Skip")
    expect(locate_practice(page)).to_contain_text("The cost climbs")


@pytest.mark.parametrize("missing_file", ["states", "script"])
def test_an_uncached_tab_prompts_to_update_when_a_widget_file_is_missing(
    server, page, releases, missing_file, tmp_path
):
    page.goto(server.url + "far/")
    second_release = shutil.copytree(releases[1], tmp_path / "second")
    if missing_file == "script":
        shutil.copytree(releases[0] / "assets", second_release / "assets", dirs_exist_ok=True)
        next(second_release.glob("assets/mlcalc/parts/widget-*.js")).unlink()
    server.deploy(second_release)
    page.locator("ml-widget").scroll_into_view_if_needed()
    expect(locate_update_prompt(page)).to_contain_text("The course has changed")
    server.deploy(releases[1])
    accept_update(page)
    expect(WidgetDriver(page, "try-tally").root).to_contain_text("Their sum is 10.")


def test_an_uncached_tab_never_runs_the_code_of_a_new_release(server, page, releases):
    page.goto(server.url + "widgets/")
    WidgetDriver(page, "try-tally")
    server.deploy(releases[1])
    tally = enter_custom_values(page)
    expect(locate_update_prompt(page)).to_contain_text("The course has changed")
    expect(tally).to_contain_text("Python could not be loaded")
    expect(tally.locator("textarea")).to_have_value("1, 2")
