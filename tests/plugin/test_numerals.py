import pytest

from mkdocs_mlcalc.checks.numerals import find_typed_numbers


def list_typed_numbers(text):
    return [number for _, number in find_typed_numbers(text, ["ML 06", "68-95-99.7"])]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It costs $240,100.", ["$240,100"]),
        ("It costs 340 or 0.5 or .5 or 1.0 or 1e3.", ["340", "0.5", ".5", "1.0", "1e3"]),
        (
            "Only $2, 1%, 2k, 2 million, 1 per cent or 2× as much.",
            ["$2", "1%", "2k", "2 million", "1 per cent", "2×"],
        ),
        ("A house of 2000 sq ft, among 2000 houses, costs 1950.", ["2000", "2000", "1950"]),
        ("**340**, _341_ and <b>342</b>", ["340", "341", "342"]),
        ("| a |\n|---|\n| 17.5 |", ["17.5"]),
        ("$w = 200$ and $$\\frac{3}{n} = 1{,}200$$", ["200", "3", "1{,}200"]),
        ("$x = 2018$, $10^{3}$, $2\\%$, $\\times5$", ["2018", "10", "2\\%", "5"]),
        ("$\\underbrace{a}_{340}$", ["340"]),
        ("[all 340 rows](data/2020/30.md)", ["340"]),
        ('![7 dots](a3.png "8 dots") <img src="5.png" alt="9 dots" width="300">', ["7", "8", "9"]),
        ('!!! note "Up by 5"', ["5"]),
        ("## The 340 rule", ["340"]),
        ("```text\nprice 340\n```", ["340"]),
        ("`340` and `$240,100`", ["340", "$240,100"]),
        ("In the table 34% fail; figure $340; step 0.001", ["34%", "$340", "0.001"]),
        ("Step 3, 340 rows. Rows 17 and ML 061", ["340", "17", "061"]),
        ("USD300, ３４０, ៣៤០ and ¾", ["USD300", "３４０", "៣៤០", "¾"]),
        ("- 340 rows", ["340"]),
        ("It is\n340. So", ["340"]),
        (
            "A line.[^a]\n\n[^a]: 71.5% of them,\n    or 340.\n\n[^b]: 0.25",
            ["71.5%", "340", "0.25"],
        ),
        ("$e^{-0.42} + n^{-0.61} + x^0.8 + 2^{340} + e^{-7}$", ["0.42", "0.61", "0.8", "340", "7"]),
        ("$x^{1{,}200}$ and $\\sum_{i=1}^{150} x$", ["1{,}200", "150"]),
        ("n^0.61, n<sup>-0.62</sup>, n⁰·⁶³ and 2³⁴⁰", ["0.61", "0.62", "⁰·⁶³", "³⁴⁰"]),
        ("<sub>71.5% of the rows</sub>", ["71.5%"]),
        ("准确率是71.5，共有2000套房子，代表340人，约2万", ["71.5", "2000", "340", "2万"]),
        ("正解率は87です。データは３４０件", ["87", "３４０"]),
        ("มีบ้าน340หลัง ราคา๕๐บาท", ["340", "๕๐บาท"]),
        ("ផ្ទះមាន៣៤០ខ្នង និង75នាក់", ["៣៤០", "75"]),
        ("It converges at step 340, or with step 0.01; the table 34 rows.", ["340", "0.01", "34"]),
        ("The price was 1950, with a mean of 2010.", ["1950", "2010"]),
        (
            "Ninety-three per cent, for two hundred thousand dollars.",
            ["Ninety-three per cent", "two hundred thousand dollars"],
        ),
        (
            "It is zero point seven five, of three hundred and forty houses.",
            ["zero point seven five", "three hundred and forty"],
        ),
        ("The mean is forty. It weighs twelve kilograms.", ["forty", "twelve kilograms"]),
    ],
)
def test_typed_numbers_are_detected(text, expected):
    assert sorted(list_typed_numbers(text)) == sorted(expected)


@pytest.mark.parametrize(
    "text",
    [
        "Between 0 and 1, or 2, or -1, as in (1,2) and [0, 1].",
        "F1, L2, R², x_10, float64, COVID-19, UTF-8 and v1.2.3",
        "$x_{10} + y^{(12)} + z^3 + 2x + \\frac12 + \\sum_{i=10}^{n} \\\\[4pt]$",
        "1. First\n2. Second\n3. Third\n    4) Fourth",
        "Steps:\n\n3. Third",
        "## 4.7 Two houses {#part-47 .level-3}",
        "Chapter 4, step 3, slides 13-14, Figure 4.12, version 3.11.5, steps 3 and 4, § 5.3",
        "In 1959 researchers wrote, in the 1880s, in 2012-13 and on 10 October 2018; the 1936 poll.",
        "The 3rd and 21st, with 10-fold checks in 3-D or 3D.",
        "[words](https://example.org/2020/345) <https://example.org/77> ![a](b-340.png){ width=300 }",
        "[words][ref-34] and a note[^34]\n\n[ref-34]: https://example.org/34",
        "`reshape(-1, 3)` and `head(10)` and &#8364; and m<sup>3</sup>",
        "$x^{15} + x^{-1} + n^{1/2} + n^{0.5} + 2^{10} + e^{-z} + e^{-0.5 z^2} + e^{2x} + x^{(150)}$",
        "$\\mathbb{R}^3$, $W^{[3]}$, $F_{0.5}$, $z_{0.975}$, x^3, m³, x⁻¹, x¹², e² and H<sub>3</sub>",
        "第3章的图4.1和表2，2019年3月15日，使用L2正则化和F1分数，在0和1之间，3维，见Figure 4.2。",
        "ステップ3と第12章、2020年のfloat64、បទ ជំពូកទី៣ ឆ្នាំ២០១៩ មាន២ប្រភេទ บทที่3 ปี2562",
        "The chapter 4 exercises, page 340, slide 120, question 45, step 0 and step 12.",
        "The year was 1950, and the error of 1936 is famous.",
        "Five points on ten days, in thousand dollars, per one thousand dollars, at one point.",
        "One hundred per cent of them, with three degrees of freedom, one metre apart.",
        "The error is three times as large. The slope is zero. Twenty-four hours a day.",
        "ML 06 has the 68-95-99.7 rule.",
    ],
)
def test_allowed_numerals_are_ignored(text):
    assert list_typed_numbers(text) == []
