"""Builds the downloads for one system, and leaves them in `dist/`."""

import argparse
import sys

from builders import linux, macos, windows
from environment import DIST, Failure, exit_after

# For each target, its builder and the systems on which that runs.
TARGETS = {
    "linux": (linux.build, {"linux": "Linux"}),
    "windows": (windows.build, {"win32": "Windows", "linux": "Linux"}),
    "macos": (macos.build, {"darwin": "macOS"}),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    target = parser.parse_args().target
    build, hosts = TARGETS[target]
    if sys.platform not in hosts:
        raise Failure(f"The {target} build can be made only on {' or '.join(hosts.values())}.")
    DIST.mkdir(exist_ok=True)
    for download in build():
        print(f"{download}  {download.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    exit_after(main)
