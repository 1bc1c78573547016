"""Tries a download as a user would. docs/development/building.md says what each proof does."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from builders.freeze import pinned_python
from environment import exit_after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    proofs = parser.add_subparsers(dest="proof", required=True)
    installed = proofs.add_parser("smoke")
    installed.add_argument("program", type=Path, help="the installed executable")
    installed.add_argument("--window", type=Path, help="the executable of the window, if that is another")
    for name in ("wheel", "linux", "windows"):
        proofs.add_parser(name)
    args = parser.parse_args()
    if find_spec("aiohttp") is None:  # The proofs play as a phone with it. The build's Python has it.
        pinned_python()(__file__, *sys.argv[1:])
        return
    from proofs import smoke

    if args.proof == "smoke":
        smoke.main(args.program, args.window)
        return
    from proofs import linux, wheel, windows  # These run on Linux only.

    {"wheel": wheel.main, "linux": linux.main, "windows": windows.main}[args.proof]()


if __name__ == "__main__":
    exit_after(main)
