"""The .app, in a disk image."""

import platform
import time
from contextlib import suppress
from pathlib import Path

from environment import BUILD, DIST, Failure, Word, fresh_folder, run

from boardgames import __version__
from boardgames.language import LANGUAGES
from builders.freeze import freeze, pinned_python

# As the binaries of PySide6 declare, though their wheel is tagged 13. See docs/development/building.md.
OLDEST_MACOS = 15
IDENTIFIER = "app.boardgames.Boardgames"
_SAVED_GAME = f"{IDENTIFIER}.saved-game"

INFO_PLIST = {
    "CFBundleVersion": __version__,
    "CFBundleLocalizations": list(LANGUAGES),
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Boardgames saved game",
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": "boardgames.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVED_GAME],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVED_GAME,
            "UTTypeDescription": "Boardgames saved game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["boardgame"]},
        }
    ],
}


def build() -> list[Path]:
    app = freeze(pinned_python(), "macos") / "Boardgames.app"
    volume = fresh_folder(BUILD / "macos" / "volume")
    run("ditto", app, volume / app.name)  # It keeps the links and the ad hoc signature whole.
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"Boardgames-{__version__}-macos-{platform.machine()}.dmg"
    hdiutil("create", "-ov", "-volname", "Boardgames", "-format", "ULMO", "-srcfolder", volume, image)
    return [image]


def hdiutil(*arguments: Word) -> None:
    """It fails with "Resource busy" while the system's malware scanner looks at the new volume."""
    for pause in (2, 5, 15, 30):
        with suppress(Failure):
            return run("hdiutil", *arguments)
        time.sleep(pause)
    return run("hdiutil", *arguments)
