"""Tries a download as a user would. docs/building.md says what each proof does."""

import argparse
from pathlib import Path

from environment import exit_after
from proofs import smoke


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    proofs = parser.add_subparsers(dest="proof", required=True)
    installed = proofs.add_parser("smoke")
    installed.add_argument("program", type=Path, help="the installed executable")
    installed.add_argument("--window", type=Path, help="the executable of the window, if that is another")
    for name in ("wheel", "linux", "windows"):
        proofs.add_parser(name)
    args = parser.parse_args()
    if args.proof == "smoke":
        smoke.main(args.program, args.window)
        return
    from proofs import linux, wheel, windows  # These run on Linux only.

    {"wheel": wheel.main, "linux": linux.main, "windows": windows.main}[args.proof]()


if __name__ == "__main__":
    exit_after(main)
