import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames.storage.atomic import (
    remove_temporary_files,
    safe_file_name,
    why_not_written,
    write_atomically,
)


def test_the_data_is_on_disk_before_the_file_takes_its_name(tmp_path, monkeypatch):
    path, seen = tmp_path / "file", []
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", lambda file: seen.append((os.fstat(file).st_size, path.read_bytes())))
    write_atomically(path, b"newer")
    assert (seen[0], path.read_bytes()) == ((5, b"old"), b"newer")


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, disk):
    path = tmp_path / "file"
    write_atomically(path, b"old")
    disk.fill()
    with pytest.raises(OSError) as failure:
        write_atomically(path, b"new")
    assert str(why_not_written(failure.value)) == "The disk is full."
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_only_old_temporary_files_are_swept(tmp_path):
    old, fresh, other = (tmp_path / name for name in (".boardgames-1.tmp", ".boardgames-2.tmp", "other.tmp"))
    for path in (old, fresh, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (1e9, 1e9))
    remove_temporary_files(tmp_path)
    assert set(tmp_path.iterdir()) == {fresh, other}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("민아, A&B %1", "민아, A&B %1"),
        ("../x", "x"),
        ("<b>x</b>", "b x b"),
        ("NUL", "_NUL"),
        ("con.txt", "_con.txt"),
        (" .. ", "Boardgames"),
        ("가" * 200, "가" * 40),
    ],
)
def test_file_names(text, name):
    assert safe_file_name(text) == name


@given(st.text(st.characters() | st.sampled_from('./\\:*?"<>| \0\ud800')))
def test_any_text_gives_one_plain_file_name(text):
    name = safe_file_name(text)
    assert Path(name).parts == (name,) and name.isprintable() and len(name.encode()) <= 121
    assert not set(name) & set('<>:"/\\|?*') and name[0] != "." and name[-1] not in ". "
