"""Runs Python so that it can change nothing outside one folder: `confinement.py FOLDER ARGUMENT...`

Random input in a file dialog can save, rename and delete anywhere, and CI runs as root. Linux's Landlock
binds root too, passes to every child, and needs no privilege. It also keeps the app from starting any
program but Python, from listing other people's folders, and from connecting to any TCP port.
"""

import ctypes
import os
import struct
import sys
from pathlib import Path

# From linux/landlock.h. The calls have these numbers on every architecture.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_EVERY_FILE_RIGHT = (1 << 15) - 1
_CONNECT_TCP = 2
_VERSION_WITH_TCP = 4
_NO_NEW_PRIVILEGES = 38

DO_NOTHING = "/bin/true"  # The one other program that may run, to stand in for a browser.


def available():
    return sys.platform == "linux" and _libc().syscall(_CREATE_RULESET, None, 0, 1) >= _VERSION_WITH_TCP


def confine(folder, readable=()):
    """Raises OSError if it can't, so that nothing runs unconfined."""
    handled = struct.pack("QQ", _EVERY_FILE_RIGHT, _CONNECT_TCP)
    rules = _checked(_libc().syscall(_CREATE_RULESET, handled, len(handled), 0))
    loaders = [*Path("/lib64").glob("ld-*"), *Path("/lib").glob("ld-*")]
    libraries = ["/usr", "/lib", "/etc/fonts", "/var/cache/fontconfig", sys.prefix, sys.base_prefix]
    for rights, paths in (
        (_EVERY_FILE_RIGHT & ~_EXECUTE, [folder]),
        (_READ_FILE | _READ_DIR, [*libraries, *readable]),
        (_READ_FILE, ["/etc", "/proc", "/sys", "/dev/urandom"]),
        (_READ_FILE | _WRITE_FILE, ["/dev/null"]),
        (_READ_FILE | _EXECUTE, [sys.executable, DO_NOTHING, *loaders]),
    ):
        for path in filter(os.path.exists, paths):
            opened = os.open(path, os.O_PATH)
            _checked(_libc().syscall(_ADD_RULE, rules, 1, struct.pack("=Qi", rights, opened), 0))
            os.close(opened)
    _checked(_libc().prctl(_NO_NEW_PRIVILEGES, 1, 0, 0, 0))
    _checked(_libc().syscall(_RESTRICT_SELF, rules, 0))
    os.close(rules)


def _libc():
    return ctypes.CDLL(None, use_errno=True)


def _checked(result):
    if result < 0:
        raise OSError(ctypes.get_errno(), f"Landlock: {os.strerror(ctypes.get_errno())}")
    return result


if __name__ == "__main__":
    confine(sys.argv[1], filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)))
    os.execv(sys.executable, [sys.executable, *sys.argv[2:]])
