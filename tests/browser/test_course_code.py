"""Run every code block and exercise of the real course in the browser's Python."""

from playwright.sync_api import expect

from code_helpers import parse_code_configs, wait_for_instant_navigation

NAVIGATE = """url => {
  const link = Object.assign(document.createElement("a"), { href: url });
  document.querySelector("article").append(link);
  link.click();
}"""


def run_and_get_status(element):
    element.locator(".ml-code-run").click()
    expect(element.locator(".ml-code-run")).to_have_attribute(
        "aria-disabled", "false", timeout=90_000
    )
    return element.get_by_role("status").text_content()


def read_output(element, parent_selector):
    return "".join(element.locator(f"{parent_selector} > .ml-output").all_text_contents())


def find_unreported_mistakes(element, task):
    for index, (right, wrong) in enumerate(task["mistakes"]):
        element.get_by_role("textbox").fill(task["solution"].replace(right, wrong))
        run_and_get_status(element)
        explanation = element.locator(f"[data-words=why-{index}]").text_content()
        if element.locator(".ml-code-mistake").all_text_contents() != [explanation]:
            yield f"{task['call']} did not show the explanation: {explanation}"


def test_every_block_prints_what_the_page_shows_and_every_solution_passes(
    site, site_url, open_page
):
    page, failures, block_count = open_page(site_url), [], 0
    wait_for_instant_navigation(page)
    for path in sorted(site.directory.rglob("index.html")):
        if not (configs := parse_code_configs(path.read_text(encoding="utf-8"))):
            continue
        page_path = path.relative_to(site.directory).as_posix().removesuffix("index.html")
        page.evaluate(NAVIGATE, site_url + page_path)  # instant navigation keeps Python running
        page.locator(f"ml-code[data-json*='{configs[0]['slot']}'] .ml-code-bar").wait_for(
            state="attached"
        )
        page.evaluate("document.querySelectorAll('details').forEach(box => box.open = true)")
        for config, element in zip(configs, page.locator("ml-code").all(), strict=True):
            block_count += 1
            if "task" in config:
                failures += find_unreported_mistakes(element, config["task"])
                element.get_by_role("textbox").fill(config["task"]["solution"])
            status = run_and_get_status(element)
            expected_output, actual_output = (
                read_output(element, ":scope"),
                read_output(element, ".ml-code-result"),
            )
            output_matches = (
                "task" in config
                or expected_output == actual_output
                or element.locator(".ml-varies").count()
            )
            if not (output_matches and status.startswith(("Done", "Correct"))):
                failures.append(
                    f"{page_path}\n{config['code']}\n{status}\n{expected_output}\n--- actual output ---\n{actual_output}"
                )
    assert block_count
    assert not failures, "\n\n".join(failures)
