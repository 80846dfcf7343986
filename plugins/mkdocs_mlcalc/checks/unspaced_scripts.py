"""Prepare text in a script that puts no space around a number, such as Chinese or Khmer.

In such a script, digits that touch a letter are not part of a name, as they are in `F1`.
"""

import re
from functools import cache

from mkdocs_mlcalc.checks.markdown_regions import SILENT_MASK

LETTER_MASK = "\x03"  # replaces a letter of such a script
SCALE_SUFFIX = (
    "[％万萬億亿千百倍元円]|美元|ドル|パーセント|만|억|퍼센트"
    "|ล้าน|พัน|บาท|เปอร์เซ็นต์|លាន|ពាន់|ដុល្លារ|រៀល|ភាគរយ"
)
# Thai, Lao, Tibetan, Myanmar, Khmer, kana, Han and Hangul. The ranges include native digits.
_LETTER = (
    r"[\u0e00-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
    r"\uff66-\uff9f\U00020000-\U000323af](?<!\d)(?<!៛)"
)
_ITEM_NUMBER = rf"\d\d?(?:[.-]\d\d?)*(?![.,]?\d|\s?(?:%|{SCALE_SUFFIX}))"
_LABELS_BEFORE = (
    "[图圖図]|(?<![代发發])表|公式|步[骤驟]|[练練][习習]|[问問][题題]|版本|幻灯片|ステップ|スライド|手順"
    "|バージョン|그림|표|단계|รูป|ภาพ|ตาราง|หัวข้อ|ข้อ|หน้า|រូបភាព|រូប|តារាង|ជំពូក|ជំហាន|ផ្នែក|ទំព័រ"
)
_ALLOWED = (
    r"(?:第|제|ទី|(?:บท|ตอน|รูป|ภาพ|ตาราง|ข้อ|หน้า|วัน|ครั้ง|ลำดับ|ส่วน)ที่)\s?\d{1,3}(?:[.-]\d\d?)*(?![\d%])",
    rf"(?:{_LABELS_BEFORE})\s?{_ITEM_NUMBER}",
    r"(?<![\d.,])\d\d?(?:\.\d\d?)*\s?(?:[章節节维維折장절]|次元|分割|番目|차원|มิติ)",
    r"(?<![\d.,])\d{1,3}\s?(?:[页頁]|ページ)",
    r"(?<![\d.,])(?:\d{4}[-–~〜至到和、])*\d{4}\s?[年년]",
    r"(?<![\d.,])\d\d?\s?(?:[月월](?:\s?\d\d?\s?[日号일])?|世[纪紀])",
    r"(?:ឆ្នាំ|ปี|[พค]\.ศ\.)\s?\d{4}(?!\d)",
)


def mask_unspaced_letters(text: str) -> str:
    """`text` at the same offsets, without those letters, or their labels, ordinals and dates."""
    if text.isascii() or not any(map(_may_be_unspaced, set(text))):
        return text
    return _compile_pattern().sub(
        lambda match: (
            match["scale"] or (SILENT_MASK * len(match[0]) if match["allowed"] else LETTER_MASK)
        ),
        text,
    )


def _may_be_unspaced(character: str) -> bool:
    """False for the alphabets, punctuation and mathematical signs of most courses."""
    return character >= "\u0e00" and not "\u1d00" <= character <= "\u2e7f"


@cache
def _compile_pattern() -> re.Pattern[str]:
    """On first use, since most courses never need it."""
    allowed = "|".join(_ALLOWED)
    return re.compile(
        rf"(?P<allowed>{allowed})|(?P<scale>(?<=\d)\s?(?:{SCALE_SUFFIX})(?!\d))|{_LETTER}"
    )
