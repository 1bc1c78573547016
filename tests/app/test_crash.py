import sys
import tempfile
import threading

import pytest
from PySide6.QtWidgets import QPushButton

from boardgames.app.startup import crash
from boardgames.storage.folders import Folders

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def told(themed, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    logs = []
    crash.install_crash_handler(Folders.default(), logs.append)
    return logs


def click_into(slot):
    button = QPushButton()
    button.clicked.connect(lambda: slot())
    button.click()


def fail():
    raise ValueError("민아 \ud800")


def test_an_exception_in_a_slot_is_logged_and_told_once(told):
    for _ in range(3):
        click_into(fail)
    click_into(lambda: 1 / 0)
    [log] = told
    text = log.read_text(encoding="utf-8")
    assert log.parent == Folders.default().logs
    assert (text.count("ValueError: 민아"), text.count("ZeroDivisionError")) == (1, 1)


def test_a_later_error_is_told_again(told, monkeypatch):
    monkeypatch.setattr(crash, "QUIET_SECONDS", -1)
    click_into(fail)
    click_into(fail)
    assert len(told) == 2


def test_an_error_while_telling_is_only_logged(told):
    crash.install_crash_handler(Folders.default(), lambda _: click_into(fail) or {}["key"])
    click_into(lambda: 1 / 0)
    [log] = Folders.default().logs.iterdir()
    assert all(name in log.read_text(encoding="utf-8") for name in ("ZeroDivision", "ValueError", "KeyError"))


def test_the_log_goes_elsewhere_when_its_folder_is_closed(told, data_folder, tmp_path, monkeypatch):
    data_folder.write_text("in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    click_into(fail)
    assert [log.parent for log in told] == [tmp_path]


def test_only_the_latest_logs_are_kept(told):
    folder = Folders.default().logs
    folder.mkdir(parents=True)
    for number in range(30):
        (folder / f"boardgames-error-1999{number:04}-000000.log").touch()
    click_into(fail)
    assert len(list(folder.iterdir())) == crash.LOGS_KEPT and told[0].exists()
