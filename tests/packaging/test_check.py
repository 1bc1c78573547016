import os
import subprocess
import sys

import check
import pytest
from environment import ROOT

from tests.desktop.session import PROGRAMS

REQUIRED = ("-p", "tests.packaging.desktop_required")


def run_pytest(*arguments, cwd, **variables):
    env = {**os.environ, "CI": "", "PYTHONPATH": str(ROOT), **variables}
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)


def test_ci_installs_every_program_of_the_desktop():
    assert set(PROGRAMS.values()) <= set(check.TEST_PACKAGES)


@pytest.mark.parametrize(("options", "status"), [((), 0), (REQUIRED, 1)])
def test_a_missing_desktop_is_named_and_fails_only_where_it_is_required(tmp_path, options, status):
    done = run_pytest(*options, "tests/desktop/test_driver.py", cwd=ROOT, PATH=str(tmp_path))
    assert done.returncode == status
    assert "A real desktop needs" in done.stdout


@pytest.mark.parametrize(
    "skip", ["pytestmark = pytest.mark.skip('absent')", "pytest.importorskip('absent')"], ids=["test", "file"]
)
def test_no_other_skip_of_a_desktop_test_passes(tmp_path, skip):
    (folder := tmp_path / "tests/desktop").mkdir(parents=True)
    (folder / "test_it.py").write_text(f"import pytest\n{skip}\ndef test_it(): pass\n")
    done = run_pytest(*REQUIRED, cwd=tmp_path)
    assert done.returncode
    assert "may not be skipped" in done.stdout
