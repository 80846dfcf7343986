import re


def count_boxes(html, kind):
    return len(re.findall(rf'class="(?:admonition )?{kind}"', html))


def test_revise_gathers_every_recap_formula_and_careful_box(course):
    course.write("docs/revise.md", "# Revise\n\n{{ revision() }}")
    course.replace("docs/reference.yml", "  mse:\n", "  mse:\n    section: section-1\n")
    for chapter in (1, 2):
        course.write(
            f"docs/chapter-{chapter}.md",
            f"---\nchapter: {chapter}\n---\n# Title\n\n## Section {{#section-{chapter}}}\n\n"
            '!!! careful "Units"\n    It costs {{ quantity("$240100k") | compact }}.\n\n'
            '!!! example "Excluded"\n    An example.\n\n'
            '!!! recap "Summary"\n    A recap.\n',
        )
    site = course.build()
    html = site.read_html("revise")
    counts = [count_boxes(html, kind) for kind in ("recap", "careful", "example", "ml-formula")]
    assert counts == [2, 2, 0, 1]
    assert site.read_text("revise").count("It costs $240.1 million.") == 2


def test_the_credits_give_the_file_and_licence_of_every_data_set(course):
    licences = {"first": "CC0", "second": "`MIT`"}
    for name, licence in licences.items():
        course.write(f"docs/data/{name}.csv", "x\n1\n")
        course.write(f"docs/data/{name}.yml", f"source: A fixture\nlicence: '{licence}'\n")
    text = course.build("{{ data_credits() }}").read_text()
    assert "(first.csv) Source: A fixture Licence: CC0" in text
    assert "(second.csv) Source: A fixture Licence: MIT" in text
