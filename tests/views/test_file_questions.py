import errno
import os
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

import boardgames
from boardgames.views.common import file_questions
from boardgames.views.common.file_questions import ask_where_to_save, ask_which_file, ask_which_folder


@pytest.mark.parametrize("name", ["open", "closed", "closed/inner", "gone", "file", "x" * 999, "a\0b"])
def test_every_dialog_starts_in_a_folder_that_can_be_entered(qapp, tmp_path, monkeypatch, name):
    (tmp_path / "open").mkdir()
    (tmp_path / "closed" / "inner").mkdir(parents=True)
    (tmp_path / "file").touch()
    starts, scandir = [], os.scandir

    def refusing(folder):  # Permissions don't bind root.
        if "closed" in Path(folder).parts:
            raise PermissionError(errno.EACCES, "")
        return scandir(folder)

    monkeypatch.setattr(os, "scandir", refusing)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *given: (starts.append(given[2]), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *given: starts.append(given[2]))
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: starts.append(dialog.directory().path()))
    ask_which_file(None, "", tmp_path / name, "")
    ask_which_folder(None, "", tmp_path / name)
    ask_where_to_save(None, "", tmp_path / name / "a.pdf", "")
    expected = tmp_path / name if name == "open" else file_questions.documents_folder()
    assert list(map(Path, starts)) == [expected] * 3


def test_no_other_module_opens_a_file_dialog():
    sources = Path(boardgames.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if b"QFileDialog" in path.read_bytes()] == ["file_questions.py"]
