"""The driver itself must notice each kind of fault, or the tests that rely on it prove nothing."""

import signal

import pytest


def test_a_log_and_a_crash_each_fail_the_check(app):
    app.check()
    (app.data / "logs").mkdir(parents=True, exist_ok=True)
    (app.data / "logs" / "error.log").write_text("It broke.")
    with pytest.raises(AssertionError, match="It broke"):
        app.check()
    app.process.kill()
    assert app.process.wait() == -signal.SIGKILL
    with pytest.raises(AssertionError, match="ended with SIGKILL"):
        app.check()


def test_a_warning_of_qt_fails_the_check(start_app):
    with pytest.raises(AssertionError, match="Could not find the Qt platform plugin"):
        start_app(QT_QPA_PLATFORM="misspelt;xcb")
