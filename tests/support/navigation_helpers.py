"""Material's instant navigation, which follows only the URLs in the sitemap."""

# An observer, because a mocked clock empties `performance.getEntries`.
SITEMAP_LOADED = """new Promise(resolve => new PerformanceObserver(
  list => list.getEntries().some(entry => entry.name.includes("sitemap")) && resolve(true)
).observe({type: "resource", buffered: true}))"""


def wait_for_sitemap(page):
    """Playwright's "networkidle" state is sometimes never reached on a busy machine."""
    page.wait_for_function(SITEMAP_LOADED)
    page.wait_for_timeout(100)  # the theme parses it in a later task
