"""Who is playing, when a backup brings other names."""

import pytest

from boardgames.app.context import AppContext
from boardgames.engine.record import Player
from boardgames.household.transfer.backup import back_up
from boardgames.household.transfer.restore import restore
from boardgames.storage.folders import Folders


@pytest.fixture
def other(tmp_path):
    """A second computer, which knows Mina and Jun."""
    other = AppContext.open(Folders(tmp_path / "other"))
    for name in ("Mina", "Jun"):
        other.people.player(name)
    return other


def rename(context, *names):
    for old, new in names:
        context.people.rename(context.people.called(old).id, new)


def swap_names(context):
    rename(context, ("Mina", "x"), ("Jun", "Mina"), ("x", "Jun"))


def backup_of(context):
    back_up(context.folders, path := context.folders.root.parent / "backup.zip")
    return path


@pytest.mark.parametrize("now_called", ["Mina", "Mum"])
def test_a_name_typed_on_a_new_computer_means_whoever_had_it_by_then(context, other, now_called):
    swap_names(other)
    context.set_playing("Mina")
    restore(context.library, backup_of(other))
    mina = other.people.called("Mina")
    assert context.playing() == mina
    rename(context, ("Mina", now_called))
    assert context.playing() == Player(now_called, id=mina.id)


def test_a_name_that_was_given_up_still_leads_to_its_person(context, other):
    rename(other, ("Mina", "Mum"))
    context.set_playing("Mina")
    restore(context.library, backup_of(other))
    assert context.playing().name == "Mum"


@pytest.mark.parametrize("swapped_here", [True, False])
def test_the_choice_follows_its_person_through_a_later_swap(context, other, swapped_here):
    restore(context.library, backup_of(other))
    context.set_playing("Mina")
    person = context.playing().id
    swap_names(context if swapped_here else other)
    restore(context.library, backup_of(other))
    assert context.playing() == Player("Jun", id=person)
