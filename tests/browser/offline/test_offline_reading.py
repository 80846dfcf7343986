"""Reading aids in the saved course, with the server stopped."""

from playwright.sync_api import expect

from offline_helpers import go_offline, save_course


def test_explanations_and_the_reading_position_work_offline(server, page):
    save_course(page)
    go_offline(server, page)

    page.goto(server.url + "formulas/")
    page.locator("ml-number").first.tap()
    expect(page.locator(".ml-popup")).to_contain_text("Show the code")

    page.goto(server.url + "lesson/#learning-rate")
    page.wait_for_function("Object.values(localStorage).join().includes('learning-rate')")
    page.goto(server.url)
    page.get_by_role("link", name="Continue at 1.2").tap()
    expect(page.locator("#learning-rate")).to_be_in_viewport()

    # The service worker answers a missing file with a network error.
    link = "Object.assign(document.createElement('a'), {href, download: '', textContent: 'Data'})"
    page.evaluate(
        f"href => document.querySelector('article').append({link})", "../data/example-homes.csv"
    )
    page.get_by_role("link", name="Data", exact=True).tap()
    expect(page.get_by_role("alert")).to_contain_text("offline")
