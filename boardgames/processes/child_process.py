"""Starts this same program again for one job. A frozen build has no other Python to start."""

import sys
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment

import boardgames

_START = "import sys; sys.path.append(sys.argv[1]); from boardgames.cli.main import main; main()"


def start_child(
    job: Literal["think", "study", "sound", "records"], parent: QObject | None = None
) -> QProcess:
    process, environment = QProcess(parent), QProcessEnvironment.systemEnvironment()
    environment.insert(boardgames.WORKER_VARIABLE, job)
    # One thread computes, so that a core stays free for the window.
    for variable in boardgames.THREAD_VARIABLES:
        environment.insert(variable, "1")
    process.setProcessEnvironment(environment)
    if job == "sound":  # ALSA complains at length where there is no device.
        process.setStandardErrorFile(QProcess.nullDevice())
    else:
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
    root = str(Path(boardgames.__file__).parents[1])
    process.start(sys.executable, [] if getattr(sys, "frozen", False) else ["-P", "-c", _START, root])
    return process


def is_running(process: QProcess | None) -> bool:
    return process is not None and process.state() != QProcess.ProcessState.NotRunning


def end_child(process: QProcess, patience_ms: int = 1000) -> None:
    process.blockSignals(True)
    process.kill()
    process.waitForFinished(patience_ms)
    process.deleteLater()
