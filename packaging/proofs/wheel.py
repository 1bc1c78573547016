"""Installs the last commit with pip, from a wheel and from git, and tries both outside the checkout."""

import tempfile
from pathlib import Path

from environment import ROOT, install_libraries, pip_install, run, say, virtual_environment

from boardgames.app.startup.system_libraries import BASE, X11
from proofs.desktop import virtual_desktop
from proofs.smoke import Installation, smoke_test


def main() -> None:
    install_libraries(BASE, X11)
    address = f"git+{ROOT.as_uri()}"
    with tempfile.TemporaryDirectory() as scratch, virtual_desktop():
        folder = Path(scratch)
        python = virtual_environment(folder / "environment")
        run(python, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, address)
        for source in (str(next(folder.glob("*.whl"))), address):
            say(f"== pip install {source}")
            pip_install(python, source)
            program = [python.with_name("boardgames")]
            smoke_test(Installation(program, program, Path(tempfile.mkdtemp(dir=folder))))
            run(python, "-m", "pip", "uninstall", "--quiet", "--yes", "boardgames")
