"""Cuts the phone page's two small fonts out of Pretendard. Run it after adding Korean with new syllables.

They hold Latin, every syllable of the app's Korean, and the syllables that are common in names. The page
fetches the whole bold font if a name needs more. The licence reserves the name Pretendard for the original.
"""

import sys
from pathlib import Path

from environment import BUILD, ROOT, exit_after, pip_install, run, virtual_environment

FAMILY = "Boardgames Phone"
_TOOLS = ("fonttools==4.60.1", "brotli==1.1.0")
_LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "−–—‘’“”…▲●■♥◆▼한국어")]
_IN_NAMES = (
    "강건경곽권규근김나남노누다단도동들딸라란랑래레련렬령로록루류리린림마명모무문미민박배백범별병보봄빈빠"
    "삼상서석선섭성세소손솔송수숙순슬승시식신심아안애양언엄여연열엽영예오옥온완용우욱운웅원유윤율은음의이익"
    "인일임자장재전정제조종주준중지진찬창채천철촌최춘태택하한할해허혁현형혜호홍화환황효훈휘희"
)


def main() -> None:
    if "--cut" not in sys.argv:
        python = virtual_environment(BUILD / "font-tools")
        pip_install(python, *_TOOLS)
        run(python, __file__, "--cut")
        return
    resources = ROOT / "resources"
    texts = ("translations/ko/*.json", "help/*.ko.html", "phone/index.html")
    korean = "".join(path.read_text("utf-8") for pattern in texts for path in resources.glob(pattern))
    letters = {*_LATIN, *(ord(letter) for letter in korean + _IN_NAMES if "가" <= letter <= "힣")}
    for weight in ("Regular", "Bold"):
        target = resources / "phone" / "fonts" / f"{weight.lower()}.woff2"
        _cut(resources / "fonts" / f"Pretendard-{weight}.ttf", letters, target)


def _cut(source: Path, letters: set[int], target: Path) -> None:
    from fontTools import subset  # type: ignore[import-not-found,import-untyped,unused-ignore]

    options = subset.Options(
        flavor="woff2", hinting=False, layout_features=[], name_IDs=[0, 1, 2, 4, 6, 13, 14]
    )
    font, cutter = subset.load_font(source, options), subset.Subsetter(options)
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    for name in font["name"].names:
        if name.nameID in (1, 4, 6):
            family = FAMILY.replace(" ", "") if name.nameID == 6 else FAMILY
            name.string = str(name).replace("Pretendard", family)
    target.parent.mkdir(exist_ok=True)
    subset.save_font(font, target, options)


if __name__ == "__main__":
    exit_after(main)
