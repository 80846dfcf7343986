import json
import shutil

import pytest
from playwright.sync_api import expect

from browser_helpers import serve_directory
from practice_helpers import (
    answer_question,
    export_backup,
    find_practice_violations,
    import_backup,
    locate_practice,
    press_button,
    read_local_storage,
)

FILL_LOCAL_STORAGE = """() => {
  for (let size = 2 ** 22, count = 0; size >= 1; ) {
    try { localStorage.setItem(count++, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


@pytest.fixture
def progress_page(practice_site, practice_url, open_page):
    """The progress page, after one incorrect answer."""
    page = open_page(practice_url + "second/")
    answer_incorrectly(page, practice_site)
    page.goto(practice_url + "practice/progress/")
    return page


def answer_incorrectly(page, site):
    press_button(page, "Show the question")
    answer_question(page, site, correctly=False)
    press_button(page, "Check")


def test_progress_shows_weak_sections_and_round_trips_through_a_backup(progress_page):
    expect(locate_practice(progress_page).get_by_role("link", name="1.1 The cost")).to_be_visible()
    expect(locate_practice(progress_page)).to_contain_text("1 card due")
    assert find_practice_violations(progress_page) == []
    before, backup = read_local_storage(progress_page), export_backup(progress_page)
    press_button(progress_page, "Erase")
    press_button(progress_page, "Erase everything")
    expect(locate_practice(progress_page)).to_contain_text("0 answered")
    assert import_backup(progress_page, backup).startswith("Imported 3 records")
    expect(locate_practice(progress_page)).to_contain_text("1 answered")
    assert read_local_storage(progress_page) == before

    older = json.loads(backup)
    older["records"]["result/finish-the-cost"] |= {"share": 1, "at": 1}
    assert "already has all" in import_backup(progress_page, json.dumps(older))
    assert read_local_storage(progress_page) == before


def test_an_invalid_backup_changes_nothing(progress_page):
    backup, before = json.loads(export_backup(progress_page)), read_local_storage(progress_page)
    backup["records"] = {
        "setting/cards": {"value": "1", "at": 5},
        "result/a": {"revision": "b", "share": 7, "at": 5},
    }
    assert import_backup(progress_page, json.dumps(backup)).endswith("Nothing was changed.")
    assert read_local_storage(progress_page) == before


def test_an_import_that_exceeds_the_quota_is_rolled_back(progress_page):
    backup = json.loads(export_backup(progress_page))
    backup["records"] = {f"setting/{n}": {"value": "x" * 10**n, "at": 5} for n in (1, 4)}
    progress_page.evaluate("localStorage.setItem('reserved', 'x'.repeat(1000))")
    progress_page.evaluate(FILL_LOCAL_STORAGE)
    progress_page.evaluate("localStorage.removeItem('reserved')")
    before = read_local_storage(progress_page)
    assert "could not store this file" in import_backup(progress_page, json.dumps(backup))
    assert read_local_storage(progress_page) == before


def test_full_storage_is_reported_and_pending_writes_are_retried(
    practice_site, practice_url, open_page
):
    page = open_page(practice_url + "second/")
    page.evaluate(FILL_LOCAL_STORAGE)
    answer_incorrectly(page, practice_site)
    expect(locate_practice(page).get_by_role("alert")).to_contain_text("storage is full")
    expect(page.locator(".ml-verdict")).to_contain_text("Not right")
    page.evaluate("localStorage.clear()")
    press_button(page, "Try another like this")
    expect(locate_practice(page).get_by_role("alert")).to_have_count(0)
    assert "mlcalc:/course/:missed/finish-the-cost" in read_local_storage(page)


@pytest.mark.parametrize(
    ("script", "expected_message"),
    [
        (
            "Object.defineProperty(window, 'localStorage', {get() {"
            " throw new DOMException('Access is denied', 'SecurityError'); }})",
            "blocks storage",
        ),
        ("localStorage.setItem('mlcalc:/course/:version', 2)", "newer version"),
    ],
)
def test_an_exam_runs_without_storage(
    practice_site, practice_url, open_page, script, expected_message
):
    page = open_page(practice_url)
    page.add_init_script(script)
    page.goto(practice_url + "practice/exam/")
    expect(locate_practice(page).get_by_role("alert")).to_contain_text(expected_message)
    press_button(page, "Start the clock")
    answer_question(page, practice_site)
    for button in ("Overview", "Hand in", "Hand in anyway"):
        press_button(page, button)
    expect(locate_practice(page)).to_contain_text("1 of 14 marks")
    # The theme reads localStorage without catching errors.
    page.context.browser_errors[:] = [
        line for line in page.context.browser_errors if "denied" not in line
    ]


def test_two_courses_on_one_host_have_separate_progress(practice_site, tmp_path, open_page):
    for path in ("host", "host/other"):
        shutil.copytree(practice_site.directory, tmp_path / path)
    with serve_directory(tmp_path / "host") as url:
        page = open_page(url + "other/second/")
        answer_incorrectly(page, practice_site)
        for path, count in (("other/", 1), ("", 0)):
            page.goto(f"{url}{path}practice/progress/")
            expect(locate_practice(page)).to_contain_text(f"{count} answered")
