"""The .deb and the tar archive."""

import platform
import re
import shutil
from pathlib import Path

from environment import (
    BUILD,
    DIST,
    PACKAGING,
    ROOT,
    Failure,
    fresh_folder,
    install_debian_packages,
    install_libraries,
    output,
    run,
)

from boardgames import __version__
from boardgames.app.startup.system_libraries import BASE, PRINTING, WAYLAND, X11, Library
from builders.freeze import ICONS, freeze, pinned_python

# Some builds of Python link Expat, which every desktop has.
SYSTEM_LIBRARIES = (*BASE, *X11, *WAYLAND, *PRINTING, Library("libexpat.so.1", "libexpat1", "expat"))
C_RUNTIME = re.compile(r"ld-linux|lib(c|m|mvec|dl|pthread|rt|util|gcc_s)\.so")
# Qt passes over these plugins on a desktop that lacks their libraries.
OPTIONAL_PLUGINS = ("libqgtk3.so", "libqt-plugin-wayland-egl.so")

CONTROL = """\
Package: boardgames
Version: {version}
Architecture: {architecture}
Maintainer: The Boardgames project
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: libwayland-egl1
Section: games
Priority: optional
Description: Lost Cities and Pletrix, against the computer or each other
 Two table games for one to six players, in English and Korean, with four
 levels of computer player, hints, game review and printable Pletrix sheets.
"""


def build() -> list[Path]:
    install_debian_packages("binutils", "xz-utils")
    install_libraries(SYSTEM_LIBRARIES)
    app = freeze(pinned_python(), "linux") / "boardgames"
    # Only Python's own files: stripping damages the libraries in NumPy's wheel, and Qt's come stripped.
    run("strip", "--strip-unneeded", *app.glob("_internal/libpython*"), *app.glob("**/lib-dynload/*.so"))
    run("chmod", "-R", "u+w,go-w,a+rX", app)
    return [write_deb(app), write_archive(app)]


def dependencies(app: Path) -> list[str]:
    """The Debian packages that the binaries link, read from the binaries themselves."""
    carried = {path.name for path in app.rglob("*")}
    binaries = [path for path in app.rglob("*.so*") if path.name not in OPTIONAL_PLUGINS]
    headers = output("objdump", "--private-headers", app / "boardgames", *binaries)
    needed = {name for name in re.findall(r"NEEDED\s+(\S+)", headers) if not C_RUNTIME.match(name)} - carried
    packages = {library.file: library.debian for library in SYSTEM_LIBRARIES}
    if unknown := sorted(needed - packages.keys()):
        raise Failure(f"The build links libraries that it neither carries nor checks for: {unknown}")
    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    return [f"libc6 (>= 2.{glibc})", "libgcc-s1", *sorted({packages[name] for name in needed})]


def write_deb(app: Path) -> Path:
    tree = fresh_folder(BUILD / "linux" / "deb")
    shutil.copytree(app, tree / "usr/lib/boardgames", symlinks=True)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/boardgames").symlink_to("../lib/boardgames/boardgames")

    icon = ROOT / "resources/icon/boardgames.svg"
    shared = {
        "applications/boardgames.desktop": PACKAGING / "builders/files/boardgames.desktop",
        "mime/packages/boardgames.xml": PACKAGING / "builders/files/boardgames.xml",
        "doc/boardgames/copyright": PACKAGING / "builders/files/copyright",
        "icons/hicolor/scalable/apps/boardgames.svg": icon,
        **{f"icons/hicolor/{png.stem}x{png.stem}/apps/boardgames.png": png for png in ICONS.glob("*.png")},
    }
    for name, source in shared.items():
        (tree / "usr/share" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, tree / "usr/share" / name)

    # The desktop's own triggers refresh the menu, the icons and the file types, so no script is needed.
    architecture = output("dpkg", "--print-architecture").strip()
    control = CONTROL.format(
        version=__version__,
        architecture=architecture,
        kilobytes=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        depends=", ".join(dependencies(app)),
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text(control, encoding="utf-8")
    run("chmod", "-R", "go-w,a+rX", tree)
    deb = DIST / f"boardgames_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


def write_archive(app: Path) -> Path:
    archive = DIST / f"boardgames-{__version__}-linux-{platform.machine()}.tar.xz"
    run("tar", "--create", "--xz", "--owner=0", "--group=0", "--file", archive, app.name, cwd=app.parent)
    return archive
