import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["BOARDGAMES_ADDRESS"] = "127.0.0.1"  # No test listens on a network.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
pytest.register_assert_rewrite("tests.games.lost_cities.views.driver")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's games, or leaves its language behind."""
    from boardgames.language import speaking

    folder = tmp_path / "data"
    monkeypatch.setenv("BOARDGAMES_HOME", str(folder))
    with speaking("en"):
        yield folder


@pytest.fixture(scope="session")
def themed(qapp):
    """Tests press faster than any hand, and mean every press."""
    from boardgames.views.common import input_guard
    from boardgames.views.common.theme import apply_theme

    qapp.setStyle("Fusion")
    apply_theme(qapp)
    input_guard.pauses = input_guard.Pauses(0, 0, 0)
    return qapp


@pytest.fixture
def context(themed, data_folder):
    """The app's services in a temporary folder, in English, with no motion, sound or tutorial offer."""
    from boardgames.app.context import AppContext
    from boardgames.catalogue import GAMES
    from boardgames.storage.folders import Folders

    context = AppContext.open(Folders.default())
    context.pace.speed = "off"
    context.history.patience = 60  # However busy the machine, a page has its games at once.
    context.settings.set("language", "en")
    context.settings.set("muted", True)
    context.settings.set("throw_dice", False)
    context.settings.set("introduced", list(GAMES))
    context.set_playing("")
    return context


@pytest.fixture(scope="session")
def worker(qapp):
    """One thinking process for all the tests that need no window."""
    from boardgames.processes.worker_process import WorkerProcess

    worker = WorkerProcess()
    yield worker
    worker.close()


@pytest.fixture
def window(context, qtbot):
    """The real window at its home screen. `window.navigator` leads to the others."""
    from boardgames.app.window.main_window import MainWindow

    window = MainWindow(context)
    qtbot.addWidget(window)
    window.resize(1280, 745)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    window.close()
