"""Calls that wrap or watch what Qt made, and controls that the input guard would miss, are kept out."""

import ast
from pathlib import Path

import boardgames

SOURCES = {
    path.as_posix().rpartition("/boardgames/")[2]: list(ast.walk(ast.parse(path.read_bytes())))
    for path in Path(boardgames.__file__).parent.rglob("*.py")
}
# PySide guesses who owns the widgets that these give, and a wrong guess frees one that is in use.
REACHING_IN = {
    *("childAt", "parentWidget", "widgetAt", "lineEdit", "topLevelWidgets", "topLevelWindows"),
    *("activePopupWidget", "activeModalWidget", "focusChanged", "focusWindowChanged", "installEventFilter"),
}
CONTROLS = {"QAbstractButton", "QPushButton", "QCheckBox", "QComboBox", "QLineEdit", "QDialog", "QMenu"}
CONTROLS |= {"QToolButton", "QRadioButton", "QMessageBox", "QDialogButtonBox", "QGraphicsView"}


def found(is_wrong):
    return [f"{name}:{node.lineno}" for name, nodes in SOURCES.items() for node in nodes if is_wrong(node)]


def names(nodes):
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def test_nothing_reaches_into_what_qt_made():
    assert found(lambda node: isinstance(node, ast.Attribute) and node.attr in REACHING_IN) == []


def test_every_control_is_guarded():
    def is_unguarded(node):
        if isinstance(node, ast.ClassDef):
            return names(node.bases) & CONTROLS and not names(node.bases[:1]) & {"Guarded", "GuardedView"}
        return isinstance(node, ast.Call) and names([node.func]) & CONTROLS

    assert found(is_unguarded) == []
