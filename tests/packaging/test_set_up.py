import ast
import os
import platform
import shutil
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import environment
import pytest
import run
from environment import PACKAGING, Failure

from boardgames.app.startup import system_libraries

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs a Linux package manager")


@pytest.fixture
def steps(monkeypatch, tmp_path):
    """An empty checkout, in which making an environment and running pip are only noted."""
    noted = []

    def note(*command, **_):
        noted.append(command[2] if command[2] == "venv" else command[-1])
        if command[2] == "venv":
            folder = environment.fresh_folder(Path(command[-1]))
            for python in ("bin/python", "Scripts/python.exe"):
                (folder / python).parent.mkdir()
                (folder / python).touch()

    (tmp_path / "pyproject.toml").write_text("first")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "run", note)
    monkeypatch.setattr(environment, "find_spec", lambda name: name)
    return noted


def test_the_second_start_installs_nothing(steps):
    assert environment.project_environment() == environment.project_environment()
    assert steps == ["venv", "."]


def test_the_tests_add_their_tools_once(steps):
    for extras in ([], ["test"], ["test"], []):
        environment.project_environment(*extras)
    assert steps == ["venv", ".", ".[test]"]


def test_changed_dependencies_are_installed(steps, tmp_path):
    environment.project_environment()
    (tmp_path / "pyproject.toml").write_text("second")
    environment.project_environment()
    assert steps == ["venv", ".", "."]


def test_an_environment_whose_python_has_gone_is_made_anew(steps):
    environment.project_environment().unlink()
    assert environment.project_environment().exists()
    assert steps == ["venv", ".", "venv", "."]


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("Retrying (Retry(total=0)) ... No matching distribution found", "internet connection"),
        ("No matching distribution found for PySide6-Essentials", "isn't made for Python 3"),
        ("[Errno 28] No space left on device", "disk is full"),
    ],
)
def test_a_failed_install_names_its_cause_and_is_tried_again(steps, monkeypatch, tmp_path, log, cause):
    def fail(*command, **_):
        command[command.index("--log") + 1].write_text(log)
        raise Failure("pip failed")

    environment.virtual_environment(tmp_path / ".venv")
    with monkeypatch.context() as offline, pytest.raises(Failure, match=cause):
        offline.setattr(environment, "run", fail)
        environment.project_environment()
    environment.project_environment()
    assert steps == ["venv", "."]


@pytest.mark.parametrize(
    ("arguments", "windows_provided"),
    [([], [True]), (["my game.boardgame"], [True]), (["sheet", "a.pdf"], [False]), (["score", "a"], [])],
)
def test_arguments_go_to_the_app(monkeypatch, arguments, windows_provided):
    provided = []
    monkeypatch.setattr(run, "provide_qt_libraries", provided.append)
    monkeypatch.setattr(run, "project_environment", lambda: "python")
    monkeypatch.setattr(run, "hand_over", lambda python, words: [python, *words])
    assert run.main(arguments) == ["python", "-m", "boardgames", *arguments]
    assert provided == windows_provided


@linux_only
def test_too_new_a_python_hands_over_to_an_older_one_or_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "sys", SimpleNamespace(version_info=(3, 15, 0)))
    monkeypatch.setattr(run, "hand_over", lambda python, words: [python.name, *words[1:]])
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Failure, match=r"3\.11 to 3\.14.* this is Python 3\.15"):
        run.main([])
    (tmp_path / "python3.12").symlink_to(sys.executable)
    assert run.main(["score", "a"]) == ["python3.12", "score", "a"]
    assert ">=3.11,<3.15" in (PACKAGING.parent / "pyproject.toml").read_text(encoding="utf-8")


def test_the_path_to_a_hangul_folder_is_readable_in_any_encoding(steps, monkeypatch, tmp_path):
    root = tmp_path / "내 게임"
    root.mkdir()
    (root / "pyproject.toml").touch()
    monkeypatch.setattr(environment, "ROOT", root)
    environment.project_environment()
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": root / ".venv"}))
    packages.mkdir(parents=True)
    (file := packages / "_editable_impl_boardgames.pth").write_text(str(root), encoding="utf-8")
    environment.project_environment()
    assert (packages / file.read_text(encoding="cp949").strip()).resolve() == root.resolve()


def test_an_old_python_can_read_as_far_as_its_message():
    script = ast.parse((PACKAGING / "run.py").read_text(encoding="utf-8"), feature_version=(3, 6))
    assert [type(node) for node in script.body[:3]] == [ast.Expr, ast.Import, ast.If]


@pytest.fixture
def debian(monkeypatch, tmp_path):
    """A Debian that lacks libEGL, with an apt-get that only writes down its arguments, and no sudo."""
    (tmp_path / "env").symlink_to(shutil.which("env"))
    (tmp_path / "apt-get").write_text('#!/bin/sh\necho "$@" >> "$0.log"\n')
    (tmp_path / "apt-get").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "debian"})
    monkeypatch.setattr(system_libraries, "_loads", lambda file: file != "libEGL.so.1")
    return tmp_path / "apt-get.log"


@linux_only
def test_root_installs_only_what_is_missing(debian, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    run.provide_qt_libraries(window=False)
    update, install = debian.read_text().splitlines()
    assert update.endswith("update")
    assert install.endswith("install -y libegl1")


@linux_only
def test_a_user_without_the_right_gets_the_command(debian, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(Failure, match="sudo apt-get install -y libegl1"):
        run.provide_qt_libraries(window=False)
    assert not debian.exists()
