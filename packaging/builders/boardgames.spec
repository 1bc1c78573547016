# The one PyInstaller spec, for all three systems. build.py runs it, after drawing the icons.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from builders import contents
from environment import PACKAGING, ROOT
from builders.freeze import ICONS, SHIBOKEN_SUPPORT

from boardgames import __version__

analysis = Analysis(
    [str(PACKAGING / "builders/entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "boardgames/resources"), (str(SHIBOKEN_SUPPORT), "shiboken6/files.dir")],
    # miniaudio's extension imports the first from C, and the catalogue imports the second by name.
    hiddenimports=["_cffi_backend", "boardgames.games"],
    runtime_hooks=[str(PACKAGING / "builders/quick_enums.py")],
    excludes=list(contents.EXCLUDED_MODULES),
    # Loose modules load faster than archived ones, except where a virus scanner reads each file.
    noarchive=sys.platform == "linux",
)
files = [
    (destination, source, kind)
    for destination, source, kind in analysis.binaries + analysis.datas
    if contents.is_wanted(destination, kind, sys.platform)
]
modules = PYZ(analysis.pure)
# PyInstaller's hooks run at every start. The app uses neither multiprocessing nor pkgutil. Qt's hook would
# import Qt in the commands and the thinking process, and before the check for missing libraries.
unwanted = {"pyi_rth_multiprocessing", "pyi_rth_pkgutil"}
if sys.platform != "darwin":  # Only inside a macOS bundle does Qt need it to find its plugins.
    unwanted.add("pyi_rth_pyside6")
scripts = [entry for entry in analysis.scripts if entry[0] not in unwanted]


def executable(name, **options):
    return EXE(modules, scripts, exclude_binaries=True, name=name, upx=False, **options)


def windows_executable(name, description, console):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    strings = {
        "ProductName": "Boardgames",
        "FileDescription": description,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    version = info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )
    return executable(name, console=console, version=version, icon=str(ICONS / "boardgames.ico"))


if sys.platform == "win32":
    executables = [
        windows_executable("Boardgames", "Boardgames", console=False),
        windows_executable("boardgames-cli", "Boardgames command line", console=True),
    ]
else:
    executables = [executable("boardgames", console=sys.platform != "darwin")]

folder = COLLECT(*executables, files, name="boardgames", upx=False)

if sys.platform == "darwin":
    from builders.macos import IDENTIFIER, INFO_PLIST

    BUNDLE(
        folder,
        name="Boardgames.app",
        icon=str(ICONS / "boardgames.icns"),
        bundle_identifier=IDENTIFIER,
        version=__version__,
        info_plist=INFO_PLIST,
    )
