import os
from contextlib import ExitStack

import pytest


@pytest.fixture(scope="session")
def desktop(tmp_path_factory):
    """One for each pytest process. Its variables reach only the programs that are given them."""
    from tests.desktop.driver import APP_VARIABLE
    from tests.desktop.session import desktop_session, what_is_missing

    if missing := what_is_missing():
        pytest.skip(f"A real desktop needs {missing}.")
    # An installed app may run as another user.
    with desktop_session(tmp_path_factory.mktemp("desktop"), any_user=APP_VARIABLE in os.environ) as env:
        yield env


@pytest.fixture
def start_app(desktop, data_folder, tmp_path):
    """Opens the window on `data_folder`, as `driver.started` does. A last screenshot stays in `tmp_path`."""
    from tests.desktop.driver import started

    apps = []

    def start_app(*arguments, **options):
        starting = started(desktop, tmp_path / "home", data_folder, *arguments, **options)
        apps.append(stack.enter_context(starting))
        return apps[-1]

    with ExitStack() as stack:
        yield start_app
        for app in apps:
            if app.process.returncode is None:  # Else the test has seen it end.
                app.screenshot(tmp_path / "last.png")
                app.check()


@pytest.fixture
def app(start_app):
    """At the home screen of a first start."""
    return start_app()
