"""Everything that CI checks: style, formatting, types, import directions, and then the tests."""

import shutil

from environment import ROOT, Failure, exit_after, install_debian_packages, project_environment, run, say
from run import run_tests

CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def main() -> int:
    programs = project_environment("test", "lint").parent
    failed = []
    for program, *arguments in CHECKS:
        name = " ".join([program, *arguments])
        say(f"== {name}")
        try:
            run(programs / program, *arguments, cwd=ROOT)
        except Failure:
            failed.append(name)
    if failed:
        raise Failure(f"Failed: {', '.join(failed)}")
    if shutil.which("apt-get"):
        # Without it, the tests that look at printed pages are skipped.
        install_debian_packages("poppler-utils")
    return run_tests([])


if __name__ == "__main__":
    exit_after(main)
