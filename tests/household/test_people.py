import pytest

from boardgames.engine.record import Player
from boardgames.household.library import Library
from boardgames.household.people import COLOURS, People, person_of
from boardgames.household.statistics import plays_by_person
from boardgames.storage.settings import Settings
from tests.storage.samples import EXPERT, JUN, MINA, game, store

MIAN = Player("Mian")


@pytest.fixture
def people(folders):
    return People(Settings(folders))


def games_by_name(folders):
    """As another running copy finds them."""
    history = Library(folders, People(Settings(folders))).history()
    return {plays[-1].name: len(plays) for plays in plays_by_person(history).values()}


def test_a_merge_joins_two_records_can_be_undone_and_changes_no_game(folders, library, people):
    for player in (MINA, MIAN, MIAN):
        store(library, game(players=(player, EXPERT)))
    files = {path: path.read_bytes() for path in folders.history.iterdir()}
    people.merge(MIAN, MINA)
    assert games_by_name(folders) == {"Mina": 3}
    assert people.player("mian") == people.player("Mina") == Player("Mina", id=person_of(MINA))
    [merged] = people.merged_with(person_of(MINA))
    people.separate(merged.id)
    assert games_by_name(folders) == {"Mina": 1, "Mian": 2}
    assert files == {path: path.read_bytes() for path in folders.history.iterdir()}


def test_every_name_that_a_person_has_had_leads_to_them(folders, library, people):
    person = people.player("Mian").id
    for name in ("Mina", "민아"):
        store(library, game(players=(Player(name), EXPERT)))
        people.rename(person, name)
    assert (games_by_name(folders), people.names()) == ({"민아": 2}, ["민아"])
    assert {people.player(name) for name in ("Mian", "MINA", "민아")} == {Player("민아", id=person)}
    assert people.merged_with(person) == []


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


@pytest.mark.parametrize("note", [7, [], {"name": 3, "into": [], "colour": "plaid"}])
def test_a_note_that_makes_no_sense_is_ignored(folders, note):
    settings = Settings(folders)
    settings.set(f"person/{person_of(MINA)}", note)
    people = People(settings)
    assert people.as_now(MINA) == MINA and people.colour(MINA) and people.player("Mina").name == "Mina"
