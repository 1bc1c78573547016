import os
import platform
import subprocess
import sys

import pytest

from boardgames.app.startup import system_libraries
from boardgames.app.startup.system_libraries import X11, missing_libraries_message
from boardgames.language import speaking

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")

DESKTOP_VARIABLES = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE")


@pytest.fixture
def system(monkeypatch, tmp_path):
    """Sets up an ordinary user's machine that lacks some libraries."""

    def set_up(*lacking, release=None, **variables):
        monkeypatch.setattr(system_libraries, "_loads", lambda file: file not in lacking)
        monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release or {"ID": "debian"})
        monkeypatch.setattr(os, "geteuid", lambda: 1000)
        for name in DESKTOP_VARIABLES:
            monkeypatch.delenv(name, raising=False)
        for name, value in {"XDG_RUNTIME_DIR": str(tmp_path), **variables}.items():
            monkeypatch.setenv(name, value)

    (tmp_path / "wayland-0").touch()
    return set_up


@pytest.mark.parametrize(
    ("release", "command"),
    [
        (
            {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"},
            "sudo apt-get update && sudo apt-get install -y libxcb-cursor0",
        ),
        ({"ID": "fedora"}, "sudo dnf install -y 'libxcb-cursor.so.0()(64bit)'"),
        ({"ID": "opensuse-leap", "ID_LIKE": "suse"}, "sudo zypper install -y 'libxcb-cursor.so.0()(64bit)'"),
        ({"ID": "manjaro", "ID_LIKE": "arch"}, "sudo pacman -S --needed --noconfirm xcb-util-cursor"),
    ],
)
def test_names_the_library_and_this_distributions_command(system, release, command):
    system("libxcb-cursor.so.0", release=release, DISPLAY=":0")
    problem, *_, last = missing_libraries_message(window=True).strip().splitlines()
    assert problem.endswith(": libxcb-cursor.so.0")
    assert last.strip() == command


def test_an_unknown_distribution_gets_the_names_but_no_command(system):
    system("libEGL.so.1", release={"ID": "nixos"})
    message = missing_libraries_message(window=False)
    assert "libEGL.so.1" in message
    assert "sudo" not in message


def test_a_package_is_named_once(system):
    system("libglib-2.0.so.0", "libgthread-2.0.so.0")
    assert missing_libraries_message(window=False).count("libglib2.0-0") == 1


def test_a_pdf_needs_no_window_system(system):
    system(*(library.file for library in X11), DISPLAY=":0")
    assert missing_libraries_message(window=False) is None


@pytest.mark.parametrize(
    "variables",
    [
        {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "DISPLAY": ":0"},
        {"WAYLAND_DISPLAY": "wayland-0", "DISPLAY": ":0"},
        {"XDG_SESSION_TYPE": "wayland"},
        {"QT_QPA_PLATFORM": "xcb;wayland-egl", "WAYLAND_DISPLAY": "wayland-0"},
    ],
)
def test_one_usable_window_system_is_enough(system, variables):
    system("libxcb-cursor.so.0", "libcups.so.2", **variables)
    assert missing_libraries_message(window=True) is None


def test_wayland_is_asked_for_its_own_libraries(system):
    system("libwayland-cursor.so.0", "libxcb-cursor.so.0", WAYLAND_DISPLAY="wayland-0", DISPLAY=":0")
    assert missing_libraries_message(window=True).strip().endswith("install -y libwayland-cursor0")


@pytest.mark.parametrize("variables", [{}, {"WAYLAND_DISPLAY": "gone"}])
def test_no_screen_is_said_plainly(system, variables):
    system(**variables)
    assert "no screen" in missing_libraries_message(window=True)
    with speaking("ko"):
        assert "화면을 찾지 못했습니다" in missing_libraries_message(window=True)


@pytest.mark.parametrize("variables", [{}, {"DISPLAY": "nonsense"}])
def test_the_program_stops_with_a_message_where_qt_would_abort(variables):
    env = {name: value for name, value in os.environ.items() if name not in DESKTOP_VARIABLES}
    result = subprocess.run(
        [sys.executable, "-m", "boardgames"],
        env={**env, **variables, "LC_ALL": "C.UTF-8"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.returncode == 1
    assert result.stderr.startswith("Boardgames ")
