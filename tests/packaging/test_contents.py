import ast
import re
import struct
import subprocess
import sys
import tomllib

import pytest
from builders import contents, icons
from environment import PACKAGING, ROOT
from packaging.requirements import Requirement
from PySide6.QtGui import QImage


def imported_by_the_app():
    for source in set(ROOT.glob("boardgames/**/*.py")) - set(
        ROOT.glob("boardgames/games/*/training/**/*.py")
    ):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_app_imports_nothing_that_the_build_leaves_out():
    imported = set(imported_by_the_app())
    left_out = tuple(f"{name}." for name in contents.EXCLUDED_MODULES)
    assert [name for name in imported if f"{name}.".startswith(left_out)] == []
    qt = {name.split(".")[1].removeprefix("Qt") for name in imported if name.startswith("PySide6.")}
    assert qt <= set(contents.QT_MODULES)


def test_phones_work_without_the_modules_that_the_build_leaves_out():
    script = (
        f"import sys; sys.modules.update(dict.fromkeys({contents.EXCLUDED_MODULES}));"
        "import boardgames.cli.host, segno; segno.make_qr('x')"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_nothing_is_imported_by_name_where_the_build_and_the_type_checker_cannot_see_it():
    """But for the catalogue's one import of the games, which the build names itself."""
    by_name = [name for name in imported_by_the_app() if name.startswith("importlib")]
    assert by_name == ["importlib.import_module"]
    assert '"boardgames.games"' in (PACKAGING / "builders" / "boardgames.spec").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("platform", "file", "wanted"),
    [
        ("linux", "PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("linux", "PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", True),
        ("linux", "PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so", True),
        ("linux", "PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("win32", r"PySide6\plugins\imageformats\qjpeg.dll", True),
        ("darwin", "PySide6/Qt/plugins/imageformats/libqjpeg.dylib", True),
        ("linux", "PySide6/Qt/plugins/imageformats/libqtiff.so", False),
        ("linux", "PySide6/Qt/translations/qtbase_ko.qm", True),
        ("linux", "PySide6/Qt/translations/qtbase_de.qm", False),
        ("linux", "PySide6/Qt/lib/libQt6DBus.so.6", True),  # Screen readers are reached through it.
        ("linux", "PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("linux", "libxcb-cursor.so.0", True),
        ("linux", "libstdc++.so.6", False),
        ("linux", "numpy.libs/libgfortran-040039e1.so.5.0.0", True),
        ("win32", r"PySide6\plugins\platforms\qwindows.dll", True),
        ("win32", r"PySide6\QtPrintSupport.pyd", True),
        ("win32", r"PySide6\Qt6Network.dll", False),
        ("win32", "icuuc.dll", False),
        ("win32", "VCRUNTIME140.dll", True),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg", True),
        ("darwin", "PySide6/Qt/lib/QtQml.framework/Versions/Current", False),
        ("darwin", "QtQml", False),
        ("darwin", "PySide6/QtCore.abi3.so", True),
    ],
)
def test_pruning(platform, file, wanted):
    assert contents.is_wanted(file, "BINARY", platform) is wanted


def test_the_pins_satisfy_the_projects_dependencies():
    pins = dict(
        re.findall(r"^([\w-]+)==(\S+)$", (PACKAGING / "builders/requirements.txt").read_text(), re.MULTILINE)
    )
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for requirement in map(Requirement, project["dependencies"]):
        assert pins[requirement.name] in requirement.specifier


def test_every_icon_holds_its_sizes(tmp_path):
    icons.write_all(tmp_path)
    ico = (tmp_path / "boardgames.ico").read_bytes()
    places = (struct.unpack_from("<2I", ico, 14 + 16 * number) for number in range(ico[4]))
    widths = [QImage.fromData(ico[start : start + length]).width() for length, start in places]
    assert widths == list(icons.SIZES)
    assert QImage(str(tmp_path / "boardgames.icns")).width() in icons.ICNS_SIZES.values()
    small = QImage(str(tmp_path / "16.png"))
    assert (small.pixelColor(0, 0).alpha(), small.pixelColor(8, 8).alpha()) == (0, 255)
