"""A course can be installed as an app, with its own name, colour and logo."""

import io
import json
import subprocess
import sys

import pytest
from PIL import Image

from browser_helpers import PHONE, serve_directory
from mkdocs_mlcalc.chromium import QUIET_FLAGS, find_chromium
from mkdocs_mlcalc.hosts.app_icons import render_icons
from practice_helpers import navigate_to

RED, WHITE, BLACK, NAVY = (255, 0, 0), (255, 255, 255), (0, 0, 0), (0, 0, 128)
SQUARE_SVG = b'<svg xmlns="http://www.w3.org/2000/svg" %b><path d="M0 0H90V90H0z" %b/></svg>'
RED_SVG = SQUARE_SVG % (b'viewBox="0 0 40 20"', b'fill="red"')
GLYPH_SVG = SQUARE_SVG % (b'viewBox="0 0 24 24"', b"")


def encode_image(image_format):
    Image.new("RGB", (48, 32), RED).save(buffer := io.BytesIO(), image_format)
    return buffer.getvalue()


def read_pixel(png, x, y):
    """`x` and `y` are proportions of the image's size."""
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    *colour, alpha = image.getpixel((int(x * image.width), int(y * image.height)))
    assert alpha == 255  # iOS would show black
    return tuple(colour)


def test_chromium_finds_a_course_installable_under_a_sub_path(browser, practice_url, tmp_path):
    # An incognito context is never installable.
    context = browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_chromium(), args=QUIET_FLAGS, **PHONE
    )
    with context:
        page = context.new_page()
        page.goto(practice_url + "practice/cards/")
        session = context.new_cdp_session(page)
        report = session.send("Page.getAppManifest")
        assert report["errors"] == []
        manifest = report["manifest"]
        assert (manifest["name"], manifest["display"]) == ("My course", "kStandalone")
        assert manifest["startUrl"] == manifest["scope"] == manifest["id"] == practice_url
        icons = [(icon["url"], icon["sizes"]) for icon in manifest["icons"]]
        assert {"192x192", "512x512"} <= {sizes for _, sizes in icons}
        touch_icon = page.evaluate("document.querySelector('[rel=apple-touch-icon]').href")
        for url, sizes in [*icons, (touch_icon, "180x180")]:
            image = Image.open(io.BytesIO(context.request.get(url).body()))
            assert (image.format, f"{image.width}x{image.height}") == ("PNG", sizes)
        bar_colour = "getComputedStyle(document.documentElement).getPropertyValue('--ml-bar')"
        assert json.loads(report["data"])["theme_color"] == page.evaluate(bar_colour).strip()

        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        page.goto(practice_url + "404.html")  # has no manifest
        if not session.send("Page.getInstallabilityErrors")["installabilityErrors"]:
            pytest.skip("The headless shell reports no installability errors. Set CHROMIUM.")


def test_the_app_takes_the_name_colour_and_logo_of_the_course(course, open_page):
    course.write("docs/images/mark.svg", RED_SVG)
    course.replace("mkdocs.yml", "My course", """'Données & "R": a first course'""")
    course.replace("mkdocs.yml", "  palette:", "  logo: images/mark.svg\n  palette:")
    course.replace("mkdocs.yml", "scheme: default", "scheme: default\n      primary: deep purple")
    course.write(
        "mkdocs.yml", (course.root / "mkdocs.yml").read_text() + "use_directory_urls: false\n"
    )
    course.write("docs/more/notes.md", "# Notes")
    site = course.build("# Lesson")
    with serve_directory(site.directory) as url:
        page = open_page(url + "lesson.html")
        navigate_to(page, url + "more/notes.html")
        manifest_url = page.evaluate("document.querySelector('[rel=manifest]').href")
        manifest = page.request.get(manifest_url).json()
    assert (manifest["short_name"], manifest["theme_color"]) == ('Données & "R"', "#7e56c2")
    for icon in manifest["icons"]:
        png = (site.directory / icon["src"]).read_bytes()
        assert (read_pixel(png, 0, 0), read_pixel(png, 0.5, 0.5)) == ((0x7E, 0x56, 0xC2), RED)

    course.write("docs/extra.css", ":root { --ml-bar: #A30; }")
    course.replace("mkdocs.yml", "extra:", "extra_css: [extra.css]\nextra:")
    png = (course.build().directory / manifest["icons"][0]["src"]).read_bytes()
    assert read_pixel(png, 0, 0) == (0xAA, 0x33, 0)


@pytest.mark.parametrize(
    ("logo", "is_glyph", "expected_colour"),
    [
        (RED_SVG, False, RED),
        (b'<?xml version="1.0"?>' + SQUARE_SVG % (b'width="2cm" height="1cm"', b""), False, BLACK),
        (GLYPH_SVG, True, WHITE),
        (encode_image("PNG"), False, RED),
        (encode_image("ICO"), False, RED),
        (b"<svg", False, WHITE),
        (b"not an image", False, WHITE),
    ],
    ids=["svg", "svg-in-cm", "glyph", "png", "ico", "invalid-svg", "invalid-bitmap"],
)
def test_an_icon_shows_the_first_readable_logo(logo, is_glyph, expected_colour):
    png = render_icons([(logo, is_glyph), (GLYPH_SVG, True)], "#000080")["apple-touch-icon.png"]
    assert (read_pixel(png, 0.5, 0.5), read_pixel(png, 0.05, 0.5)) == (expected_colour, NAVY)


def test_a_zensical_build_links_the_manifest(course, open_page):
    course.write("docs/lesson.md", "# Lesson")
    subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=course.root, check=True)
    with serve_directory(course.root / "site") as url:
        page = open_page(url + "lesson/")
        report = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (report["manifest"]["name"], report["manifest"]["startUrl"]) == ("My course", url)
