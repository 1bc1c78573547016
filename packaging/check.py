"""Everything that CI checks: style, formatting, types, import directions, and then the tests."""

import shutil
import sys
from pathlib import Path

from environment import (
    BUILD,
    PACKAGING,
    ROOT,
    Failure,
    exit_after,
    fresh_folder,
    install_debian_packages,
    install_libraries,
    is_stamped,
    project_environment,
    run,
    say,
)
from proofs.desktop import DESKTOP_PACKAGES
from run import run_tests

from boardgames.app.startup.system_libraries import X11

CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))
PAGE_CHECKS = (
    ("tsc", "--checkJs", "--project", "packaging/page_tools"),
    ("biome", "ci", "--error-on-warnings", "--config-path", "packaging/page_tools", "resources/phone"),
)
# Without these, the tests that look at printed pages, play in a browser or use a desktop are skipped.
TEST_PACKAGES = ("poppler-utils", "chromium", "chromium-driver", "webkit2gtk-driver", *DESKTOP_PACKAGES)


def main() -> int:
    failed = []
    for programs, checks in (
        (project_environment("test", "lint").parent, CHECKS),
        (page_tools(), PAGE_CHECKS),
    ):
        for program, *arguments in checks:
            name = " ".join([program, *arguments])
            say(f"== {name}")
            try:
                run(shutil.which(program, path=programs) or program, *arguments, cwd=ROOT)
            except Failure:
                failed.append(name)
    if failed:
        raise Failure(f"Failed: {', '.join(failed)}")
    if shutil.which("apt-get"):
        install_debian_packages(*TEST_PACKAGES)
        install_libraries(X11)
    return run_tests(["-p", "tests.packaging.desktop_required"] if sys.platform == "linux" else [])


def page_tools() -> Path:
    """The folder of the programs that check the phone page. Nothing else needs Node."""
    folder, recipe = BUILD / "page-tools", (PACKAGING / "page_tools" / "package.json").read_text("utf-8")
    if not shutil.which("npm"):
        install_debian_packages("nodejs", "npm")
    if not is_stamped(folder / "installed", recipe):
        (fresh_folder(folder) / "package.json").write_text(recipe, "utf-8")
        options = ("--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        run(shutil.which("npm") or "npm", "install", *options, cwd=folder)
        (folder / "installed").write_text(recipe, "utf-8")
    return folder / "node_modules" / ".bin"


if __name__ == "__main__":
    exit_after(main)
