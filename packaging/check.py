"""Runs the static checks: style, formatting, types and import directions."""

from environment import ROOT, Failure, exit_after, project_environment, run, say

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
    return 0


if __name__ == "__main__":
    exit_after(main)
