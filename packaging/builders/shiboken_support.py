"""Compiles PySide6's own Python helpers ahead of time, into the given folder.

PySide6 keeps them as zipped source inside a library, and compiles them at every start, which is a quarter of
a bare window's launch. It prefers a folder `shiboken6/files.dir`, and writes one when SBK_EMBED is 0.
"""

import os
import py_compile
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path


def write_all(folder: Path) -> None:
    subprocess.run(
        [sys.executable, "-c", "import shiboken6"], env={**os.environ, "SBK_EMBED": "0"}, check=True
    )
    unpacked = Path(sysconfig.get_path("platlib"), "shiboken6", "files.dir")
    # This one only writes type stubs, and is the slowest to load.
    (unpacked / "shibokensupport/signature/lib/pyi_generator.py").write_bytes(b"")
    _parse_lazily(unpacked / "shibokensupport/signature/parser.py")
    for source in (unpacked / "shibokensupport").rglob("*.py"):
        name = source.relative_to(unpacked)
        py_compile.compile(str(source), str(folder / name.with_suffix(".pyc")), str(name), doraise=True)
    shutil.rmtree(unpacked)


def _parse_lazily(parser: Path) -> None:
    """It compiles a huge pattern as it loads, but needs that only to word a TypeError."""
    made, used = "arglistParser = ArglistParser()\n", "arglistParser.parse("
    source = parser.read_text("utf-8")
    assert made in source and used in source, "This PySide6 has another parser."
    parser.write_text(source.replace(made, "").replace(used, "ArglistParser().parse("), "utf-8")


if __name__ == "__main__":
    write_all(Path(sys.argv[1]))
