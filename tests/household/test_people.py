import pytest

from boardgames.engine.record import Player
from boardgames.host.names import seat_names, seat_titles
from boardgames.household.colours import COLOURS
from boardgames.household.library import Library
from boardgames.household.people import People, person_of
from boardgames.household.statistics import plays_by_person
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings
from tests.storage.samples import EXPERT, JUN, MINA, game, store

MIAN = Player("Mian")


@pytest.fixture
def people(folders):
    return People(Settings(folders))


def games_by_name(folders):
    """As another running copy finds them."""
    folders = Folders(folders.root)
    history = Library(folders, People(Settings(folders))).history()
    return {plays[-1].name: len(plays) for plays in plays_by_person(history).values()}


def test_a_name_typed_in_other_capitals_keeps_its_own(people):
    assert people.player("Mina") == people.player("mINA")


def test_a_merge_joins_two_records_can_be_undone_and_changes_no_game(folders, library, people):
    for player in (MINA, MIAN, MIAN):
        store(library, game(players=(player, EXPERT)))
    files = {path: path.read_bytes() for path in folders.history.iterdir()}
    people.merge(MIAN, MINA)
    assert games_by_name(folders) == {"Mina": 3}
    assert people.called("mian") == people.called("Mina") == Player("Mina", id=person_of(MINA))
    [merged] = people.merged_with(person_of(MINA))
    people.separate(merged.id)
    assert games_by_name(folders) == {"Mina": 1, "Mian": 2}
    assert files == {path: path.read_bytes() for path in folders.history.iterdir()}


def play(library, *players):
    store(library, game(players=(*players, EXPERT)[:2]))


def test_games_between_a_merge_and_its_undoing_go_to_the_name_that_was_typed(folders, library, people):
    people.merge(people.player("Mian"), people.player("Mina"))
    for name in ("Mian", "Mian", "Mina"):
        play(library, people.player(name))
    assert games_by_name(folders) == {"Mina": 3}
    people.separate(person_of(MIAN))
    assert games_by_name(folders) == {"Mina": 1, "Mian": 2}


@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize(("renames", "other"), [(("Ben", "Tom"), "Ben"), (("Ben",), "Tom")])
def test_a_rename_frees_the_old_name(folders, library, people, renames, other, has_ids):
    play(library, tom := people.player("Tom"))
    for name in renames:
        people.rename(tom.id, name)
    typed = people.from_outside(game(players=(Player(other), EXPERT)).record).players[0]
    for _ in range(2):
        play(library, people.player(other) if has_ids else typed)
    assert games_by_name(folders) == {renames[-1]: 1, other: 2}


@pytest.mark.parametrize("settings", ["", "{", '{"format": "boardgames-settings", "version": 1}'])
def test_people_outlast_the_settings(folders, library, people, settings):
    for name in ("Mian", "Jun", "준호"):
        play(library, people.player(name))
    people.rename(person_of(MIAN), "Mina")
    people.merge(Player("Jun"), JUN)
    people.set_colour(person_of(JUN), "lime")
    folders.settings.write_text(settings)
    assert games_by_name(folders) == {"Mina": 1, "준호": 2}
    assert People(Settings(Folders(folders.root))).colour(JUN) == COLOURS["lime"].value


def test_namesakes_are_one_person_and_are_renamed_together(folders, library, people):
    play(library, people.player("Mian"))
    people.rename(person_of(MIAN), "Mina")
    play(library, Player("Mina", id="from-another-computer"))
    assert games_by_name(folders) == {"Mina": 2}
    Library(folders, people).history()
    people.rename(people.id_of(MINA), "민아")
    assert games_by_name(folders) == {"민아": 2}


def test_a_seat_without_a_name_gathers_no_record(folders, library, people):
    play(library, people.player("Player 1"), Player("Player 2"))
    assert (games_by_name(folders), people.names()) == ({}, [])
    assert len(set(people.colours((people.player("Player 1"), MINA, Player("Player 3"))))) == 3


def test_an_unnamed_couple_are_players_1_and_2():
    players = (Player("Player 1"), EXPERT, Player("Player 3"), EXPERT)
    assert seat_names(players, "lost-cities") == ["Player 1", "Olga 1", "Player 2", "Olga 2"]


def test_a_person_is_told_apart_from_the_character_of_that_name():
    players = (Player("olga"), EXPERT)
    assert seat_names(players, "lost-cities") == ["olga", "Olga (computer)"]
    assert seat_titles(players, "lost-cities") == ["olga", "Olga · Expert"]


def test_a_rename_waits_for_room_on_the_disk(folders, library, people, disk):
    play(library, mian := people.player("Mian"))
    disk.fill()
    people.rename(mian.id, "Mina")
    assert (people.names(), games_by_name(folders), library.unsaved) == (["Mina"], {"Mian": 1}, True)
    assert "disk is full" in str(*library.take_notices())
    disk.error = None
    assert library.retry() and games_by_name(folders) == {"Mina": 1}


def test_two_running_copies_keep_each_others_changes(folders, people):
    other = People(Settings(Folders(folders.root)))
    person = people.player("Mian").id
    other.colour_key(person)
    people.rename(person, "Mina")
    other.set_colour(person, "lime")
    assert [(each.names(), each.colour_key(person)) for each in (people, other)] == [(["Mina"], "lime")] * 2


def test_two_people_can_swap_names(people):
    mina, jun = people.player("Mina").id, people.player("Jun").id
    for person, name in ((mina, "x"), (jun, "Mina"), (mina, "Jun")):
        people.rename(person, name)
    assert (people.player("Jun").id, people.player("Mina").id) == (mina, jun)
    assert people.as_now(MINA) == Player("Jun", id=mina)


def test_merges_in_opposite_directions_still_give_one_person(folders, people):
    other = People(Settings(folders))
    people.merge(MIAN, MINA)
    other.merge(MINA, MIAN)
    assert other.id_of(MIAN) == other.id_of(MINA)


def test_new_people_get_different_colours_and_a_choice_is_kept(folders, people):
    assert len({people.colour(people.player(f"Guest {n}")) for n in range(len(COLOURS))}) == len(COLOURS)
    people.set_colour(person_of(JUN), "lime")
    people.merge(MIAN, JUN)
    lime = COLOURS["lime"].value
    assert People(Settings(folders)).colours((JUN, MIAN, EXPERT)) == (lime, lime, None)


@pytest.mark.parametrize("value", [7, [], {"name": 3, "colour": "plaid"}])
def test_a_change_that_makes_no_sense_is_ignored(folders, people, value):
    for kind in ("person", "name", "merge", "colour"):
        folders.changes.set(kind, person_of(MINA), value)
    assert people.as_now(MINA) == MINA and people.colour(MINA) and people.player("Mina").name == "Mina"
