"""The frozen build's quick enumerations are the same as Python's own."""

import subprocess
import sys

from environment import PACKAGING

DESCRIBE = """
import enum, sys
if sys.argv[1:]:
    exec(open("builders/quick_enums.py").read())
from PySide6 import QtCore, QtGui, QtWidgets
for owner in (QtCore.Qt, QtCore.QEvent, QtCore.QLocale, QtGui.QFont, QtGui.QPalette, QtWidgets.QSizePolicy):
    for name in sorted(vars(owner)):
        if isinstance(kind := getattr(owner, name), enum.EnumType):
            print(kind.__qualname__, kind.__module__, kind.__mro__, list(kind), len(kind))
            for key, each in kind.__members__.items():
                assert getattr(kind, key) is kind[key] is kind(each.value) is each
                print(key, each, each.name, each.value, hash(each) == hash(each.value), sorted(vars(each)))
print(QtCore.Qt.Key(0x3147), QtCore.QEvent(QtCore.QEvent.Type.Show).type() is QtCore.QEvent.Type.Show)
"""


def test_qts_enumerations_come_out_the_same():
    usual, quick = (
        subprocess.run([sys.executable, "-c", DESCRIBE, *how], cwd=PACKAGING, capture_output=True, check=True)
        for how in ((), ("quick",))
    )
    assert usual.stdout.count(b"\n") > 2000
    assert quick.stdout.splitlines() == usual.stdout.splitlines()
